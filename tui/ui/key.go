package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Key declares a binding: its label and action in the help, then the keys as
// Bubble Tea names them. With no keys given, the label is the key.
func Key(label, action string, keys ...string) key.Binding {
	if len(keys) == 0 {
		keys = []string{label}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// KeyIf is Key for a binding that works, and is listed, only under a condition.
func KeyIf(enabled bool, label, action string, keys ...string) key.Binding {
	binding := Key(label, action, keys...)
	binding.SetEnabled(enabled)
	return binding
}

// ChooseKey is the binding of a menu.
func ChooseKey() key.Binding { return Key("↑↓", "choose", "up", "down") }

// Pressed reports whether msg is one of a binding's keys.
func Pressed(msg tea.Msg, binding key.Binding) bool {
	press, ok := msg.(tea.KeyPressMsg)
	return ok && key.Matches(press, binding)
}
