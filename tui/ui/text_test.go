package ui_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"descent/tui/ui"
)

var (
	colourful = ui.NewTheme(ui.Look{Dark: true, Profile: colorprofile.TrueColor})
	plain     = ui.NewTheme(ui.Look{Profile: colorprofile.Ascii, ASCII: true})
)

func TestCleanLeavesOnlyText(t *testing.T) {
	for typed, want := range map[string]string{
		"a\x1b[2Jb\x1b]0;title\x07c": "abc",
		"a\tb\r\nc\x00\x7f":          "a b\nc",
		"a\u202eb\u009bc":            "abc",
		"шаг 步长 m̂":                  "шаг 步长 m̂",
		"a\xffb":                     "a\uFFFDb",
	} {
		if got := ui.Clean(typed); got != want {
			t.Errorf("Clean(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestWrapKeepsNumbersAndShortMathsWhole(t *testing.T) {
	for _, theme := range []*ui.Theme{colourful, plain} {
		for width := 12; width < 40; width++ {
			text := ansi.Strip(theme.Prose("The step is -0.5 or 1e-8, so `v = a + b` holds.", width))
			for _, whole := range []string{"-0.5", "1e-8", "v = a + b"} {
				if !strings.Contains(text, whole) {
					t.Errorf("at width %d, %q is broken:\n%s", width, whole, text)
				}
			}
		}
	}
}

func TestProseDrawsEachKindOfBlock(t *testing.T) {
	const source = "One **two** `a*b*c`.\n\n```\nw ← w − η·g\n```\n\n- first item that wraps round\n- second\n\n> Note\n\n| A | B |\n|---|---|\n| x | long |"
	const want = `One two a*b*c.

    w ← w − η·g

• first item that
  wraps round
• second

▎ Note

A  B
───────
x  long`
	lines := strings.Split(ansi.Strip(colourful.Prose(source, 20)), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzWrapFitsAndLosesNothing(f *testing.F) {
	for _, seed := range []string{"the mini-batch gradient ∇E, with m̂ and v̂", "語語語語語語語語語 語", "a  b   c -- -", " 0000000000000", strings.Repeat("x", 50)} {
		f.Add(seed, uint8(3))
	}
	visible := func(s string) string { return strings.Join(strings.Fields(ansi.Strip(s)), "") }
	f.Fuzz(func(t *testing.T, typed string, extra uint8) {
		text, width := ui.Clean(typed), 8+int(extra)
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Fatalf("a control character is left in %q", text)
		}
		for _, theme := range []*ui.Theme{colourful, plain} {
			wrapped := theme.Wrap(theme.Accent.Render(text), width)
			if ui.Width(wrapped) > width || visible(wrapped) != visible(theme.Text(text)) {
				t.Errorf("%q at width %d became %q", text, width, wrapped)
			}
		}
	})
}

func TestWrapCarriesAStyleOverTheBreak(t *testing.T) {
	got := colourful.Wrap(colourful.Strong.Render("one two"), 4)
	if want := "\x1b[1mone\x1b[m\n\x1b[1mtwo\x1b[m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
