package stage

import (
	"math"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"descent/optim/scene"
	"descent/tui/ui"
)

// Keys are the keys that work now, most useful first.
func (s *Stage) Keys() []key.Binding {
	if s.mode != Live || s.race == nil {
		return nil
	}
	if s.Typing() {
		return []key.Binding{ui.Key("enter", "set"), ui.Key("esc", "cancel")}
	}
	play := "run"
	if s.playing {
		play = "pause"
	} else if s.frame.last {
		play = "replay"
	}
	var keys []key.Binding
	add := func(when bool, label, action string, names ...string) {
		if when {
			keys = append(keys, ui.Key(label, action, names...))
		}
	}
	_, inspected := s.scene.Inspected()
	knobs := len(s.race.controls)
	add(s.hasTime(), "space", play)
	add(knobs > 0, "←→", "adjust", "left", "right")
	add(knobs > 1, "↑↓", "knob", "up", "down")
	add(s.hasTime(), "n/b", "step", "n", "b")
	add(s.hasTime(), "r", "restart")
	add(s.hasTime(), "e", "to the end")
	add(s.followsOneRun(), "tab", "next run")
	add(inspected && s.frame.runs[s.frame.focus].weights > 1, "w", "next weight")
	add(s.shows(scene.Map), "+/-", "zoom", "+", "=", "-")
	add(knobs > 0 && s.selectedKnob().Free, "0-9", "type a value", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	return keys
}

func (s *Stage) shows(kinds ...scene.Kind) bool {
	return slices.ContainsFunc(s.race.scene.Panels, func(p scene.Panel) bool { return slices.Contains(kinds, p.Kind) })
}

// followsOneRun reports whether it matters which of several runs has the focus.
func (s *Stage) followsOneRun() bool {
	_, inspected := s.scene.Inspected()
	return s.mode == Live && len(s.race.plans) > 1 && (inspected || s.shows(scene.Cloud, scene.Digits, scene.Memory, scene.Weights))
}

func (s *Stage) press(msg tea.Msg) tea.Cmd {
	if s.Typing() {
		return s.typeValue(msg)
	}
	pressed, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	switch pressed.String() {
	case "space":
		if s.playing = !s.playing; s.playing && s.frame.last {
			s.wish = s.opening()
		} else {
			s.wish = s.frame.time
		}
	case "n":
		return s.step(1)
	case "b":
		return s.step(-1)
	case "r":
		s.wish, s.playing, s.frame.last = s.opening(), !s.scene.Paused, false
	case "e":
		return s.Seek(math.Inf(1))
	case "tab":
		s.focus = (s.focus + 1) % len(s.race.plans)
	case "shift+tab":
		s.focus = (s.focus + len(s.race.plans) - 1) % len(s.race.plans)
	case "w":
		s.weight = (s.weight + 1) % max(s.frame.runs[s.frame.focus].weights, 1)
	case "+", "=":
		s.Zoom(1)
	case "-":
		s.Zoom(-1)
	default:
		return s.pressKnob(pressed)
	}
	return nil
}

// opening is the time that a replay starts from: where the scene opens, unless that is its end.
func (s *Stage) opening() float64 {
	if from := float64(s.scene.From); s.race != nil && from < s.race.frontier() {
		return from
	}
	return 0
}

// step pauses, and moves by so many ticks of the focused run.
func (s *Stage) step(ticks int) tea.Cmd {
	r := s.race
	now, pace := r.snapped(s.wish), r.plans[r.focused(s.focus)]
	for _, p := range r.plans {
		if pace.TimeAt(r.clock, pace.Ticks) < now+float64(min(ticks, 1))*1e-9 && p.Ticks > 0 {
			pace = p // the focused run is over, and another goes on
		}
	}
	tick := pace.TickAt(r.clock, now)
	if ticks < 0 && pace.TimeAt(r.clock, tick) < now {
		tick++
	}
	return s.Seek(pace.TimeAt(r.clock, max(tick+ticks, 0)))
}

// Scrub pauses, and moves by so many fiftieths of the run.
func (s *Stage) Scrub(notches int) tea.Cmd {
	return s.step(notches * max(s.race.plans[s.frame.focus].Ticks/50, 1))
}

// Seek pauses at a time.
func (s *Stage) Seek(time float64) tea.Cmd {
	s.wish, s.playing = max(time, 0), false
	return s.changed()
}

// Time is the time on show with its unit, and the share of the race that is behind it.
func (s *Stage) Time() (unit, now string, share float64) {
	return s.race.clock, timeText(s.frame.time), min(1, s.frame.time/max(s.end(), 1e-9))
}

// end is the time at which the race stops, as far as is known.
func (s *Stage) end() float64 {
	if s.frame.recorded && s.mode != Start {
		return s.race.frontier()
	}
	return s.race.length
}

// Focus is the run that the inspector follows, counted from 0.
func (s *Stage) Focus() int { return s.race.focused(s.focus) }

// SetFocus follows another run. It may be one of an experiment that is still loading.
func (s *Stage) SetFocus(i int) tea.Cmd {
	s.focus = i
	return s.changed()
}

// SetWeight makes the inspector follow another weight, counted from 0.
func (s *Stage) SetWeight(i int) tea.Cmd {
	s.weight = i
	return s.changed()
}

// Weight is the weight that the inspector follows, and the number of weights if that is known.
func (s *Stage) Weight() (i, of int) {
	of = max(s.frame.runs[s.frame.focus].weights, 1)
	return min(s.weight, of-1), of
}
