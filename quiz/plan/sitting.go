package plan

import (
	"slices"

	"descent/quiz"
)

// retryGap is how many other questions come between a first miss and its return: enough that it must be recalled, not echoed.
const retryGap = 3

// Turn is one asking of an item.
type Turn struct {
	quiz.Item
	Misses int // earlier in the sitting
}

// Retry reports whether the item was missed earlier in the sitting.
func (t Turn) Retry() bool { return t.Misses > 0 }

// Sitting is the turns still to come, the current one first. Its methods return a new one, so an old one serves for undo.
type Sitting []Turn

// NewSitting asks each item once, in order.
func NewSitting(items []quiz.Item) Sitting {
	s := make(Sitting, len(items))
	for i, item := range items {
		s[i].Item = item
	}
	return s
}

// Passed moves on from the current turn.
func (s Sitting) Passed() Sitting { return s[1:] }

// Missed moves on, and brings the current item back a little later. The gap grows with each
// miss, or else four hard questions would take turns for ever and keep out all the others.
func (s Sitting) Missed() Sitting {
	again := Turn{s[0].Item, s[0].Misses + 1}
	back := min(1+retryGap*again.Misses*again.Misses, len(s))
	return slices.Concat(s[1:back], Sitting{again}, s[back:])
}

// Retries keeps only the misses that have yet to be answered.
func (s Sitting) Retries() Sitting { return filter(s, Turn.Retry) }
