package ui_test

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"descent/tui/ui"
)

func press(code rune) tea.Msg { return tea.KeyPressMsg{Code: code} }

func TestScrollPagesThroughEveryLineAndSaysWhatIsLeft(t *testing.T) {
	var scroll ui.Scroll
	scroll.Set("a\nb\nc\nd\ne\nf\ng", 4)
	for _, want := range []string{"a\nb\nc\n  ↓ 4 more lines", "c\nd\ne\n  ↑ 2 lines above  ↓ 2 more lines", "e\nf\ng\n  ↑ 4 lines above"} {
		if got := ansi.Strip(scroll.View(colourful)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		scroll.Page()
	}
}

func TestMenuSkipsHeadingsAndKeepsTheSelectionInView(t *testing.T) {
	var rows []ui.Row
	for i := range 12 {
		rows = append(rows, ui.Row{Label: fmt.Sprint("row ", i), Heading: i%4 == 0})
	}
	var menu ui.Menu
	menu.SetRows(rows)
	for _, want := range []int{1, 2, 3, 5, 6, 7, 9, 10, 11, 11} {
		if view := ansi.Strip(menu.View(colourful, 30, 4)); !strings.Contains(view, fmt.Sprint("▸ row ", want)) || ui.Height(view) > 4 {
			t.Errorf("row %d is not selected in:\n%s", want, view)
		}
		menu.Update(press(tea.KeyDown))
	}
}

func TestInputTakesAPasteAsTextUpToItsLimit(t *testing.T) {
	input := ui.NewInput("", 5)
	if input.Update(tea.PasteMsg{Content: "a\r\nq\n"}) != nil || input.Value() != "a q" {
		t.Errorf("the paste became %q", input.Value())
	}
	if input.Update(tea.PasteMsg{Content: "語語語"}) == nil || input.Value() != "a q語語" {
		t.Errorf("past the limit it holds %q, or said nothing", input.Value())
	}
}

func TestFieldsKeepTheEndOfALongTextInView(t *testing.T) {
	for _, word := range []string{"word ", "語語 ", "η√m̂₁ "} {
		long := strings.Repeat(word, 60) + "END"
		for _, theme := range []*ui.Theme{colourful, plain} {
			input, editor, restored := ui.NewInput("", 500), ui.NewEditor("", 500), ui.NewEditor("", 500)
			input.Update(tea.PasteMsg{Content: long})
			editor.Resize(30, 3)
			editor.Update(tea.PasteMsg{Content: long})
			restored.SetValue(long)
			restored.Resize(30, 3)
			for name, view := range map[string]string{"input": input.View(theme, 30), "editor": editor.View(theme), "draft": restored.View(theme)} {
				if view = theme.Box("", view, 32, 0); !strings.Contains(view, "END") || strings.Contains(view, theme.Text("…")) {
					t.Errorf("the %s shows:\n%s", name, view)
				}
			}
		}
	}
}

func TestMeterIsEmptyOnlyAtNothingAndFullOnlyAtAll(t *testing.T) {
	for share, want := range map[float64]string{-1: "....", 0: "....", 0.01: "#...", 0.5: "##..", 0.99: "###.", 1: "####"} {
		if got := plain.Meter(share, 4); got != want {
			t.Errorf("a share of %v is %q, want %q", share, got, want)
		}
	}
}
