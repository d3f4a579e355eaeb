package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/tui/termtest"
	"descent/tui/ui"
)

// animation ticks for ever, and is covered by another on Enter.
type animation struct {
	ui.Base
	name    string
	over    *animation
	work    chan string // what its background work will find
	heard   chan string
	frames  int
	covered bool
	unseen  int // frames made while covered
}

type nextFrame struct{}

func (a *animation) Init() tea.Cmd {
	if a.work == nil {
		return ui.Send(nextFrame{})
	}
	return tea.Batch(ui.Send(nextFrame{}), func() tea.Msg { return <-a.work })
}

func (a *animation) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case nextFrame:
		if a.frames++; a.covered {
			a.unseen++
		}
		return ui.Tick(time.Millisecond, nextFrame{})
	case string:
		a.covered = true // the test lets the work end only under the other screen
		a.heard <- msg
	case ui.Shown:
		a.covered, a.frames = false, 0
	case tea.KeyPressMsg:
		return ui.Open(ui.Direct{Screen: a.over})
	}
	return nil
}

func (a *animation) View() string {
	return fmt.Sprintf("%s: %d frames, %d unseen", a.name, min(a.frames, 20), a.unseen)
}
func (a *animation) Resize(int, int)          {}
func (a *animation) Header() (string, string) { return strings.ToUpper(a.name), "" }
func (a *animation) Keys() []key.Binding      { return nil }

func TestACoveredScreenGetsItsResultsButNoFrames(t *testing.T) {
	below := &animation{name: "below", over: &animation{name: "above"}, work: make(chan string), heard: make(chan string, 1)}
	term := termtest.Start(t, termtest.Options{Route: ui.Direct{Screen: below}})
	term.WaitFor("below: 20 frames")
	term.Press("enter")
	term.WaitFor("ABOVE")
	below.work <- "a result"
	term.WaitUntil("the result, and a second animation's frames", func(screen string) bool {
		return len(below.heard) == 1 && termtest.Holds(screen, "above: 20 frames")
	})
	term.Press("esc")
	term.WaitFor("below: 20 frames, 0 unseen")
}
