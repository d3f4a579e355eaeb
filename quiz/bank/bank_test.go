package bank

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"descent/quiz"
)

func builtIn(t testing.TB) *Bank {
	t.Helper()
	b, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestTheExamsQuestionsAreAllThere(t *testing.T) {
	core, points := 0, 0
	for _, item := range builtIn(t).Items() {
		if item.Core {
			core++
			points += len(item.Ask(0).Points)
		}
	}
	if core != 32 || points != 67 {
		t.Errorf("%d core questions with %d points", core, points)
	}
}

func TestOptionsAreShuffledBySeed(t *testing.T) {
	for _, item := range builtIn(t).Items() {
		if item.Kind != quiz.Choice {
			continue
		}
		first := item.Ask(7)
		places := map[int]bool{}
		for seed := range uint64(100) {
			q := item.Ask(seed)
			for i, o := range q.Options {
				if o.Right && strings.HasPrefix(q.Answer, o.Text) {
					places[i] = true
				}
			}
		}
		if len(places) != len(first.Options) || !reflect.DeepEqual(first, item.Ask(7)) {
			t.Errorf("%s: the right option took the places %v, or a seed did not repeat", item.ID, places)
		}
	}
}

func TestEveryFaultInTheContentIsListed(t *testing.T) {
	_, err := load(fstest.MapFS{
		"written/a.yaml": {Data: []byte("- id: same\n")},
		"choice/a.yaml":  {Data: []byte("- id: same\n  options: [{text: x, why: y}, {text: z}]\n")},
		"choice/b.yaml":  {Data: []byte("- promt: x\n")},
	})
	for _, want := range []string{"written/a.yaml, question 1: it needs", "used twice", "option 2 needs", "0 right options", "choice/b.yaml", "promt"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}
