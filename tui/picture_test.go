package main

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"strings"
	"testing"

	"descent/tui/termtest"
	"descent/tui/ui"
)

var writePicture = flag.Bool("picture", false, "write the README's picture to docs/picture.svg")

func TestPicture(t *testing.T) {
	const width, height = 100, 28
	term := termtest.Start(t, termtest.Options{Route: ui.Lesson{ID: "momentum", Page: "overshoot"}, Width: width, Height: height})
	term.WaitFor("predict and run")
	term.Press("enter")
	term.WaitFor("space pause")
	term.Press("e")
	term.WaitFor("step 300 of 300")

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 %d %d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">`+
		`<rect x="-8" y="-8" width="100%%" height="100%%" rx="8" fill="#16161a"/>`, width*cellWidth+16, height*cellHeight+16)
	for y := range height {
		for x := range width {
			cell := term.Cell(x, y)
			drawCell(&svg, x*cellWidth, y*cellHeight, cell.Content, cell.Style.Fg, cell.Style.Bg)
		}
		svg.WriteString("\n")
	}
	svg.WriteString("</svg>\n")
	if !strings.Contains(svg.String(), "<circle") || !strings.Contains(svg.String(), ">η<") {
		t.Fatal("the picture has no trail, or no text")
	}
	if *writePicture {
		if err := os.WriteFile("../docs/picture.svg", []byte(svg.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

const cellWidth, cellHeight = 10, 20

// drawCell draws blocks and braille as shapes, so that the picture does not depend on the reader's font.
func drawCell(svg *strings.Builder, x, y int, content string, ink, paper color.Color) {
	block := func(top, height int, fill color.Color) {
		fmt.Fprintf(svg, `<path d="M%d %dh%dv%dH%[1]dz" fill="%[5]s" stroke="%[5]s"/>`, x, top, cellWidth, height, hex(fill))
	}
	if paper != nil {
		block(y, cellHeight, paper)
	}
	switch glyph := []rune(content + " ")[0]; {
	case glyph == '▀':
		block(y, cellHeight/2, ink)
	case glyph >= '⠀' && glyph <= '⣿':
		for bit, dot := range [8][2]int{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}} {
			if glyph>>bit&1 == 1 {
				fmt.Fprintf(svg, `<circle cx="%d" cy="%d" r="1.7" fill="%s"/>`, x+2+5*dot[0], y+2+5*dot[1], hex(ink))
			}
		}
	case glyph != ' ':
		fmt.Fprintf(svg, `<text x="%d" y="%d" fill="%s">%s</text>`, x, y+15, hex(ink), html.EscapeString(content))
	}
}

func hex(c color.Color) string {
	if c == nil {
		return "#ddd"
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
