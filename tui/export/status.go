// Package export writes progress and content for use outside the program. Users' text stays text in all of it.
package export

import (
	"fmt"
	"strings"
	"time"

	"descent/lessons"
	"descent/quiz/plan"
	"descent/quiz/progress"
	"descent/tui/ui"
)

// Status says where the student stands: the exam, today's work, and each lesson.
func Status(t *ui.Theme, course *lessons.Course, state *progress.State, now time.Time) string {
	p := course.Plan(state, now)
	next := p.Next()
	if next.Activity == plan.DoLesson {
		next.Label += ": " + course.Title(next.Lesson)
	}
	summary := ui.Lines("Exam:  "+examLine(p, state.Exam), "Today: "+todayLine(p), "Next:  "+next.Label)
	return ui.Paragraphs(t.Text(summary), standings(t, course, p, state)) + "\n"
}

func examLine(p *plan.Plan, exam progress.Day) string {
	switch left, ahead := p.DaysLeft(); {
	case p.ExamPassed():
		return fmt.Sprintf("%v has passed", exam)
	case !ahead:
		return "no date set (set one on the Home screen)"
	case left == 0:
		return fmt.Sprintf("%v, today", exam)
	default:
		return fmt.Sprintf("%v, in %s", exam, ui.Count(left, "day"))
	}
}

func todayLine(p *plan.Plan) string {
	line := fmt.Sprintf("%d due, %d new", len(p.Due), len(p.New))
	if minutes := plan.Minutes(p.Review()); minutes > 0 {
		line += ", about " + ui.Count(minutes, "minute")
	} else if day := p.NextDue(); day != 0 {
		line += fmt.Sprintf("; the next review is on %v", day)
	}
	if len(p.Read) > 0 {
		line += "; to read: " + strings.Join(p.Read, ", ")
	}
	return line
}

func standings(t *ui.Theme, course *lessons.Course, p *plan.Plan, state *progress.State) string {
	_, examAhead := p.DaysLeft()
	rows := [][]string{{"Lesson", "Reading", "Answered", "Due", "Mastery"}}
	if examAhead {
		rows[0] = append(rows[0], "Exam-day recall")
	}
	add := func(name, reading string, s plan.Standing) {
		row := []string{ui.CleanLine(name), reading, fmt.Sprintf("%d/%d", s.Answered, s.Items), fmt.Sprint(s.Due), percent(s.Mastery), percent(s.Recall)}
		rows = append(rows, row[:len(rows[0])])
	}
	for _, lesson := range course.Lessons {
		reading := "not yet"
		if l := state.Lessons[lesson.ID]; l.Finished {
			reading = "finished"
		} else if l.Page != "" {
			reading = "started"
		}
		add(lesson.ID, reading, p.Standing(lesson.ID))
	}
	for _, topic := range p.Topics() {
		if course.Lesson(topic) == nil {
			add(topic, "-", p.Standing(topic))
		}
	}
	add("All in play", "-", p.Overall())
	var table strings.Builder
	for line := range strings.Lines(t.Table(rows, ui.MinWidth)) {
		table.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return strings.TrimSuffix(table.String(), "\n")
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
