package lesson

import (
	"strings"

	"descent/tui/stage"
	"descent/tui/ui"
)

const (
	// From this width on, words stand in a column beside the scene or the outline.
	wideWidth = 130
	gutter    = 4
	// A scene taller than this share of its width looks stretched.
	tallestScene = 0.36
	outlineWidth = 40
)

// layout is a phase as it is placed on the screen.
type layout struct {
	wide bool
	// staged is set if the scene is on show, and crowded if it left no room for the words.
	staged, crowded bool
	// below is what stands under the words: the options or the readouts.
	below   string
	gap     bool // between the words and the scene
	column  int
	outline string
	heights map[stage.Mode]int // the least that the scene needs
}

func (h *sheet) sceneHeight(mode stage.Mode, width int) int {
	if h.layout.heights == nil {
		h.layout.heights = map[stage.Mode]int{}
	}
	if h.layout.heights[mode] == 0 {
		h.layout.heights[mode] = stage.MinHeight(h.screen.env.Theme, h.stage.Current(), mode, width)
	}
	return h.layout.heights[mode]
}

func (h *sheet) arrange() {
	width := h.screen.width
	h.layout = layout{wide: width >= wideWidth, heights: h.layout.heights, column: min(width, ui.Measure)}
	if h.layout.wide {
		h.arrangeBeside()
	} else {
		h.arrangeAbove()
	}
}

func (h *sheet) below(width int, staged bool) string {
	t := h.screen.env.Theme
	switch {
	case h.phase.menu != nil:
		return h.phase.menu.View(t, width, h.screen.height/2)
	case staged && h.phase.scene >= aside && !h.reading:
		return h.gauges.view(t, width)
	}
	return ""
}

// setWords gives the words the height that is not needed under them.
func (h *sheet) setWords(words string, height int) {
	if h.layout.below != "" {
		height -= ui.Height(h.layout.below) + 1
	}
	h.scroll.Set(words, min(ui.Height(words), height))
}

func (h *sheet) arrangeBeside() {
	l, t, width, height := &h.layout, h.screen.env.Theme, h.screen.width, h.screen.height
	l.staged = h.stage != nil && h.phase.scene != hidden
	if l.staged {
		l.column = min(max(width*3/10, 48), 64)
		room := width - l.column - gutter
		h.stage.SetSize(room, min(height, max(int(float64(room)*tallestScene), h.sceneHeight(stage.Live, room))))
	} else {
		l.outline = h.screen.outline(outlineWidth, height)
		l.column = min(width-outlineWidth-2*gutter, ui.Measure)
	}
	l.below = h.below(l.column, l.staged)
	words := h.phase.words(l.column)
	if all := ui.Paragraphs(t.Prose(h.phase.earlier, l.column), words); ui.Height(all)+ui.Height(l.below) < height {
		words = all
	}
	h.setWords(words, height)
}

func (h *sheet) arrangeAbove() {
	l, width, height := &h.layout, h.screen.width, h.screen.height
	words := h.phase.words(l.column)
	if h.stage == nil || h.phase.scene == hidden || h.reading {
		l.below = h.below(l.column, false)
		h.setWords(words, height)
		return
	}
	mode := stage.Live
	if h.phase.scene == backdrop {
		mode = stage.Start
	}
	l.below = h.below(l.column, true)
	used := ui.Height(h.above(words))
	spare := height - used - h.sceneHeight(mode, width)
	l.staged, l.crowded = spare >= 0 || h.phase.scene == subject, spare < 0 && h.phase.scene == subject
	switch {
	case !l.staged:
		l.below = h.below(l.column, false)
		h.setWords(words, height)
		return
	case l.crowded:
		words, used = "", ui.Height(l.below)
	}
	if l.gap = spare > 1; l.gap {
		used++
	}
	h.scroll.Set(words, ui.Height(words))
	h.stage.SetSize(width, min(height-used, max(int(float64(width)*tallestScene), h.sceneHeight(mode, width))))
}

// above joins the words and what is under them. Readouts save the blank line for the scene.
func (h *sheet) above(words string) string {
	if h.phase.menu == nil && !h.layout.wide {
		return ui.Lines(words, h.layout.below)
	}
	return ui.Paragraphs(words, h.layout.below)
}

func (h *sheet) View() string {
	l := &h.layout
	words := h.above(h.scroll.View(h.screen.env.Theme))
	switch {
	case l.wide && l.staged:
		return ui.Beside(gutter, padded(words, l.column), h.stage.View())
	case l.wide:
		return h.screen.besideOutline(l.outline, words)
	case l.staged && l.gap:
		return ui.Paragraphs(words, h.stage.View())
	case l.staged:
		return ui.Lines(words, h.stage.View())
	}
	return words
}

// besideOutline puts a column of words in the middle of a wide terminal, with the outline to its left.
func (s *Screen) besideOutline(outline, words string) string {
	return ui.Centre(ui.Beside(2*gutter, padded(outline, outlineWidth), words), min(outlineWidth+2*gutter+ui.Measure, s.width), s.width)
}

// padded widens a block's first line, and so the block.
func padded(block string, width int) string {
	first, rest, _ := strings.Cut(block, "\n")
	return strings.TrimSuffix(ui.Pad(first, width)+"\n"+rest, "\n")
}
