package exam

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"descent/quiz"
	"descent/tui/ui"
)

// list fills the overview: each question, then the ways to end the paper.
func (p *paper) list() {
	t := p.env.Theme
	var actions []ui.Action
	for i, q := range p.questions {
		state := t.Muted.Render("answered")
		if q.blank() {
			state = t.Warn.Render("empty")
		}
		row := ui.Row{Label: fmt.Sprintf("%2d  %s", i+1, q.label()), Detail: state}
		actions = append(actions, ui.Action{Row: row, Verb: "open", Do: func() tea.Cmd { return p.open(i) }})
	}
	warning := "Your answers cannot be changed after this."
	if n := p.blanks(); n > 0 {
		warning = "You left " + ui.Count(n, "question") + " empty."
	}
	p.overview.Set(append(actions, ui.Heading(""),
		p.confirmed("Hand in", warning, p.handIn),
		ui.Action{Row: ui.Row{Label: "Take a break", Detail: t.Muted.Render("the clock stops")}, Verb: "leave", Do: ui.Back},
		p.confirmed("Throw this paper away", "Nothing will be marked.", func() tea.Cmd { return p.end(nil) }),
	))
}

// confirmed is a row that acts on the second Enter.
func (p *paper) confirmed(label, warning string, do func() tea.Cmd) ui.Action {
	if p.asked == label {
		return ui.Action{Row: ui.Row{Label: label + "? Press Enter again", Detail: p.env.Theme.Warn.Render(warning)}, Verb: "yes", Do: do}
	}
	return ui.Action{Row: ui.Row{Label: label}, Verb: strings.ToLower(label), Do: func() tea.Cmd {
		p.asked = label
		return nil
	}}
}

// rowOf returns the row to point at after moving to a question that does not exist: past the last one, it is "Hand in".
func (p *paper) rowOf(question int) int {
	if question < 0 {
		return p.current
	}
	return len(p.questions)
}

func (q question) blank() bool { return strings.TrimSpace(q.text) == "" }

// label names a question without giving anything away: the title of a drill or a plot could.
func (q question) label() string {
	switch q.Kind {
	case quiz.Drill:
		return "A calculation"
	case quiz.Plot:
		return "Read the plot"
	}
	return ui.CleanLine(q.Title)
}

func (p *paper) blanks() int {
	n := 0
	for _, q := range p.questions {
		if q.blank() {
			n++
		}
	}
	return n
}

func (p *paper) updateOverview(msg tea.Msg) tea.Cmd {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		p.asked = ""
	}
	cmd := p.overview.Update(msg)
	p.list()
	return cmd
}

func (p *paper) overviewView() string {
	t := p.env.Theme
	answered := fmt.Sprintf("%d of %d answered", len(p.questions)-p.blanks(), len(p.questions))
	return p.overview.Under(t.Title.Render(answered), t, p.Width, p.Height)
}
