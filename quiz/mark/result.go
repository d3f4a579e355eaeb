// Package mark marks a written answer by the ideas in it, not by its wording.
// docs/marking.md describes the method and the language of its rules.
package mark

import (
	"fmt"

	"descent/quiz"
)

// MaxAnswer is the most characters that an answer may have.
const MaxAnswer = 4000

// ErrTooLong refuses an answer of more than MaxAnswer characters.
var ErrTooLong = fmt.Errorf("the answer is longer than %d characters", MaxAnswer)

// Status says whether an answer makes a point.
type Status int

// Only Made earns credit. The student decides on a point that is Unsure.
const (
	Missing Status = iota
	Unsure
	Made
)

// Span is the bytes answer[Start:End].
type Span struct{ Start, End int }

// Point is the verdict on one key point.
type Point struct {
	quiz.Point
	Status Status
	Spans  []Span // the words that earned it or raised the doubt, in order and disjoint
}

// Misconception is a known wrong belief that an answer shows.
type Misconception struct {
	ID         string
	Belief     string
	Correction string
}

// Result is the marking of one answer.
type Result struct {
	Points          []Point // one for each of the question's points, in their order
	Misconceptions  []Misconception
	MissingKeywords []string // exam keywords that the answer leaves out
}

// Credited lists the ids of the points made. It is never nil.
func (r Result) Credited() []string {
	ids := []string{}
	for _, p := range r.Points {
		if p.Status == Made {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
