package plot

// Picture draws a grey image, width pixels across with values from 0 to 1, at two pixels a cell.
func (c Canvas) Picture(pixels []float64, width int) {
	grey := func(v float64) ink {
		const darkest, greys = 234, 21
		if !c.theme.Dark {
			v = 1 - v
		}
		return inkIndexed | ink(darkest+greys*max(0, min(1, v)))
	}
	for y := range len(pixels) / width / 2 {
		for x := range width {
			upper, lower := pixels[2*y*width+x], pixels[(2*y+1)*width+x]
			switch {
			case !c.holds(x, y):
			case c.shaded():
				c.row(y)[x] = cell{glyph: '▀', front: grey(upper), back: grey(lower)}
			default:
				glyphs := []rune(" ▀▄█")
				if c.theme.ASCII {
					glyphs = []rune(` ",#`)
				}
				c.Put(x, y, glyphs[int(min(1, upper+0.55))+2*int(min(1, lower+0.55))], Style{})
			}
		}
	}
}
