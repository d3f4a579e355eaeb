package mark

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"descent/quiz"
)

// fits reports whether a text asserts a pattern.
func fits(t *testing.T, source, text string) bool {
	t.Helper()
	v, err := sharedVocabulary()
	if err != nil {
		t.Fatal(err)
	}
	words := lexicon{}
	p, err := v.parse(source, words)
	if err != nil {
		t.Fatal(err)
	}
	return v.read(text, newSpeller(words)).asserted([]*pattern{p}) != nil
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern string
		yes, no []string
	}{
		{"Step Shrink", []string{"The steps are shrinking.", "so the stride gets smaller"}, []string{"We shrink the steps.", "In a step, shrink it."}},
		{"Step > Shrink", []string{"The steps will soon shrink."}, []string{"We shrink the steps.", "It is a step. They shrink."}},
		{"Step ~ Shrink", []string{"We shrink the steps."}, []string{"The steps do not shrink.", "Steps never really shrink.", "We walk without shrinking steps."}},
		{"Step ~ !Shrink", []string{"The steps don't shrink.", "the steps dont shrink", "The steps no longer shrink."}, []string{"The steps shrink.", "It is not slow, and the steps shrink."}},
		{"Step + Minimum", []string{"The minimum is far away, but in time we get there in many tiny little steps."}, []string{"It is a minimum. We take steps."}},
		{"Step & Minimum", []string{"It is a minimum. We take steps."}, []string{"We take steps."}},
		{"Overshoot - Prevent", []string{"It will overshoot."}, []string{"It prevents any overshoot."}},
		{"Early > Small", []string{"Early on the steps are small."}, []string{"Early steps are large and late ones small."}},
		{"Sgd >> Divide", []string{"SGD, as we all know from the lecture, divides it."}, []string{"SGD is slow but Adam divides it."}},
		{`"1/sqrt(M)"`, []string{"It falls as 1/√M.", "it is 1 / sqrt( m )"}, []string{"It falls as 1/M."}},
		{"learning rate", []string{"The lr is low.", "We set η.", "It is the Learning-Rate."}, []string{"It is learning."}},
		{"regularize", []string{"It is regularisation.", "It acts as a regulariser."}, []string{"It is regular."}},
		{"momentum", []string{"We add momnetum.", "we add momentun"}, []string{"It is a moment.", "It is a monument."}},
		{"increase", []string{"It will increse."}, []string{"It will decrease.", "It will decrese."}},
		{"unbiased", []string{"It is unbaised."}, []string{"It is biased.", "It is baised."}},
		{"Grad ~ unbiased", []string{"The gradient is not only unbiased, it is cheap."}, []string{
			"gradient, unbiased, variance", "gradient unbiased", "gradient unbiased / noise falls / steps shrink / cost grows",
			"gradient needs unbiased estimate gives pass cheap variance", "It is about cost and gradient and unbiased and noise.",
			"It is not true that the gradient is unbiased.", "Why is the gradient unbiased?",
		}},
	} {
		for _, text := range slices.Concat(c.yes, c.no) {
			if want := slices.Contains(c.yes, text); fits(t, c.pattern, text) != want {
				t.Errorf("%s in %q: want %v", c.pattern, text, want)
			}
		}
	}
}

func TestReversalCastsDoubt(t *testing.T) {
	rubric, err := NewRubric(Scheme{
		Points:   []quiz.Point{{ID: "1"}},
		Cues:     map[string]Cues{"1": {Always: -4, "sign": 3, "size": 3}},
		Reversal: Cues{Always: -4, "sign>Cancel": 8, "size>!Cancel": 8},
	})
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]Status{
		"The size cancels and the sign remains.":                                         Made,
		"The size remains and the sign cancels.":                                         Unsure,
		"The size does not cancel, so the sign is not all.":                              Unsure,
		"The size cancels and the sign remains. So it is the sign that cancels.":         Unsure,
		"The size cancels and the sign remains. In a ravine it is the noise that stays.": Made,
	} {
		if result, _ := rubric.Mark(answer); result.Points[0].Status != want {
			t.Errorf("%q: got %v, want %v", answer, result.Points[0].Status, want)
		}
	}
}

func TestEveryFaultyRuleIsReported(t *testing.T) {
	_, err := NewRubric(Scheme{Rules: map[string]string{"a": "Nonesuch > step\n(step", "b": "step >"}})
	for _, want := range []string{"unknown concept", "no closing bracket", "b: no word"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}

func byClaim(t testing.TB, prompt, claim string, keywords ...string) *Rubric {
	t.Helper()
	rubric, err := NewRubric(Scheme{Prompt: prompt, Points: []quiz.Point{{ID: "1", Claim: claim}}, Keywords: keywords})
	if err != nil {
		t.Fatal(err)
	}
	return rubric
}

func TestClaimsWithoutRules(t *testing.T) {
	for _, c := range []struct {
		prompt, claim string
		made, not     []string
	}{
		{"Why do we use pooling?", "Pooling makes the feature maps smaller.",
			[]string{"It makes the feature maps smaller.", "pooling make the featur maps more little", "Pooling shrinks the feature maps.", "The feature maps are reduced by pooling."},
			[]string{"Pooling makes the feature maps larger.", "Pooling does not make the feature maps smaller.", "pooling, feature maps, smaller", "Why do we use pooling?", "It is about feature maps."}},
		{"Why do we use L1?", "L1 gives sparse weights, while L2 gives small weights.",
			[]string{"L1 gives sparse parameters but L2 gives tiny parameters."},
			[]string{"L2 gives sparse weights, while L1 gives small weights.", "L1 gives dense weights, while L2 gives small weights."}},
		{"Why do we pad?", "The output does not shrink at each layer.",
			[]string{"So the output doesn't get smaller at every layer."},
			[]string{"The output shrinks at each layer.", "The input does not shrink at each layer."}},
		{"Why use dropout?", "Dropout keeps the network from fitting the noise.",
			[]string{"It prevents the model from fitting noise."},
			[]string{"Dropout lets the network fit the noise."}},
		{"Why share weights?", "Sharing weights reduces the number of parameters.",
			[]string{"Because the same filter is used everywhere, the number of parameters is much lower.", "It cuts the number of weights."},
			[]string{"Sharing weights increases the number of parameters.", "It never reduces the number of parameters."}},
		{"Why use a teacher network?", "The teacher trains the student.",
			[]string{"A teacher is training the student."},
			[]string{"The student trains the teacher."}},
		{"Зачем нужен пулинг?", "Пулинг уменьшает карты признаков.",
			nil,
			[]string{"Пулинг увеличивает карты признаков.", "Пулинг не уменьшает карты признаков."}},
	} {
		rubric := byClaim(t, c.prompt, c.claim)
		for _, answer := range slices.Concat(c.made, c.not, []string{c.claim}) {
			result, err := rubric.Mark(answer)
			if got := result.Points[0].Status; err != nil || (got == Made) == slices.Contains(c.not, answer) {
				t.Errorf("%q for %q: %v (%v)", answer, c.claim, got, err)
			}
		}
	}
}

func TestMissingKeywords(t *testing.T) {
	rubric := byClaim(t, "Why?", "It is good.", "learning rate", "trade-off", "unbiased", "local minima")
	result, _ := rubric.Mark("The learning rates are a tradeoff, and it is biased near a local minimum.")
	if want := []string{"unbiased"}; !slices.Equal(result.MissingKeywords, want) {
		t.Errorf("got %v, want %v", result.MissingKeywords, want)
	}
}

func TestAnswerLimitCountsCharacters(t *testing.T) {
	rubric := byClaim(t, "Why?", "It is good.")
	if _, err := rubric.Mark(strings.Repeat("η", MaxAnswer)); err != nil {
		t.Error(err)
	}
	if _, err := rubric.Mark(strings.Repeat("a", MaxAnswer+1)); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func FuzzRulesAndClaims(f *testing.F) {
	f.Add("Step ~ !(Shrink, fall) - \"1/t\" & a|b", "The steps don't shrink: η² → 0.")
	f.Fuzz(func(t *testing.T, source, answer string) {
		if len(source) > 1000 {
			return
		}
		points := []quiz.Point{{ID: "1", Claim: source}}
		for _, scheme := range []Scheme{
			{Points: points, Keywords: []string{source}},
			{Points: points, Rules: map[string]string{"1": source}, Cues: map[string]Cues{"1": {Always: 1}}},
		} {
			if rubric, err := NewRubric(scheme); err == nil {
				if result, err := rubric.Mark(answer); err == nil && len(result.Points) != 1 {
					t.Errorf("got %d points", len(result.Points))
				}
			}
		}
	})
}
