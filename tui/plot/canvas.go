// Package plot draws contour maps, line charts, scatters and bars on a grid of terminal
// cells. It knows nothing of what the numbers mean.
package plot

import (
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"descent/tui/ui"
)

// Style is how a glyph is drawn. A nil colour is the terminal's own.
type Style struct {
	Color       color.Color
	Bold, Faint bool
}

// Pen is the identity of one run: its colour, and a glyph for those who cannot see the colour.
type Pen struct {
	Color color.Color
	Glyph rune
}

// RunPen is the pen of the i-th run.
func RunPen(theme *ui.Theme, i int) Pen {
	return Pen{theme.RunColour(i), []rune(theme.RunGlyph(i))[0]}
}

// StyleOf converts one of the theme's styles.
func StyleOf(s lipgloss.Style) Style { return Style{Color: s.GetForeground(), Bold: s.GetBold()} }

func (c Canvas) quiet() Style { return StyleOf(c.theme.Border) }
func (c Canvas) label() Style { return StyleOf(c.theme.Muted) }

func (s Style) faint() Style { return Style{Color: s.Color, Faint: true} }

func (p Pen) thin() Style   { return Style{Color: p.Color} }
func (p Pen) strong() Style { return Style{Color: p.Color, Bold: true} }

// ink is a colour packed for quick comparison: a kind above 24 bits of value, or 0 for the default.
type ink uint32

const (
	inkBasic ink = (iota + 1) << 24
	inkIndexed
	inkRGB
	inkValue = 1<<24 - 1
)

func inkOf(c color.Color) ink {
	switch c := c.(type) {
	case nil, lipgloss.NoColor:
		return 0
	case ansi.BasicColor:
		return inkBasic | ink(c)
	case ansi.IndexedColor:
		return inkIndexed | ink(c)
	}
	r, g, b, _ := c.RGBA()
	return rgb{int(r >> 8), int(g >> 8), int(b >> 8)}.ink()
}

type rgb [3]int

func (c rgb) ink() ink { return inkRGB | ink(c[0]<<16|c[1]<<8|c[2]) }

type cell struct {
	// glyph is 0 in the second half of a wide character; accent is a combining mark.
	glyph, accent rune
	front, back   ink
	// ground is the one background that stands in for a shaded cell's two halves
	// once something is drawn over it.
	ground      ink
	bold, faint bool
	// dots are the braille dots drawn here so far.
	dots uint8
}

func (s Style) cell() cell { return cell{front: inkOf(s.Color), bold: s.Bold, faint: s.Faint} }

// Canvas is a rectangle of cells. Drawing outside it does nothing.
type Canvas struct {
	Width, Height int
	theme         *ui.Theme
	cells         []cell
	stride        int
}

// NewCanvas returns a blank canvas.
func NewCanvas(width, height int, theme *ui.Theme) Canvas {
	width, height = max(width, 0), max(height, 0)
	c := Canvas{width, height, theme, make([]cell, width*height), width}
	c.Clear()
	return c
}

// Clear blanks the canvas.
func (c Canvas) Clear() {
	for y := range c.Height {
		row := c.row(y)
		for x := range row {
			row[x] = cell{glyph: ' '}
		}
	}
}

// Part returns the part of the canvas with its top left corner at (x, y). It shares the cells.
func (c Canvas) Part(x, y, width, height int) Canvas {
	width, height = min(width, c.Width-x), min(height, c.Height-y)
	if x < 0 || y < 0 || width <= 0 || height <= 0 {
		return Canvas{theme: c.theme}
	}
	return Canvas{width, height, c.theme, c.cells[y*c.stride+x:], c.stride}
}

func (c Canvas) row(y int) []cell { return c.cells[y*c.stride:][:c.Width] }

func (c Canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.Width && y < c.Height }

// Put draws one narrow glyph, keeping any shading behind it.
func (c Canvas) Put(x, y int, glyph rune, style Style) {
	if !c.holds(x, y) {
		return
	}
	if c.theme.ASCII {
		glyph = plainGlyph(glyph)
	}
	at := &c.row(y)[x]
	ground := at.ground
	*at = style.cell()
	at.glyph, at.back, at.ground = glyph, ground, ground
}

// Text writes plain text from (x, y) and returns the column after it. Control characters are left out.
func (c Canvas) Text(x, y int, text string, style Style) int {
	for _, r := range c.theme.Text(text) {
		width := 1
		if r > unicode.MaxASCII {
			width = ansi.StringWidth(string(r))
		}
		switch {
		case unicode.IsControl(r):
		case width == 0:
			if c.holds(x-1, y) && unicode.Is(unicode.Mn, r) {
				c.row(y)[x-1].accent = r
			}
		case width == 1 || x >= 0 && x+width <= c.Width:
			c.Put(x, y, r, style)
			if width == 2 {
				c.Put(x+1, y, 0, style)
			}
			x += width
		}
	}
	return x
}

// TextRight writes text so that it ends at the right edge.
func (c Canvas) TextRight(y int, text string, style Style) {
	c.Text(c.Width-c.Measure(text), y, text, style)
}

// Measure is the number of cells that Text would take.
func (c Canvas) Measure(text string) int { return ansi.StringWidth(c.theme.Text(text)) }

// Box draws a quiet border with a title, and returns the canvas inside it.
func (c Canvas) Box(title string) Canvas {
	quiet := c.quiet()
	right, bottom := c.Width-1, c.Height-1
	for x := range c.Width {
		c.Put(x, 0, '─', quiet)
		c.Put(x, bottom, '─', quiet)
	}
	for y := range c.Height {
		c.Put(0, y, '│', quiet)
		c.Put(right, y, '│', quiet)
	}
	c.Text(0, 0, "╭", quiet)
	c.Text(right, 0, "╮", quiet)
	c.Text(0, bottom, "╰", quiet)
	c.Text(right, bottom, "╯", quiet)
	if title != "" {
		c.Text(1, 0, " "+ansi.Truncate(c.theme.Text(title), c.Width-4, c.theme.Text("…"))+" ", Style{})
	}
	return c.Part(1, 1, c.Width-2, c.Height-2)
}

// String gives the canvas as lines of equal width, with an escape code only where the style changes.
func (c Canvas) String() string {
	var out strings.Builder
	out.Grow(c.Width * c.Height * 8)
	var code []byte
	for y := range c.Height {
		if y > 0 {
			out.WriteByte('\n')
		}
		var pen cell
		for _, at := range c.row(y) {
			if at.glyph == 0 {
				continue
			}
			if at.glyph == ' ' {
				at.front, at.bold, at.faint = pen.front, pen.bold, pen.faint
			}
			if c.theme.Profile > colorprofile.NoTTY {
				code = appendChange(code[:0], pen, at)
				out.Write(code)
				pen = at
			}
			out.WriteRune(at.glyph)
			if at.accent != 0 {
				out.WriteRune(at.accent)
			}
		}
		out.Write(appendChange(code[:0], pen, cell{}))
	}
	return out.String()
}

// appendChange appends the escape code that turns one cell's style into another's.
func appendChange(code []byte, from, to cell) []byte {
	weight := from.bold != to.bold || from.faint != to.faint
	if !weight && from.front == to.front && from.back == to.back {
		return code
	}
	code = append(code, "\x1b["...)
	if weight {
		code = append(code, "22;"...)
		if to.bold {
			code = append(code, "1;"...)
		}
		if to.faint {
			code = append(code, "2;"...)
		}
	}
	if from.front != to.front {
		code = to.front.append(code, 30)
	}
	if from.back != to.back {
		code = to.back.append(code, 40)
	}
	code[len(code)-1] = 'm'
	return code
}

// append adds the parameters that select the colour; base is 30 for the front and 40 for the back.
func (i ink) append(code []byte, base ink) []byte {
	add := func(numbers ...ink) []byte {
		for _, n := range numbers {
			code = append(strconv.AppendUint(code, uint64(n), 10), ';')
		}
		return code
	}
	switch value := i & inkValue; i - value {
	case inkBasic:
		return add(base + value%8 + value/8*60)
	case inkIndexed:
		return add(base+8, 5, value)
	case inkRGB:
		return add(base+8, 2, value>>16, value>>8&0xff, value&0xff)
	}
	return add(base + 9)
}

// plainGlyph is the ASCII stand-in for a glyph that this package draws.
func plainGlyph(r rune) rune {
	switch r {
	case '─', '╴', '╶':
		return '-'
	case '╌':
		return '~'
	case '│', '╎':
		return '|'
	case '┊', '░':
		return ':'
	case '┈', '·', '╭', '╮':
		return '.'
	case '╰', '╯':
		return '\''
	case '┤', '┬', '└', '┼':
		return '+'
	case '█':
		return '#'
	case '▓':
		return '='
	case '◦':
		return 'S'
	case '→':
		return '>'
	case '←':
		return '<'
	case '↑':
		return '^'
	case '↓':
		return 'v'
	case '↗', '↙':
		return '/'
	case '↖', '↘':
		return '\\'
	}
	return r
}
