package exam

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/quiz/progress"
	"descent/tui/card"
	"descent/tui/ui"
)

// walk goes through marked answers, whose ticks the student may overrule.
type walk struct {
	ui.Base
	env           *ui.Env
	answers       []progress.Answer // of items that the course has
	current       int
	card          *card.Card
	width, height int
}

func newWalk(env *ui.Env, answers []progress.Answer) *walk {
	w := &walk{env: env, answers: slices.Clone(answers)}
	w.card = w.newCard()
	return w
}

func (w *walk) newCard() *card.Card {
	item, _ := w.env.Course.Item(w.answers[w.current].Item)
	return card.New(w.env, item, card.Options{Mode: progress.InMock, Marked: &w.answers[w.current]})
}

func (w *walk) Init() tea.Cmd { return w.card.Init() }
func (w *walk) View() string  { return w.card.View() }
func (w *walk) Save()         { w.card.Save() }
func (w *walk) Close()        { w.card.Close() }

func (w *walk) Resize(width, height int) {
	w.width, w.height = width, height
	w.card.Resize(width, height)
}

func (w *walk) Header() (string, string) {
	return fmt.Sprintf("%s · answer %d of %d", title, w.current+1, len(w.answers)), ""
}

func (w *walk) backKey() key.Binding {
	back := ui.Key("p", "previous", "p", "shift+tab")
	back.SetEnabled(w.current > 0)
	return back
}

func (w *walk) Keys() []key.Binding { return append(w.card.Keys(), w.backKey()) }

func (w *walk) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); ok && key.Matches(press, w.backKey()) {
		return w.turnTo(w.current - 1)
	}
	cmd := w.card.Update(msg)
	switch {
	case !w.card.Done():
		return cmd
	case w.current == len(w.answers)-1:
		return tea.Batch(cmd, ui.Back())
	}
	return tea.Batch(cmd, w.turnTo(w.current+1))
}

func (w *walk) turnTo(i int) tea.Cmd {
	if answer, ok := w.card.Answer(); ok {
		w.answers[w.current] = answer
	}
	w.card.Close()
	w.current = i
	w.card = w.newCard()
	w.card.Resize(w.width, w.height)
	return w.card.Init()
}
