package progress

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

// The program itself wrote this log. Never change it: every later release must open it whole.
func TestLogOfTheFirstFormatOpensWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/format1.jsonl")
	must(t, err)
	kinds := map[reflect.Type]bool{}
	for line := range strings.Lines(string(text)) {
		e, err := decode([]byte(line))
		must(t, err)
		kinds[reflect.TypeOf(e.event)] = true
		if again, _ := e.encode(); string(again) != line {
			t.Errorf("something is lost:\n%s%s", line, again)
		}
	}
	if len(kinds) != 12 {
		t.Error("the log has", len(kinds), "kinds of event")
	}

	s := open(t, folderWith(t, string(text)))
	must(t, s.Err())
	must(t, s.Damage())
	state := s.State()
	lesson, crammed := state.Lessons["momentum"], state.Items["why-minibatch"].Answers
	overruled, _ := state.Latest("why-loss-drops")
	for what, holds := range map[string]bool{
		"the lesson":          lesson.Finished && lesson.Seen["ravine"] && lesson.Won["tune"],
		"the prediction":      lesson.Predictions["zigzag"].Choice == "arrives",
		"the exam date":       state.Exam == Date(2027, 1, 15),
		"undo, then remark":   len(crammed) == 1 && len(crammed[0].Made) == 2,
		"the marked paper":    len(state.Items) == 4 && overruled.Score == 0.5 && strings.HasPrefix(overruled.Text, "Шум"),
		"the open paper":      state.Mock.Open() && state.Mock.Texts[0] == "still writing",
		"the unsent answer":   state.Drafts["why-shuffle"].Text == "half a thought",
		"the day of a review": state.Items["why-minibatch"].Day == Date(2027, 1, 2),
	} {
		if !holds {
			t.Error(what, "was not restored")
		}
	}
}
