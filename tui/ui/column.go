package ui

// Column is the room for a screen of text: no wider than Measure, and in the middle. Embedded, it gives the screen its Resize.
type Column struct {
	Width, Height int
	outer         int
}

// Resize takes the size of the body.
func (c *Column) Resize(width, height int) { *c = Column{min(width, Measure), height - 1, width} }

// Place moves a block of the column's width to the middle of the body, a line below the header.
func (c *Column) Place(block string) string { return "\n" + Centre(block, c.Width, c.outer) }
