package lesson_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"

	"descent/tui/termtest"
	"descent/tui/ui"
)

// Spelled-out maths is wider, so a page that fits with Greek may not fit without it.
func TestEnterAloneFinishesEveryLessonInPlainASCII(t *testing.T) {
	for _, l := range termtest.Course(t, "").Lessons {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			term := termtest.Start(t, termtest.Options{Route: ui.Lesson{ID: l.ID}, ASCII: true, Profile: colorprofile.Ascii})
			s := student{T: t, Terminal: term}
			for presses := 0; ; presses++ {
				if strings.Contains(s.frame(), "Preparing") {
					s.WaitUntil("the scene", func(screen string) bool { return !strings.Contains(screen, "Preparing") })
				}
				frame := s.frame()
				if strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII }) ||
					ui.Width(frame) > ui.MinWidth || ui.Height(frame) > ui.MinHeight {
					t.Fatalf("this is not plain ASCII within 80×24:\n%s", frame)
				}
				if termtest.Holds(frame, "You have finished") {
					return
				}
				if presses > 50*len(l.Pages) {
					t.Fatalf("Enter does not lead on from:\n%s", frame)
				}
				s.Press("enter")
			}
		})
	}
}
