package bank

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"descent/optim/plaintext"
	"descent/quiz"
)

const (
	maxPoints    = 12
	maxKeywords  = 20
	maxNameChars = 60 // of an id or a topic
	maxTextChars = 1000
	maxFaults    = 1000 // in one file
)

// ownQuestion is a written question from one of the student's files.
type ownQuestion struct {
	written
	topic  string
	line   int
	broken bool
}

func (q *ownQuestion) item() quiz.Item {
	item := q.written.item(q.topic)
	item.Own = true
	return item
}

// field is a "key: value" line, with the indented lines that continue it.
type field struct {
	line  int
	key   string
	parts []string
}

// ownParser reads one file.
type ownParser struct {
	file      string
	topic     string
	places    map[string]string // where each id was first used, in any file
	current   *ownQuestion
	questions []*ownQuestion
	faults    []Fault
}

func parseOwn(file, text string, places map[string]string) ([]*ownQuestion, []Fault) {
	name := filepath.Base(file)
	p := ownParser{file: file, places: places, topic: plaintext.Line(strings.TrimSuffix(name, filepath.Ext(name)))}
	for _, f := range splitFields(text) {
		if len(p.faults) >= maxFaults {
			p.fault(f.line, "there are %d faults so far; the rest of the file is not read", maxFaults)
			break
		}
		p.take(f.line, f.key, strings.TrimSpace(strings.Join(f.parts, " ")))
	}
	p.finish()
	if len(p.questions) == 0 && len(p.faults) == 0 {
		p.fault(0, `it has no questions; start one with a line such as "id: my-question"`)
	}
	slices.SortStableFunc(p.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return p.questions, p.faults
}

// keyOf gives the key that a label stands for, or "".
func keyOf(label string) string {
	switch label = strings.ToLower(strings.TrimSpace(label)); label {
	case "topic", "id", "question", "point", "bonus", "hint", "answer", "keywords":
		return label
	case "prompt":
		return "question"
	case "keyword":
		return "keywords"
	}
	return ""
}

func splitFields(text string) []field {
	var fields []field
	continues := false
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, raw := range strings.Split(text, "\n") {
		line := plaintext.Line(raw)
		label, value, labelled := strings.Cut(line, ":")
		bullet, rest, _ := strings.Cut(line, " ")
		switch {
		case line == "" || line[0] == '#':
			continues = false
			continue
		case labelled && keyOf(label) != "":
			fields = append(fields, field{i + 1, keyOf(label), []string{value}})
		case isBullet(bullet):
			fields = append(fields, field{i + 1, "point", []string{rest}})
		case continues && strings.TrimLeftFunc(raw, unicode.IsSpace) != raw:
			last := &fields[len(fields)-1]
			last.parts = append(last.parts, line)
		case len(fields) == 0: // a title
			continue
		default:
			fields = append(fields, field{i + 1, "", []string{line}})
		}
		continues = true
	}
	return fields
}

// isBullet reports whether a word marks an item of a list, as "-" and "2." do.
func isBullet(word string) bool {
	sign := strings.TrimLeft(word, "0123456789")
	if sign != word {
		return sign == "." || sign == ")"
	}
	return slices.Contains([]string{"-", "*", "•", "–"}, sign)
}

func (p *ownParser) fault(line int, format string, args ...any) {
	p.faults = append(p.faults, Fault{p.file, line, fmt.Sprintf(format, args...)})
	if p.current != nil {
		p.current.broken = true
	}
}

func (p *ownParser) take(line int, key, value string) {
	switch {
	case key == "topic":
		p.finish()
	case key == "id" && (p.current == nil || p.current.ID != "" || len(p.current.Points) > 0),
		key == "question" && (p.current == nil || p.current.Prompt != ""):
		p.finish()
		p.current = &ownQuestion{topic: p.topic, line: line}
	}
	limit := maxTextChars
	if key == "id" || key == "topic" {
		limit = maxNameChars
	}
	switch {
	case strings.ContainsRune(value, utf8.RuneError):
		p.fault(line, "this line is not UTF-8 text; save the file as UTF-8")
	case key == "":
		p.fault(line, `start this line with id:, question:, "- ", bonus:, hint:, answer:, keywords:, topic: or #, or indent it to continue the line above`)
	case value == "":
		p.fault(line, "the %s is empty", key)
	case utf8.RuneCountInString(value) > limit:
		p.fault(line, "the %s is longer than %d characters", key, limit)
	case key == "topic":
		p.topic = value
	case p.current == nil:
		p.fault(line, "this %s belongs to no question; put an id: line and a question: line above it", key)
	}
	if p.current != nil && key != "" {
		p.set(line, key, value)
	}
}

func (p *ownParser) set(line int, key, value string) {
	q := p.current
	switch key {
	case "id":
		p.setID(line, strings.ToLower(value))
	case "point", "bonus":
		q.Points = append(q.Points, quiz.Point{ID: strconv.Itoa(len(q.Points) + 1), Claim: value, Bonus: key == "bonus"})
		if len(q.Points) == maxPoints+1 {
			p.fault(line, "a question can have at most %d points", maxPoints)
		}
	case "keywords":
		for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == ';' }) {
			if word = strings.TrimSpace(word); word != "" {
				q.Keywords = append(q.Keywords, word)
			}
		}
		if len(q.Keywords) > maxKeywords {
			p.fault(line, "a question can have at most %d keywords", maxKeywords)
		}
	default:
		text := map[string]*string{"question": &q.Prompt, "hint": &q.Hint, "answer": &q.Answer}[key]
		if *text != "" {
			p.fault(line, "this question already has its %s", key)
		}
		*text = value
	}
}

func (p *ownParser) setID(line int, id string) {
	p.current.ID = OwnPrefix + id
	if strings.ContainsFunc(id, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}) {
		p.fault(line, "an id can hold only letters, digits, -, _ and .")
	} else if place, used := p.places[id]; used {
		p.fault(line, "the id %q is already used at %s", id, place)
	} else if id != "" {
		p.places[id] = fmt.Sprintf("%s:%d", p.file, line)
	}
}

// finish checks the question being read, and keeps it if it is sound.
func (p *ownParser) finish() {
	q := p.current
	if q == nil {
		return
	}
	if q.ID == "" {
		p.fault(q.line, `this question has no id; put a line such as "id: my-question" above it`)
	}
	if q.Prompt == "" {
		p.fault(q.line, "this question has no question: line")
	}
	if !slices.ContainsFunc(q.Points, func(point quiz.Point) bool { return !point.Bonus }) {
		p.fault(q.line, `this question has no key point; add a line that starts with "- "`)
	}
	if q.Answer == "" {
		var sentences []string
		for _, point := range q.Points {
			sentences = append(sentences, strings.TrimSuffix(point.Claim, ".")+".")
		}
		q.Answer = strings.Join(sentences, " ")
	}
	if !q.broken {
		p.questions = append(p.questions, q)
	}
	p.current = nil
}
