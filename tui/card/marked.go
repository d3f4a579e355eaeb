package card

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/quiz"
	"descent/quiz/mark"
	"descent/quiz/progress"
	"descent/tui/ui"
)

// ticks are the marks of a written answer, which the student may overrule.
type ticks struct {
	mark.Result
	status []mark.Status // by point, as it now stands
	cursor int
	follow bool // the next view scrolls to the cursor
}

func (c *Card) show(answer progress.Answer) {
	c.answer = &answer
	if c.item.Kind != quiz.Written {
		return
	}
	result, _ := c.env.Course.Marker.Mark(c.item.ID, answer.Text)
	c.ticks = &ticks{Result: result}
	for _, p := range result.Points {
		status := p.Status
		switch {
		case slices.Contains(answer.Made, p.ID):
			status = mark.Made
		case answer.ID != "": // the student has had their say
			status = mark.Missing
		}
		c.ticks.status = append(c.ticks.status, status)
	}
	c.ticks.cursor = max(0, slices.Index(c.ticks.status, mark.Unsure))
}

// suggesting reports whether the ticks count only once the student confirms them.
func (c *Card) suggesting() bool { return c.item.Own && c.answer.Pending }

func (t *ticks) made() []string {
	made := []string{}
	for i, p := range t.Points {
		if t.status[i] == mark.Made {
			made = append(made, p.ID)
		}
	}
	return made
}

func (t *ticks) asking() bool { return t != nil && slices.Contains(t.status, mark.Unsure) }

func (c *Card) markedKeys() []key.Binding {
	next := ui.Key("enter", "next")
	switch {
	case c.ticks.asking():
		return []key.Binding{ui.Key("y→", "yes, I said it", "y", "right", "space"), ui.Key("n←", "no", "n", "left", "enter"), pointKey(), c.pageKey()}
	case !c.scroll.AtEnd():
		next = ui.Key("enter", "read on")
	case c.suggesting():
		next = ui.Key("enter", "confirm the ticks")
	}
	if c.ticks == nil {
		return []key.Binding{next, c.scroll.Key(), c.pageKey()}
	}
	return []key.Binding{next, pointKey(), ui.Key("space", "tick", "space", "y", "n"), c.pageKey()}
}

func pointKey() key.Binding { return ui.Key("↑↓", "point", "up", "down") }

func (c *Card) pageKey() key.Binding {
	_, taught := c.env.Course.Teaches(c.item.ID)
	return ui.KeyIf(taught, "l", "lesson")
}

func (c *Card) pressMarked(press tea.KeyPressMsg) tea.Cmd {
	switch name := press.String(); {
	case key.Matches(press, c.pageKey()):
		return c.openPage()
	// The side arrows turn pages elsewhere, so here they only answer a doubt, and never change a settled tick.
	case c.ticks.asking() && (name == "enter" || name == "left" || name == "right"):
		if c.ticks.status[c.ticks.cursor] != mark.Unsure {
			c.ticks.toNextDoubt()
		} else {
			c.tick(name == "right")
		}
	case name == "enter" && !c.scroll.AtEnd():
		c.scroll.Page()
	case name == "enter":
		c.commit()
		c.done = true
	case c.ticks == nil:
		c.scroll.Update(press)
	case name == "y":
		c.tick(true)
	case name == "n":
		c.tick(false)
	case name == "space":
		c.tick(c.ticks.status[c.ticks.cursor] != mark.Made)
	case name == "up" && c.ticks.cursor > 0:
		c.ticks.cursor, c.ticks.follow = c.ticks.cursor-1, true
	case name == "down" && c.ticks.cursor < len(c.ticks.status)-1:
		c.ticks.cursor, c.ticks.follow = c.ticks.cursor+1, true
	default:
		c.scroll.Update(press)
	}
	return nil
}

func (c *Card) tick(made bool) {
	t := c.ticks
	if t.status[t.cursor] = mark.Missing; made {
		t.status[t.cursor] = mark.Made
	}
	t.toNextDoubt()
	if waiting := c.suggesting() || c.answer.Pending && t.asking(); !waiting {
		c.commit()
	}
}

func (t *ticks) toNextDoubt() {
	if i := slices.Index(t.status, mark.Unsure); i >= 0 {
		t.cursor = i
	}
	t.follow = true
}

// commit records the ticks as they stand, if the log does not have them yet.
func (c *Card) commit() {
	if c.ticks == nil {
		return
	}
	made := c.ticks.made()
	changed := !slices.Equal(made, c.answer.Made)
	c.answer.Made, c.answer.Score = made, score(c.question.Points, made)
	if _, recorded := c.Answer(); !recorded {
		c.record()
	} else if changed {
		c.env.Store.Record(c.answer.Remark(c.answer.Score, made))
	}
}
