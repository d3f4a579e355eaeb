package app_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"descent/tui/termtest"
	"descent/tui/ui"
)

var (
	usualKeys = strings.Fields("enter enter enter enter enter enter down down up left right right tab space")
	otherKeys = strings.Fields("esc pgup pgdown home end backspace delete shift+tab ctrl+z ctrl+u f1 ? / + - . , [ ] 0 1 5 9 ж 語")
	pastes    = []string{"1e30", "-3", "x^2 + ln(y)", "a\nb\x1b[31m\u202e", strings.Repeat("語 long ", 900), "é̂😀", "mlp:3"}
)

func TestRandomKeysAndSizes(t *testing.T) {
	for name, route := range screens {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir()) // the lab can save a file
			for seed := range uint64(2) {
				mash(t, route, seed)
			}
		})
	}
}

// mash fails on a panic, a hang, or a frame that is larger than the terminal.
func mash(t *testing.T, route ui.Route, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 7))
	width, height := ui.MinWidth, ui.MinHeight
	term := termtest.Start(t, termtest.Options{Route: route, ASCII: seed%2 == 1})
	defer term.Quit()
	for range 300 {
		switch n := random.IntN(100); {
		case n < 55:
			term.Press(usualKeys[random.IntN(len(usualKeys))])
		case n < 72:
			term.Press(otherKeys[random.IntN(len(otherKeys))])
		case n < 90:
			term.Press(string("abcdefghijklmnoprstuvwxyz"[random.IntN(25)])) // all but q
		case n < 93:
			term.Paste(pastes[random.IntN(len(pastes))])
		case n < 96:
			term.Click(random.IntN(width), random.IntN(height))
		case n < 97:
			term.Resize(1+random.IntN(90), 1+random.IntN(30))
			term.Frame()
			term.Resize(width, height)
		default:
			width, height = ui.MinWidth+random.IntN(3)*random.IntN(60), ui.MinHeight+random.IntN(3)*random.IntN(20)
			term.Resize(width, height)
		}
		if frame := term.Frame(); term.Ended() || ui.Width(frame) > width || ui.Height(frame) > height {
			t.Fatalf("seed %d, at %d×%d (ended: %v):\n%s", seed, width, height, term.Ended(), frame)
		}
	}
}
