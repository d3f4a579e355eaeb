package plot

import (
	"math"
	"strings"
	"testing"
)

func bowl(x, y float64) float64 { return x*x + y*y }

func TestMarkerLandsInTheCellThatWasClicked(t *testing.T) {
	view := Rect{-5, 2, -1, 3}
	for _, at := range [][2]int{{0, 0}, {17, 4}, {29, 9}} {
		trail := Trail{Pen: Pen{Glyph: '@'}, Points: []Point{view.PointAt(at[0], at[1], 30, 10)}}
		inside := Plane{View: view, Trails: []Trail{trail}}.Draw(NewCanvas(32, 12, plain()))
		if inside.row(at[1])[at[0]].glyph != '@' {
			t.Errorf("no marker at %v:\n%s", at, inside)
		}
	}
}

func TestRunOffTheMapIsPointedAt(t *testing.T) {
	for want, end := range map[string]Point{"@→│": {1e200, 0}, "│←@": {-2, 0}, "↑": {0, 9}} {
		c := NewCanvas(32, 12, plain())
		Plane{View: Rect{-1, 1, -1, 1}, Trails: []Trail{{Pen: Pen{Glyph: '@'}, Points: []Point{{}, end}}}}.Draw(c)
		rowWith(t, c.String(), want)
	}
}

func TestEveryLookKeepsTheShapeAndLeavesUndefinedGroundBlank(t *testing.T) {
	rightHalf := func(x, y float64) float64 { return bowl(math.Sqrt(x), y) }
	for _, theme := range themes() {
		field, c := NewField(rightHalf, Rect{-1, 1, -1, 1}, 40, 12, 1e6), NewCanvas(40, 12, theme)
		field.paint(c)
		kinds := map[cell]bool{}
		for y := range c.Height {
			for x, at := range c.row(y) {
				kinds[at] = true
				if x < 20 && at != (cell{glyph: ' '}) {
					t.Fatalf("%v: undefined ground is drawn:\n%s", theme.Look, c)
				}
			}
		}
		if len(kinds) < 5 {
			t.Errorf("%v: %d kinds of cell:\n%s", theme.Look, len(kinds), c)
		}
	}
}

func TestBowlHasEvenRings(t *testing.T) {
	field := NewField(bowl, Rect{-1, 1, -1, 1}, 100, 50, 1e6)
	quarter, half, whole := field.bandAt(125, 100), field.bandAt(150, 100), field.bandAt(199, 100)
	if math.Abs(float64(half-2*quarter)) > 1 || math.Abs(float64(whole-2*half)) > 2 || whole < 10 {
		t.Errorf("bands at radius ¼, ½ and 1: %d, %d, %d", quarter, half, whole)
	}
}

func TestTextKeepsAccentsAndWideCharactersAndDropsControls(t *testing.T) {
	c := NewCanvas(7, 1, plain())
	c.Text(0, 0, "m̂\x1b\a 日本語", Style{})
	if got := c.String(); got != "m̂ 日本 " {
		t.Errorf("got %q", got)
	}
}

func TestBarsAreAsLongAsTheirDecades(t *testing.T) {
	c := NewCanvas(52, 3, plain())
	pen := Pen{Glyph: '@'}
	Bars{Axis{Log: true, Min: 1e-4, Max: 1}, []Bar{{"a", pen, 1}, {"b", pen, 0.01}}}.Draw(c)
	rows := strings.Split(c.String(), "\n")
	if strings.Count(rows[0], "█") != 40 || strings.Count(rows[1], "█") != 20 {
		t.Errorf("want 40 and 20 cells:\n%s", c)
	}
}
