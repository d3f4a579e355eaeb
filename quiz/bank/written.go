package bank

import (
	"errors"
	"slices"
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

	lesson  string    // none for the student's own
	prepare sync.Once // the rubric is built for the first answer
	rubric  *mark.Rubric
	err     error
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
