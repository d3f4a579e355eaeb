package ui

import "strings"

// Headroom is the number of empty lines that bring a short text down from the top of a tall body.
func Headroom(height int) int { return max(0, height-MinBodyHeight) / 6 }

// Column is the room for a screen of text: no wider than Measure, and in the middle. Embedded, it gives the screen its Resize.
type Column struct {
	Width, Height int
	outer, above  int
}

// Resize takes the size of the body.
func (c *Column) Resize(width, height int) {
	above := max(1, Headroom(height))
	*c = Column{min(width, Measure), height - above, width, above}
}

// Place moves a block of the column's width to the middle of the body, clear of the header.
func (c *Column) Place(block string) string {
	return strings.Repeat("\n", c.above) + Centre(block, c.Width, c.outer)
}
