package card

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/quiz/drill"
	"descent/quiz/progress"
	"descent/tui/ui"
)

// readFirstKey is on offer when the student meets a question before the page that teaches it.
func (c *Card) readFirstKey() key.Binding {
	state := c.env.Store.State()
	place, taught := c.env.Course.Teaches(c.item.ID)
	_, met := state.Latest(c.item.ID)
	lesson := state.Lessons[place.Lesson]
	practising := c.options.Mode == progress.InReview || c.options.Mode == progress.InCram
	return ui.KeyIf(practising && taught && !met && !lesson.Finished && !lesson.Seen[place.Page], "ctrl+l", "read first")
}

func (c *Card) offersHint() bool { return !c.inExam() && !c.hinted && c.question.Hint != "" }

func (c *Card) pressAsking(press tea.KeyPressMsg) tea.Cmd {
	sure := c.givingUp
	c.givingUp, c.unreadable = false, nil
	if key.Matches(press, c.readFirstKey()) {
		c.hinted = true
		return c.openPage()
	}
	switch press.String() {
	case "tab":
		c.hinted = c.hinted || c.offersHint()
		return nil
	case "enter":
		if c.editor == nil {
			c.chosen = c.question.Options[c.menu.Index()].Text
			c.listOptions()
		}
		if c.Text() == "" && !sure && !c.inExam() {
			c.givingUp = true
			return nil
		}
		c.submit()
		return nil
	}
	c.menu.Update(press)
	return c.edit(press)
}

func (c *Card) edit(msg tea.Msg) tea.Cmd {
	if !c.Typing() {
		return nil
	}
	c.givingUp = false
	cmd := c.editor.Update(msg)
	if c.draftTimer || !c.keepsDrafts() {
		return cmd
	}
	c.draftTimer = true
	return tea.Batch(cmd, ui.Tick(draftDelay, draftDue{c}))
}

func (c *Card) submit() {
	if c.question.Number != nil && c.Text() != "" {
		if _, c.unreadable = drill.Judge(*c.question.Number, c.Text()); c.unreadable != nil {
			return
		}
	}
	if c.done = c.inExam(); c.done {
		return
	}
	answer := Mark(c.env.Course, c.item, c.options.Seed, c.Text())
	answer.Mode = c.options.Mode
	if c.hinted {
		answer.Hints = 1
	}
	c.show(answer)
	if c.suggesting() {
		c.Save()
	} else {
		c.record()
	}
}
