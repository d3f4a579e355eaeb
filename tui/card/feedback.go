package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"descent/quiz"
	"descent/quiz/drill"
	"descent/quiz/mark"
	"descent/tui/ui"
)

func (c *Card) verdict(right bool, text string, width int) string {
	t := c.env.Theme
	if right {
		return t.Hang(t.Good.Render("✓ "), t.Good.Render(text), width)
	}
	return t.Hang(t.Bad.Render("✗ "), t.Bad.Render(text), width)
}

func (c *Card) choiceMarks(width int) string {
	var blocks []string
	explained := func(o quiz.Option, lead string) string {
		return ui.Lines(c.verdict(o.Right, lead+o.Text, width), c.env.Theme.Hang("  ", o.Why, width))
	}
	if i := optionIndex(c.question, c.answer.Text); i >= 0 {
		blocks = append(blocks, explained(c.question.Options[i], "You said: "))
	} else {
		blocks = append(blocks, c.verdict(false, "No answer.", width))
	}
	for _, option := range c.question.Options {
		if option.Right && option.Text != c.answer.Text {
			blocks = append(blocks, explained(option, "The answer: "))
		}
	}
	if c.stage != nil {
		return ui.Lines(blocks...)
	}
	return ui.Paragraphs(blocks...)
}

func (c *Card) drillMarks(width int) string {
	t, typed := c.env.Theme, ui.CleanLine(c.answer.Text)
	verdict, _ := drill.Judge(*c.question.Number, c.answer.Text)
	line := typed + " is not right."
	switch {
	case verdict.Right:
		line = typed + " is right."
	case typed == "":
		line = "No answer."
	}
	blocks := []string{c.verdict(verdict.Right, line, width)}
	if verdict.Slip != "" {
		blocks = append(blocks, t.Hang("  ", verdict.Slip, width))
	}
	return ui.Paragraphs(ui.Lines(blocks...), ui.Lines(t.Rule("Worked solution", width), t.Wrap(c.question.Answer, width)))
}

// writtenMarks also says which lines the selected point takes.
func (c *Card) writtenMarks(width, height int) (text string, cursorLine, cursorHeight int) {
	t, marks := c.env.Theme, c.ticks
	got, needed := tally(c.question.Points, marks.made())
	title := fmt.Sprintf("Key points: %d of %d", got, needed)
	if c.suggesting() {
		title += ", suggested only. Check each tick"
	}
	text = ui.Paragraphs(c.highlighted(width), t.Rule(title, width))
	for i := range marks.Points {
		point := c.point(i, width)
		if i == marks.cursor {
			cursorLine, cursorHeight = ui.Height(text), ui.Height(point)
		}
		text = ui.Lines(text, point)
	}
	var notes []string
	for _, m := range marks.Misconceptions {
		notes = append(notes, t.Hang(t.Warn.Render("! "), t.Warn.Render("A common mistake: “"+m.Belief+"”")+" "+m.Correction, width))
	}
	if len(marks.MissingKeywords) > 0 {
		notes = append(notes, t.Wrap(t.Muted.Render("Exam keywords to add: ")+strings.Join(marks.MissingKeywords, ", "), width))
	}
	if c.question.Answer != "" {
		notes = append(notes, ui.Lines(t.Rule("Model answer", width), t.Wrap(c.question.Answer, width)))
	}
	if airy := ui.Paragraphs(text, ui.Paragraphs(notes...)); ui.Height(airy) <= height {
		return airy, cursorLine, cursorHeight
	}
	return ui.Paragraphs(text, ui.Lines(notes...)), cursorLine, cursorHeight
}

func (c *Card) point(i, width int) string {
	t, p := c.env.Theme, c.ticks.Points[i]
	sign, claim := t.Bad.Render("✗ "), p.Claim
	switch c.ticks.status[i] {
	case mark.Made:
		sign = t.Good.Render("✓ ")
	case mark.Unsure:
		sign, claim = t.Warn.Render("? "), t.Warn.Render("Did you say this? ")+claim
	}
	if p.Bonus {
		claim += t.Muted.Render(" (bonus)")
	}
	return t.Hang(t.Pointer(i == c.ticks.cursor)+sign, claim, width)
}

// highlighted is the student's answer, with the words behind the selected point picked out,
// and those behind the other ticks in colour.
func (c *Card) highlighted(width int) string {
	t, text := c.env.Theme, c.answer.Text
	if text == "" {
		return t.Muted.Render("You gave no answer.")
	}
	const plain, earned, selected = 0, 1, 2
	shade := make([]int, len(text))
	for i, p := range c.ticks.Points {
		level := plain
		switch {
		case i == c.ticks.cursor:
			level = selected
		case c.ticks.status[i] == mark.Made:
			level = earned
		}
		for _, span := range p.Spans {
			for b := span.Start; b < span.End; b++ {
				shade[b] = max(shade[b], level)
			}
		}
	}
	picked := t.Mark
	if c.ticks.status[c.ticks.cursor] != mark.Made { // green would say that these words earned the point
		picked = t.Warn.Bold(true).Underline(true)
	}
	var styled strings.Builder
	for start := 0; start < len(text); {
		length := slices.IndexFunc(shade[start:], func(level int) bool { return level != shade[start] })
		end := start + cmp.Or(max(length, 0), len(text)-start)
		switch piece := ui.CleanLine(text[start:end]); shade[start] {
		case selected:
			styled.WriteString(picked.Render(piece))
		case earned:
			styled.WriteString(t.Good.Render(piece))
		default:
			styled.WriteString(piece)
		}
		start = end
	}
	return t.Callout(styled.String(), width)
}
