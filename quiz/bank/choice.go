package bank

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"descent/quiz"
)

// choice is a question that is answered by picking one option.
type choice struct {
	ID      string
	Prompt  string
	Hint    string
	Options []quiz.Option
}

const minOptions, maxOptions = 2, 6

func (c *choice) check() error {
	var faults []error
	if c.ID == "" || c.Prompt == "" || c.Hint == "" {
		faults = append(faults, errors.New("it needs an id, a prompt and a hint"))
	}
	if n := len(c.Options); n < minOptions || n > maxOptions {
		faults = append(faults, fmt.Errorf("it has %d options, and needs %d to %d", n, minOptions, maxOptions))
	}
	right := 0
	for i, o := range c.Options {
		if o.Right {
			right++
		}
		if o.Text == "" || o.Why == "" {
			faults = append(faults, fmt.Errorf("option %d needs a text and a why", i+1))
		}
		if slices.ContainsFunc(c.Options[:i], func(p quiz.Option) bool { return p.Text == o.Text || p.Why == o.Why }) {
			faults = append(faults, fmt.Errorf("option %d repeats the text or the why of another", i+1))
		}
	}
	if right != 1 {
		faults = append(faults, fmt.Errorf("it has %d right options, and needs exactly one", right))
	}
	return errors.Join(faults...)
}

func (c *choice) item(lesson string) quiz.Item {
	return quiz.Item{ID: c.ID, Lesson: lesson, Title: c.Prompt, Kind: quiz.Choice, Ask: c.ask}
}

func (c *choice) ask(seed uint64) quiz.Question {
	q := quiz.Question{Prompt: c.Prompt, Hint: c.Hint, Options: slices.Clone(c.Options)}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(q.Options), func(i, j int) {
		q.Options[i], q.Options[j] = q.Options[j], q.Options[i]
	})
	for _, o := range q.Options {
		if o.Right {
			q.Answer = o.Text + ". " + o.Why
		}
	}
	return q
}
