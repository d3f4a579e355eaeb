package ui

import (
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Box draws a quiet border, with a title in it, around a body of width-2 by
// height-2 cells. A height of 0 fits the body.
func (t *Theme) Box(title, body string, width, height int) string {
	inner := max(width-2, 0)
	lines := strings.Split(t.Text(body), "\n")
	if height == 0 {
		height = len(lines) + 2
	}
	top := t.Border.Render("╭" + repeat("─", inner) + "╮")
	if title != "" && inner > 4 {
		title = ansi.Truncate(t.Text(title), inner-2, t.Text("…"))
		top = t.Border.Render("╭ ") + t.Muted.Render(title) + t.Border.Render(" "+repeat("─", inner-2-Width(title))+"╮")
	}
	side := t.Border.Render("│")
	var out strings.Builder
	out.WriteString(top)
	for i := range height - 2 {
		line := ""
		if i < len(lines) {
			line = lines[i]
		}
		if gap := inner - ansi.StringWidth(line); gap >= 0 {
			line += spaces(gap)
		} else {
			line = t.Fit(line, inner)
		}
		out.WriteString("\n" + side + line + side)
	}
	out.WriteString("\n" + t.Border.Render("╰"+repeat("─", inner)+"╯"))
	return out.String()
}

// Panel is a Box for text: it wraps the body and keeps it a cell from the sides.
func (t *Theme) Panel(title, body string, width, height int) string {
	return t.Box(title, Indent(" ", t.Wrap(body, width-4)), width, height)
}

// Rule draws a line across width cells, starting with a label if there is one.
func (t *Theme) Rule(label string, width int) string {
	if label != "" {
		label = t.Muted.Render(label) + " "
	}
	return label + t.Border.Render(repeat("─", width-Width(label)))
}

// Callout sets wrapped text apart behind an accent bar.
func (t *Theme) Callout(text string, width int) string {
	return t.barred(t.Wrap(text, width-2))
}

func (t *Theme) barred(block string) string { return Indent(t.Accent.Render("▎")+" ", block) }

// Meter draws a share from 0 to 1 as a bar. It is empty only at 0 and full only at 1.
func (t *Theme) Meter(share float64, width int) string {
	filled := 0
	switch {
	case share >= 1:
		filled = width
	case share > 0:
		filled = min(max(int(math.Round(share*float64(width))), 1), width-1)
	}
	on, off := "━", "─"
	if t.ASCII {
		on, off = "#", "."
	}
	return t.Accent.Render(repeat(on, filled)) + t.Border.Render(repeat(off, width-filled))
}

// Dots draws how many of a few things are done: ●●●○○.
func (t *Theme) Dots(done, total int) string {
	return t.Accent.Render(repeat("●", done)) + t.Border.Render(repeat("○", total-done))
}

// Pointer is the two cells before a row that can be selected.
func (t *Theme) Pointer(selected bool) string {
	if selected {
		return t.Title.Render("▸") + " "
	}
	return "  "
}
