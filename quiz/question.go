// Package quiz says what a question is. Its sub-packages hold the questions,
// mark the answers, keep the progress log and plan the reviews.
package quiz

import "descent/optim/scene"

// Kind says how a question is answered.
type Kind string

// The kinds of question.
const (
	Written Kind = "written" // two or three sentences
	Choice  Kind = "choice"  // one of several options
	Drill   Kind = "drill"   // a number, worked out by hand
	Plot    Kind = "plot"    // one of several options, about a picture of a real run
)

// Item is one thing to learn. Progress is keyed by its ID, which never changes.
type Item struct {
	ID     string
	Lesson string // a lesson id, or the topic of one of the student's own questions
	Title  string // one line for lists; the prompt, where that is fixed
	Kind   Kind
	Core   bool // one of the exam's own questions
	Own    bool // from the student's file, so its marks are only suggestions

	// Ask poses the item. The same seed gives the same question.
	Ask func(seed uint64) Question
}

// Question is an item as it is posed once. Its text is plain, with Unicode maths.
type Question struct {
	Prompt string
	Hint   string
	Answer string // the model answer or the worked solution

	Points  []Point      // of a written question
	Options []Option     // of a choice or plot question, already shuffled
	Number  *Number      // of a drill
	Scene   *scene.Scene // the run that a plot question shows
}

// Point is one idea that a written answer should state.
type Point struct {
	ID    string
	Claim string
	Bonus bool // not needed for full marks
}

// Option is one choice on offer.
type Option struct {
	Text  string
	Right bool
	Why   string // why it is right or wrong
}

// Number is the answer to a drill.
type Number struct {
	Value     float64
	Tolerance float64 // as a share of Value; 0 asks for the exact number
	Slips     []Slip
}

// Slip is the number that a usual mistake leads to.
type Slip struct {
	Value float64
	Why   string
}
