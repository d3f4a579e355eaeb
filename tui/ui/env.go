package ui

import (
	"time"

	"descent/lessons"
	"descent/quiz/plan"
	"descent/quiz/progress"
)

// Env is what the screens share. They use it from Update and View only.
type Env struct {
	Theme  *Theme
	Course *lessons.Course
	Store  *progress.Store
	Now    func() time.Time
	// OwnFolder holds the student's own questions.
	OwnFolder string
}

// Plan works out what the student should do now.
func (e *Env) Plan() *plan.Plan { return e.Course.Plan(e.Store.State(), e.Now()) }
