// Package plan decides what to study and when. It is a pure function of the course, the progress and the time.
package plan

import (
	"hash/fnv"
	"slices"
	"strconv"
	"time"

	"descent/quiz"
	"descent/quiz/progress"
)

// masteryDays is how far ahead mastery looks, so that it grows with spaced reviews and not with one good answer.
const masteryDays = 7

// Lesson is what planning needs to know of a lesson.
type Lesson struct {
	ID       string
	Elective bool // of the second part, which is in play only once the student has started it
}

// Plan is the outlook at one moment. It is cheap: make a new one after each answer.
type Plan struct {
	Today progress.Day

	Due  []quiz.Item // to review today, weakest first and mixed across lessons
	New  []quiz.Item // to meet for the first time today
	Read []string    // unfinished lessons that teach the items of New

	now     time.Time
	state   *progress.State
	lessons []Lesson
	byTopic map[string][]quiz.Item
	inPlay  []quiz.Item // in the order of the course, the student's own last
	started map[string]bool
}

// New makes the plan for a moment. The lessons are in the order of the course.
func New(lessons []Lesson, items []quiz.Item, state *progress.State, now time.Time) *Plan {
	p := &Plan{Today: progress.DayOf(now), now: now, state: state, lessons: lessons, byTopic: map[string][]quiz.Item{}, started: map[string]bool{}}
	for id := range state.Lessons {
		p.started[id] = true
	}
	for _, item := range items {
		p.byTopic[item.Lesson] = append(p.byTopic[item.Lesson], item)
		if p.seen(item) && !item.Own {
			p.started[item.Lesson] = true
		}
	}
	for _, lesson := range p.lessonsInPlay() {
		p.inPlay = append(p.inPlay, filter(p.byTopic[lesson.ID], func(i quiz.Item) bool { return !i.Own })...)
	}
	p.inPlay = append(p.inPlay, filter(items, func(i quiz.Item) bool { return i.Own })...)
	p.scheduleToday()
	return p
}

func (p *Plan) lessonsInPlay() []Lesson {
	elected := slices.ContainsFunc(p.lessons, func(l Lesson) bool { return l.Elective && p.started[l.ID] })
	return filter(p.lessons, func(l Lesson) bool { return elected || !l.Elective })
}

// Topics lists the lessons in play that have questions, then the topics of the student's own questions.
func (p *Plan) Topics() []string {
	var topics []string
	listed := map[string]bool{}
	for _, item := range p.inPlay {
		if !listed[item.Lesson] {
			topics, listed[item.Lesson] = append(topics, item.Lesson), true
		}
	}
	return topics
}

// Started reports whether the student has opened a lesson or answered one of its questions.
func (p *Plan) Started(lesson string) bool { return p.started[lesson] }

// DaysLeft counts the days to the exam, 0 on the day itself. It is false if no date is set or the date has passed.
func (p *Plan) DaysLeft() (int, bool) {
	if p.state.Exam < p.Today {
		return 0, false
	}
	return int(p.state.Exam - p.Today), true
}

// ExamPassed reports whether a date is set that lies behind us. Such a date no longer changes the plan.
func (p *Plan) ExamPassed() bool { return p.state.Exam != 0 && p.state.Exam < p.Today }

// Standing is how well a group of items is known.
type Standing struct {
	Items, Answered, Due int
	// Mastery is the share of the marks that the student would earn in a week, with no more study.
	Mastery float64
	// Recall is that share on the day of the exam, or 0 if none is ahead.
	Recall float64
}

// Standing sums up one lesson or topic, in play or not.
func (p *Plan) Standing(topic string) Standing { return p.standing(p.byTopic[topic]) }

// Overall sums up all that is in play.
func (p *Plan) Overall() Standing { return p.standing(p.inPlay) }

func (p *Plan) standing(items []quiz.Item) Standing {
	s := Standing{Items: len(items)}
	_, examAhead := p.DaysLeft()
	for _, item := range filter(items, p.seen) {
		s.Answered++
		if p.isDue(item) {
			s.Due++
		}
		s.Mastery += p.known(item, p.Today+masteryDays) / float64(len(items))
		if examAhead {
			s.Recall += p.known(item, p.state.Exam) / float64(len(items))
		}
	}
	return s
}

// known is the share of an item's marks to expect on a day. FSRS takes any review as a fresh start, even a
// failed one, so its recall is scaled by the latest marks: nobody recalls more than they were able to say.
func (p *Plan) known(item quiz.Item, day progress.Day) float64 {
	latest, ok := p.state.Latest(item.ID)
	if !ok {
		return 0
	}
	h := p.state.Items[item.ID]
	return latest.Score * h.Memory.Recall(max(0, int(day-h.Day)))
}

func (p *Plan) seen(item quiz.Item) bool { return len(p.state.Items[item.ID].Answers) > 0 }

// Seed returns the seed to ask an item with: that of its half-written answer, or else a fresh one.
func (p *Plan) Seed(item quiz.Item) uint64 {
	if draft, ok := p.state.Drafts[item.ID]; ok {
		return draft.Seed
	}
	return hash(item.ID, strconv.Itoa(len(p.state.Items[item.ID].Answers)), p.now.Format(time.DateTime))
}

// hash keeps to 32 bits, which any reader of JSON holds exactly.
func hash(parts ...string) uint64 {
	h := fnv.New32a()
	for _, part := range parts {
		h.Write([]byte(part))
	}
	return uint64(h.Sum32())
}

func filter[T any](list []T, keep func(T) bool) []T {
	var kept []T
	for _, x := range list {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}
