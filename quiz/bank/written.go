package bank

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"descent/quiz"
	"descent/quiz/mark"
)

// written is a question that is answered in two or three sentences.
type written struct {
	ID             string
	Core           bool
	Prompt         string
	Hint           string
	Points         []quiz.Point
	Answer         string
	Keywords       []string
	Misconceptions []mark.Misconception

	rulesFile string    // none for the student's own
	prepare   sync.Once // the rubric is built for the first answer
	rubric    *mark.Rubric
	err       error
}

func (w *written) check() error {
	if slices.Contains([]string{w.ID, w.Prompt, w.Hint, w.Answer}, "") || len(w.Points) == 0 || len(w.Keywords) == 0 {
		return errors.New("it needs an id, a prompt, a hint, points, an answer and keywords")
	}
	return nil
}

func (w *written) item(lesson string) quiz.Item {
	return quiz.Item{
		ID: w.ID, Lesson: lesson, Title: w.Prompt, Kind: quiz.Written, Core: w.Core,
		Ask: func(uint64) quiz.Question {
			return quiz.Question{Prompt: w.Prompt, Hint: w.Hint, Answer: w.Answer, Points: slices.Clone(w.Points)}
		},
	}
}

// text is all that is written about the question and true.
func (w *written) text() string {
	parts := []string{w.Prompt, w.Hint, w.Answer}
	for _, p := range w.Points {
		parts = append(parts, p.Claim)
	}
	return strings.Join(parts, " ")
}

// rules reads the rules of a built-in question.
func (w *written) rules() (map[string]string, error) {
	var byQuestion map[string]map[string]string
	err := readYAML(content, w.rulesFile, &byQuestion)
	return byQuestion[w.ID], err
}

// Mark marks an answer to the written question with this id. The first call
// reads the vocabulary, which takes some tens of milliseconds.
func (b *Bank) Mark(id, answer string) (mark.Result, error) {
	w, ok := b.written[id]
	if !ok {
		w, ok = b.written[OwnPrefix+strings.ToLower(id)]
	}
	if !ok {
		return mark.Result{}, fmt.Errorf("no written question has the id %q", id)
	}
	w.prepare.Do(func() { w.rubric, w.err = b.newRubric(w) })
	if w.err != nil {
		return mark.Result{}, fmt.Errorf("the rules of %s: %w", w.ID, w.err)
	}
	return w.rubric.Mark(answer)
}

func (b *Bank) newRubric(w *written) (*mark.Rubric, error) {
	scheme := mark.Scheme{ID: w.ID, Prompt: w.Prompt, Points: w.Points, Misconceptions: w.Misconceptions, Keywords: w.Keywords}
	if w.rulesFile != "" {
		var err error
		if scheme.Rules, err = w.rules(); err != nil {
			return nil, err
		}
		if scheme.Topics, err = b.topics(); err != nil {
			return nil, err
		}
	}
	return mark.NewRubric(scheme)
}

// indexTopics indexes the built-in questions. The student's own are left out,
// so that they never change a built-in question's marks.
func (b *Bank) indexTopics() (*mark.Topics, error) {
	texts := map[string]string{}
	for id, w := range b.written {
		if w.rulesFile != "" {
			texts[id] = w.text()
		}
	}
	return mark.NewTopics(texts)
}
