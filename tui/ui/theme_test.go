package ui_test

import (
	"image/color"
	"math"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"descent/tui/ui"
)

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			v := float64(channel) / math.MaxUint16
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func TestTextAndRunsStandOutFromTheBackground(t *testing.T) {
	for dark, background := range map[bool]color.Color{true: color.Gray{Y: 0x1e}, false: color.White} {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
			th := ui.NewTheme(ui.Look{Dark: dark, Profile: profile})
			for name, style := range map[string]lipgloss.Style{
				"accent": th.Accent, "muted": th.Muted, "maths": th.Maths, "good": th.Good, "bad": th.Bad, "warn": th.Warn,
			} {
				if ratio := contrast(style.GetForeground(), background); ratio < 4.5 {
					t.Errorf("%+v: %s text has a contrast of %.2f", th.Look, name, ratio)
				}
			}
			for i := range ui.Runs {
				if ratio := contrast(th.RunStyle(i).GetForeground(), background); ratio < 3 {
					t.Errorf("%+v: run %d has a contrast of %.2f", th.Look, i+1, ratio)
				}
			}
		}
	}
}

func TestEachRunHasItsOwnGlyphAndColour(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI} {
		for _, look := range []ui.Look{{Profile: profile}, {Profile: profile, Dark: true, ASCII: true}} {
			th, seen := ui.NewTheme(look), map[string]bool{}
			for i := range ui.Runs {
				glyph, coloured := th.RunGlyph(i), th.RunStyle(i).Render("-")
				if seen[glyph] || seen[coloured] || ui.Width(glyph) != 1 {
					t.Errorf("%+v: run %d is drawn as %q and %q", look, i+1, glyph, coloured)
				}
				seen[glyph], seen[coloured] = true, true
			}
		}
	}
}
