package bank

import (
	"errors"
	"slices"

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

// mark leaves every point for the student to decide.
func (w *written) mark(string) (mark.Result, error) {
	var result mark.Result
	for _, p := range w.Points {
		result.Points = append(result.Points, mark.Point{Point: p, Status: mark.Unsure})
	}
	return result, nil
}
