package review

import (
	"fmt"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/quiz/plan"
	"descent/tui/ui"
)

const minutesStep = 5

// Minutes is the length of a sitting or a paper, set with the arrows or typed.
type Minutes struct {
	n      int
	typing bool // the next digit is added to the number, and does not replace it
}

// NewMinutes starts at n.
func NewMinutes(n int) *Minutes { return &Minutes{n: n} }

// Value returns the minutes, if they are within the limits.
func (m *Minutes) Value() (int, error) {
	if m.n < plan.MinMinutes || m.n > plan.MaxMinutes {
		return 0, fmt.Errorf("choose from %d to %d minutes", plan.MinMinutes, plan.MaxMinutes)
	}
	return m.n, nil
}

// Key is the binding to list in Keys.
func (m *Minutes) Key() key.Binding { return ui.Key("←→ 0-9", "minutes", "left", "right") }

// Update takes the arrows, digits and backspace.
func (m *Minutes) Update(msg tea.Msg) {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return
	}
	switch digit, err := strconv.Atoi(press.Text); {
	case press.Code == tea.KeyLeft:
		m.step(-1)
	case press.Code == tea.KeyRight:
		m.step(minutesStep)
	case press.Code == tea.KeyBackspace:
		m.n, m.typing = m.n/10, true
	case err != nil:
	case m.typing && m.n < 100:
		m.n = m.n*10 + digit
	default:
		m.n, m.typing = digit, true
	}
}

// step moves by some minutes, then down to a round number.
func (m *Minutes) step(by int) {
	m.n, m.typing = min(max((m.n+by)/minutesStep*minutesStep, plan.MinMinutes), plan.MaxMinutes), false
}

// View draws the number between its arrows.
func (m *Minutes) View(t *ui.Theme) string {
	return t.Muted.Render("← ") + t.Strong.Render(ui.Count(m.n, "minute")) + t.Muted.Render(" →")
}
