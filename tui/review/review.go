// Package review asks questions one after another, and brings each miss back until it is answered.
package review

import (
	"descent/quiz/progress"
	"descent/tui/ui"
)

// practiceSize is the length of a sitting when nothing is due.
const practiceSize = 10

// New opens today's review, or the weakest questions if nothing is due.
func New(env *ui.Env) ui.Screen {
	p := env.Plan()
	rules := Rules{Title: "Review", Mode: progress.InReview, Items: p.Review()}
	if len(rules.Items) == 0 {
		rules.Title, rules.Items = "Review · nothing is due, so weakest first", p.Weakest(practiceSize)
	}
	return NewSitting(env, rules)
}
