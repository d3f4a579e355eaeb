package lesson

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/lessons"
	"descent/tui/ui"
)

// ending sums the lesson up, and leads on.
type ending struct {
	ui.Base
	screen *Screen
	menu   ui.Actions
}

func newEnding(s *Screen) ui.Part {
	e := &ending{screen: s}
	var ways []ui.Action
	offer := func(label string, way func() tea.Cmd) {
		ways = append(ways, ui.Action{Row: ui.Row{Label: label}, Verb: "go", Do: way})
	}
	goTo := func(route ui.Route) func() tea.Cmd { return func() tea.Cmd { return ui.Replace(route) } }
	if unseen := s.unseen(); len(unseen) > 0 {
		offer("Go to the first page that you have not seen: "+unseen[0].Title, func() tea.Cmd { return s.turnTo(s.lesson.Index(unseen[0].ID)) })
	}
	if next := e.nextLesson(); next != nil {
		offer("Next lesson: "+next.Title, goTo(ui.Lesson{ID: next.ID}))
	}
	offer("Review: answer questions on what you have learned", goTo(ui.Review{}))
	offer("Lab: try your own experiments", goTo(ui.Lab{}))
	offer("Leave the lesson", ui.Back)
	e.menu.Wrap = true
	e.menu.Set(ways)
	return e
}

// nextLesson is the first unfinished lesson after this one, or else before it.
func (e *ending) nextLesson() *lessons.Lesson {
	all, state := e.screen.env.Course.Lessons, e.screen.env.Store.State()
	here := slices.Index(all, e.screen.lesson)
	for _, l := range slices.Concat(all[here+1:], all[:here]) {
		if !state.Lessons[l.ID].Finished {
			return l
		}
	}
	return nil
}

func (e *ending) Resize(int, int) {}

func (e *ending) Update(msg tea.Msg) tea.Cmd {
	if ui.Pressed(msg, backKey(true)) {
		return e.screen.backward()
	}
	return e.menu.Update(msg)
}

func (e *ending) Keys() []key.Binding { return append(e.menu.Keys(), backKey(true)) }

type tally struct{ done, of int }

func (t *tally) count(done bool) {
	if t.of++; done {
		t.done++
	}
}

func (e *ending) scores() string {
	s := e.screen
	t, done := s.env.Theme, s.progress()
	var predictions, challenges, answers tally
	for _, p := range s.lesson.Pages {
		switch p.Kind {
		case lessons.Experiment:
			predictions.count(done.Predictions[p.ID].Right)
		case lessons.Challenge:
			challenges.count(done.Won[p.ID])
		}
		for _, item := range p.Items {
			answer, _ := s.env.Store.State().Latest(item)
			answers.count(answer.Right())
		}
	}
	row := func(label string, n tally) string {
		return fmt.Sprintf("%-20s%2d of %-3d %s", label, n.done, n.of, t.Dots(n.done, n.of))
	}
	return ui.Lines(row("Predictions right", predictions), row("Challenges solved", challenges), row("Questions right", answers))
}

func (e *ending) View() string {
	s := e.screen
	t, width := s.env.Theme, min(s.width, ui.Measure)
	headline := t.Good.Bold(true).Render(t.Text("✓ You have finished " + s.lesson.Title + "."))
	if unseen := len(s.unseen()); unseen > 0 && !s.progress().Finished {
		headline = t.Strong.Render("That was the last page. You have " + ui.Count(unseen, "page") + " left to see.")
	}
	note := t.Muted.Render("Review brings this lesson's questions back before you forget them.")
	body := ui.Paragraphs(t.Wrap(headline, width), e.scores(), t.Wrap(note, width), e.menu.View(t, width, s.height/2))
	return s.belowHeader(ui.Centre(body, width, s.width))
}
