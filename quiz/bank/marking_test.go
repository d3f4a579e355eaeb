package bank

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"descent/quiz/mark"
)

// The cues were learned from these answers, so this guards against
// regressions and stale cues. It says nothing about unseen answers.
func TestLabelledAnswers(t *testing.T) {
	b := builtIn(t)
	names, _ := filepath.Glob("testdata/*.jsonl")
	var points, agreed, notMade, falseCredits float64
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var labelled struct {
				Question, Answer string
				Points           []string
			}
			if err := json.Unmarshal([]byte(line), &labelled); err != nil {
				t.Fatal(name, err)
			}
			if labelled.Question == "*" {
				continue
			}
			for _, p := range marked(t, b, labelled.Question, labelled.Answer).Points {
				made, credited := slices.Contains(labelled.Points, p.ID), p.Status == mark.Made
				points++
				if !made {
					notMade++
				}
				if made == credited {
					agreed++
				} else if credited {
					falseCredits++
				}
			}
		}
	}
	if points == 0 || agreed/points < 0.99 || falseCredits/notMade > 0.003 {
		t.Errorf("agreed on %v of %v points, and credited %v of the %v not made", agreed, points, falseCredits, notMade)
	}
}

func TestHalfRightHalfWrong(t *testing.T) {
	const answer = "Thanks to α, gradients that agree add up, so we go faster. Momentum also gives every weight its own learning rate."
	result := marked(t, builtIn(t), "why-momentum", answer)
	if got := result.Credited(); !slices.Equal(got, []string{"accumulate"}) {
		t.Errorf("credited %v", got)
	}
	if words := strings.Join(quoted(answer, result.Points[0].Spans), " "); !strings.Contains(words, "agree add") || strings.Contains(words, "weight") {
		t.Errorf("earned by %q", words)
	}
	if len(result.Misconceptions) != 1 || result.Misconceptions[0].ID != "per-weight" {
		t.Errorf("misconceptions %v", result.Misconceptions)
	}
	if want := []string{"velocity", "oscillation"}; !slices.Equal(result.MissingKeywords, want) {
		t.Errorf("missing keywords %v", result.MissingKeywords)
	}
}

func TestContradictionIsLeftToTheStudent(t *testing.T) {
	result := marked(t, builtIn(t), "why-minibatch", "The mini-batch gradient is an unbiased estimate of the full gradient. It is a biased estimate.")
	if got := result.Points[1].Status; got != mark.Unsure {
		t.Errorf("got %v", got)
	}
}

func TestOnlyWrittenQuestionsAreMarked(t *testing.T) {
	for _, id := range []string{"nonesuch", "momentum-steady-step"} {
		if _, err := builtIn(t).Mark(id, "Yes."); err == nil || !strings.Contains(err.Error(), id) {
			t.Errorf("%s: got %v", id, err)
		}
	}
}

func FuzzMark(f *testing.F) {
	b := builtIn(f)
	f.Add(uint8(0), "m̂ = g, v^ = g**2; it doesn't ≠ 1/√M\x1b[0m 漢字 \xff")
	f.Add(uint8(9), b.written["why-decay"].Answer)
	f.Fuzz(func(t *testing.T, n uint8, answer string) {
		result, err := b.Mark(b.items[int(n)%len(b.written)].ID, answer)
		if (err != nil) != (utf8.RuneCountInString(answer) > mark.MaxAnswer) {
			t.Fatal(err)
		}
		for _, p := range result.Points {
			end := 0
			for _, s := range p.Spans {
				if s.Start < end || s.End <= s.Start || s.End > len(answer) || !utf8.ValidString(answer[s.Start:s.End]) && utf8.ValidString(answer) {
					t.Fatalf("%s has the spans %v", p.ID, p.Spans)
				}
				end = s.End
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		builtIn(b)
	}
}

func BenchmarkMark(b *testing.B) {
	bank := builtIn(b)
	usual := bank.written["why-minibatch"].Answer + " "
	fill := func(text string) string { return strings.Repeat(text, mark.MaxAnswer/len(text)) }
	for _, c := range [][2]string{
		{"usual", usual},
		{"ten-times", strings.Repeat(usual, 10)},
		{"worst", fill("all steps of the big batch do not cost less noise and one example ")},
	} {
		marked(b, bank, "why-minibatch", c[1])
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				marked(b, bank, "why-minibatch", c[1])
			}
		})
	}
}
