package home

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/lessons"
	"descent/tui/ui"
)

// sittings lists where each sitting of a long lesson starts, and its recap.
type sittings struct {
	ui.Base
	ui.Column
	theme *ui.Theme
	title string
	menu  ui.Actions
}

// recapsOf leads to a lesson's recap, or to a choice if it has several.
func recapsOf(theme *ui.Theme, lesson *lessons.Lesson) ui.Route {
	if recaps := lesson.Recaps(); len(recaps) == 1 {
		return ui.Lesson{ID: lesson.ID, Page: recaps[0].ID}
	}
	opens := func(label string, page *lessons.Page) ui.Action {
		return ui.Action{Row: ui.Row{Label: label + page.Title}, Verb: "open", Do: ui.Opens(ui.Lesson{ID: lesson.ID, Page: page.ID})}
	}
	var actions []ui.Action
	for i, pages := range lesson.Sittings() {
		actions = append(actions, ui.Heading(""), ui.Heading(fmt.Sprint("Sitting ", i+1)), opens("Start: ", pages[0]), opens("", pages[len(pages)-1]))
	}
	s := &sittings{theme: theme, title: lesson.Title}
	s.menu.Set(actions)
	return ui.Direct{Screen: s}
}

func (s *sittings) Header() (title, right string) { return s.title, "" }
func (s *sittings) Keys() []key.Binding           { return s.menu.Keys() }
func (s *sittings) Update(msg tea.Msg) tea.Cmd    { return s.menu.Update(msg) }
func (s *sittings) View() string                  { return s.Place(s.menu.View(s.theme, s.Width, s.Height)) }
