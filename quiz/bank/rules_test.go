package bank

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"descent/quiz/mark"
)

func marked(t testing.TB, b *Bank, id, answer string) mark.Result {
	t.Helper()
	result, err := b.Mark(id, answer)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func eachWritten(t *testing.T, check func(t *testing.T, b *Bank, w *written)) {
	b := builtIn(t)
	for _, id := range slices.Sorted(maps.Keys(b.written)) {
		t.Run(id, func(t *testing.T) { check(t, b, b.written[id]) })
	}
}

func TestEveryPointAndMisconceptionHasRules(t *testing.T) {
	eachWritten(t, func(t *testing.T, _ *Bank, w *written) {
		var want []string
		for _, p := range w.Points {
			want = append(want, p.ID)
		}
		for _, m := range w.Misconceptions {
			want = append(want, m.ID)
		}
		slices.Sort(want)
		rules, err := w.rules()
		if got := slices.Sorted(maps.Keys(rules)); err != nil || !slices.Equal(got, want) {
			t.Errorf("rules for %v, want %v (%v)", got, want, err)
		}
	})
}

func TestModelAnswersGetFullMarks(t *testing.T) {
	eachWritten(t, func(t *testing.T, b *Bank, w *written) {
		result := marked(t, b, w.ID, w.Answer)
		if len(result.Credited()) != len(w.Points) || result.Misconceptions != nil || result.MissingKeywords != nil {
			t.Errorf("credited %v, misconceptions %v, missing keywords %v", result.Credited(), result.Misconceptions, result.MissingKeywords)
		}
		if n := strings.Count(w.Answer, ". ") + 1; n < 2 || n > 3 {
			t.Errorf("the model answer has %d sentences", n)
		}
	})
}

func TestEachClaimEarnsItsPoint(t *testing.T) {
	eachWritten(t, func(t *testing.T, b *Bank, w *written) {
		for _, p := range w.Points {
			if got := marked(t, b, w.ID, p.Claim).Credited(); !slices.Contains(got, p.ID) {
				t.Errorf("%q earns %v", p.Claim, got)
			}
		}
	})
}

func TestMisconceptionsAreFoundAndEarnNothing(t *testing.T) {
	eachWritten(t, func(t *testing.T, b *Bank, w *written) {
		for _, m := range w.Misconceptions {
			result := marked(t, b, w.ID, m.Belief)
			found := slices.ContainsFunc(result.Misconceptions, func(f mark.Misconception) bool { return f.ID == m.ID && f.Correction != "" })
			if !found || len(result.Credited()) > 0 {
				t.Errorf("%q: found %v, credited %v", m.Belief, found, result.Credited())
			}
		}
	})
}

func TestEmptyAnswersEarnNothing(t *testing.T) {
	eachWritten(t, func(t *testing.T, b *Bank, w *written) {
		statement := strings.TrimSuffix(strings.TrimPrefix(w.Prompt, "Why do "), "?") + " because it works better."
		var denials []string
		for _, p := range w.Points {
			denials = append(denials, "It is not true that "+strings.ToLower(p.Claim[:1])+p.Claim[1:])
		}
		for _, answer := range append(denials, "", "I do not know.", w.Prompt, statement, strings.Join(w.Keywords, ", "), strings.Join(w.Keywords, " ")) {
			if got := marked(t, b, w.ID, answer).Credited(); len(got) > 0 {
				t.Errorf("%q earns %v", answer, got)
			}
		}
	})
}

// alsoMakes lists, for a point, the other questions whose model answer truly makes it.
var alsoMakes = map[string][]string{
	"why-adam/second":                 {"why-rmsprop-minibatch"},
	"why-adaptive/one-rate":           {"why-units-break-sgd"},
	"why-cosine/high":                 {"why-decay"},
	"why-cosine/zero":                 {"why-decay"},
	"why-decay/late":                  {"why-loss-drops"},
	"why-importance-still-tune/small": {"why-not-small-rate"},
	"why-minibatch/unbiased":          {"why-shuffle", "why-unbiased"},
	"why-nesterov/lookahead":          {"why-jump-first"},
	"why-not-rprop-minibatch/sign":    {"why-rprop-ravine"},
	"why-shuffle/representative":      {"why-minibatch", "why-unbiased"},
	"why-test-once/honest":            {"why-validation"},
	"why-test-once/reuse":             {"why-validation"},
	"why-validation/final":            {"why-test-once"},
	"why-validation/leak":             {"why-test-once"},
}

func TestOtherModelAnswersEarnNothing(t *testing.T) {
	eachWritten(t, func(t *testing.T, b *Bank, w *written) {
		for _, other := range b.written {
			for _, p := range marked(t, b, w.ID, other.Answer).Points {
				if p.Status == mark.Made && other != w && !slices.Contains(alsoMakes[w.ID+"/"+p.ID], other.ID) {
					t.Errorf("%s is earned by %s: %q", p.ID, other.ID, quoted(other.Answer, p.Spans))
				}
			}
		}
	})
}

func quoted(answer string, spans []mark.Span) []string {
	var words []string
	for _, s := range spans {
		words = append(words, answer[s.Start:s.End])
	}
	return words
}
