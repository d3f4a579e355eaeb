package app

import (
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// latin gives a key of the Russian layout the letter that shares its place on the keyboard.
func latin(press tea.KeyPressMsg) tea.KeyPressMsg {
	const russian, english = "йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."
	i := slices.Index([]rune(russian), unicode.ToLower(press.Code))
	if i < 0 {
		return press
	}
	typed := rune(english[i])
	if press.Text != string(unicode.ToLower(press.Code)) {
		typed = unicode.ToUpper(typed)
	}
	if press.Code, press.ShiftedCode = rune(english[i]), 0; press.Text != "" {
		press.Text = string(typed)
	}
	return press
}

// insideBody counts a mouse message from the body's corner.
func (r *root) insideBody(msg tea.Msg) tea.Msg {
	shift := func(m tea.Mouse) tea.Mouse {
		m.X, m.Y = m.X-margin, m.Y-r.headerHeight()
		return m
	}
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return tea.MouseClickMsg(shift(msg.Mouse()))
	case tea.MouseReleaseMsg:
		return tea.MouseReleaseMsg(shift(msg.Mouse()))
	case tea.MouseMotionMsg:
		return tea.MouseMotionMsg(shift(msg.Mouse()))
	case tea.MouseWheelMsg:
		return tea.MouseWheelMsg(shift(msg.Mouse()))
	}
	return msg
}
