package plan

import (
	"cmp"
	"slices"

	"descent/quiz"
	"descent/quiz/progress"
)

const (
	// newPerDay limits unseen items while no exam sets the pace.
	newPerDay = 10
	// finalDays is the stretch before the exam over which the last reviews are spread.
	finalDays = 3
)

// DueOn returns the day of an item's next review, or 0 if it has never been answered.
func (p *Plan) DueOn(item quiz.Item) progress.Day {
	if !p.seen(item) {
		return 0
	}
	h := p.state.Items[item.ID]
	// An answer from a clock that ran far ahead must not hide the item until that day comes.
	if h.Day > p.Today+1 {
		return p.Today
	}
	due, exam := h.Day+progress.Day(h.Memory.Interval()), p.state.Exam
	switch _, ahead := p.DaysLeft(); {
	case !ahead || due < exam || h.Day >= exam:
		return due
	case h.Day >= exam-finalDays:
		return exam
	default:
		return exam - 1 - progress.Day(hash(item.ID)%finalDays)
	}
}

func (p *Plan) isDue(item quiz.Item) bool { return p.seen(item) && p.DueOn(item) <= p.Today }

// NextDue returns the first day after today with a review, or 0 if there is none.
func (p *Plan) NextDue() progress.Day {
	var next progress.Day
	for _, item := range p.inPlay {
		if due := p.DueOn(item); due > p.Today && (next == 0 || due < next) {
			next = due
		}
	}
	return next
}

func (p *Plan) scheduleToday() {
	p.Due = mixed(p.weakestFirst(filter(p.inPlay, p.isDue)))

	left, examAhead := p.DaysLeft()
	ready := func(i quiz.Item) bool { return examAhead || i.Own || p.state.Lessons[i.Lesson].Finished }
	unseen := filter(p.inPlay, func(i quiz.Item) bool { return ready(i) && !p.seen(i) })
	met := filter(p.inPlay, func(i quiz.Item) bool {
		if !p.seen(i) {
			return false
		}
		// With no exam, a lesson's own quiz does not use up the day's allowance.
		first := p.state.Items[i.ID].Answers[0]
		return progress.DayOf(first.At) == p.Today && (examAhead || first.Mode == progress.InReview)
	})
	quota := newPerDay
	if examAhead {
		// The last fifth of the time is kept free of new material, so that all of it gets a review.
		days := max(1, left-(left+2)/5)
		quota = (len(unseen) + len(met) + days - 1) / days
	}
	p.New = unseen[:min(len(unseen), max(0, quota-len(met)))]
	for _, item := range p.New {
		if !item.Own && !p.state.Lessons[item.Lesson].Finished && !slices.Contains(p.Read, item.Lesson) {
			p.Read = append(p.Read, item.Lesson)
		}
	}
}

// Review returns today's sitting: what is due, then what is new, with the lessons still to be read last.
func (p *Plan) Review() []quiz.Item {
	unread := func(i quiz.Item) bool { return !i.Own && slices.Contains(p.Read, i.Lesson) }
	return slices.Concat(p.Due, mixed(slices.DeleteFunc(slices.Clone(p.New), unread)), filter(p.New, unread))
}

// WeakestOf returns up to n items of one lesson or topic, in play or not.
func (p *Plan) WeakestOf(topic string, n int) []quiz.Item {
	items := p.weakestFirst(p.byTopic[topic])
	return items[:min(n, len(items))]
}

// Weakest returns up to n items for a day when nothing is due, from the lessons that the student has started.
// Before any is started, it draws on all that is in play.
func (p *Plan) Weakest(n int) []quiz.Item {
	items := filter(p.inPlay, func(i quiz.Item) bool { return i.Own || p.started[i.Lesson] })
	if len(items) == 0 {
		items = p.inPlay
	}
	items = p.weakestFirst(items)
	return items[:min(n, len(items))]
}

// weakestFirst sorts by what will be known tomorrow. Among equals, misses come before unseen items, and core before the rest.
func (p *Plan) weakestFirst(items []quiz.Item) []quiz.Item {
	known := make(map[string]float64, len(items))
	for _, item := range items {
		known[item.ID] = p.known(item, p.Today+1)
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b quiz.Item) int {
		if order := cmp.Compare(known[a.ID], known[b.ID]); order != 0 {
			return order
		}
		return cmp.Or(trueFirst(p.seen(a), p.seen(b)), trueFirst(a.Core, b.Core))
	})
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// mixed deals items out one lesson at a time, keeping each lesson's own order. Telling ideas apart is part of the exam.
func mixed(items []quiz.Item) []quiz.Item {
	var rounds [][]quiz.Item
	dealt := map[string]int{}
	for _, item := range items {
		round := dealt[item.Lesson]
		if round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], item)
		dealt[item.Lesson]++
	}
	return slices.Concat(rounds...)
}

// Minutes estimates how long these items take, feedback included.
func Minutes(items []quiz.Item) int {
	halves := 0
	for _, item := range items {
		switch item.Kind {
		case quiz.Written, quiz.Drill:
			halves += 4
		case quiz.Choice, quiz.Plot:
			halves++
		}
	}
	return (halves + 1) / 2
}
