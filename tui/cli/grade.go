package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"descent/optim/plaintext"
	"descent/quiz/bank"
	"descent/quiz/mark"
	"descent/tui/ui"
)

const maxGradeLine = 1 << 20

func gradeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "grade [FILE]",
		Short: "Mark written answers, given as JSON Lines",
		Long: `Mark written answers. Each line of FILE, or of standard input, is {"question": ID, "answer": TEXT}.
Each gets one line of output, whose "points" are the ids of the key points credited.
A line that cannot be marked gets an "error", and the exit status is then 1.
"descent list questions" shows the ids, your own questions included.`,
		Example: `  descent grade answers.jsonl`,
		Args:    arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in := cmd.InOrStdin()
			if len(args) == 1 && args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer file.Close()
				in = file
			} else if isTerminal(in) {
				say(cmd, `Type one {"question": ID, "answer": TEXT} a line. Ctrl-D ends.`)
			}
			course, err := loadCourse(cmd)
			if err != nil {
				return err
			}
			return gradeAll(course.Marker, in, cmd.OutOrStdout())
		},
	}
}

// graded is one line of output. Its lists are never null.
type graded struct {
	Question       string          `json:"question"`
	Points         []string        `json:"points"`
	Unsure         []string        `json:"unsure"`
	Missing        []string        `json:"missing"`
	Misconceptions []misconception `json:"misconceptions"`
	Keywords       []string        `json:"missing_keywords"`
	Error          string          `json:"error,omitempty"`
}

type misconception struct {
	ID         string `json:"id"`
	Correction string `json:"correction"`
}

func gradeAll(questions *bank.Bank, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(plaintext.Decode(in), maxGradeLine)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	var faults int
	var first string
	for number := 1; ; number++ {
		line, tooLong, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if len(line) == 0 && !tooLong {
			continue
		}
		result := graded{Points: []string{}, Unsure: []string{}, Missing: []string{}, Misconceptions: []misconception{}, Keywords: []string{}}
		if tooLong {
			err = fmt.Errorf("longer than the limit of %d bytes", maxGradeLine)
		} else {
			err = result.mark(questions, line)
		}
		if err != nil {
			result.Error = ui.CleanLine(fmt.Sprintf("line %d: %v", number, err))
			if faults++; faults == 1 {
				first = result.Error
			}
		}
		if err := encoder.Encode(result); err != nil {
			return err
		}
	}
	if faults > 0 {
		return fmt.Errorf("%s (%s not marked)", first, ui.Count(faults, "line"))
	}
	return nil
}

// readLine passes over a line that does not fit the reader's buffer, so that the next ones are still marked.
func readLine(lines *bufio.Reader) (line []byte, tooLong bool, err error) {
	line, err = lines.ReadSlice('\n')
	for errors.Is(err, bufio.ErrBufferFull) {
		tooLong = true
		_, err = lines.ReadSlice('\n')
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil
	}
	return bytes.TrimSpace(line), tooLong, err
}

func (g *graded) mark(questions *bank.Bank, line []byte) error {
	var given struct {
		Question string
		Answer   *string
	}
	err := json.Unmarshal(line, &given)
	g.Question = ui.CleanLine(given.Question)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return fmt.Errorf("not JSON: %w", err)
	}
	if err != nil || given.Question == "" || given.Answer == nil {
		return errors.New(`expected {"question": ID, "answer": TEXT}`)
	}
	result, err := questions.Mark(given.Question, *given.Answer)
	if errors.Is(err, bank.ErrUnknownID) {
		return fmt.Errorf(`%w; "descent list questions" shows them`, err)
	}
	if err != nil {
		return err
	}
	lists := map[mark.Status]*[]string{mark.Made: &g.Points, mark.Unsure: &g.Unsure, mark.Missing: &g.Missing}
	for _, point := range result.Points {
		*lists[point.Status] = append(*lists[point.Status], point.ID)
	}
	for _, m := range result.Misconceptions {
		g.Misconceptions = append(g.Misconceptions, misconception{m.ID, m.Correction})
	}
	g.Keywords = append(g.Keywords, result.MissingKeywords...)
	return nil
}
