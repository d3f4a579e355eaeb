package english

import "testing"

func TestIsWord(t *testing.T) {
	for word, want := range map[string]bool{"aardvark": true, "decrease": true, "colour": true, "zygotes": true, "aaaa": false, "decrese": false, "zzzz": false} {
		if IsWord(word) != want {
			t.Errorf("%s: want %v", word, want)
		}
	}
}

func TestStem(t *testing.T) {
	for _, same := range [][2]string{{"normalise", "normalization"}, {"neighbours", "neighbor"}, {"plateaus", "plateau"}, {"oscillates", "oscillation"}, {"minima", "minimum"}} {
		if Stem(same[0]) != Stem(same[1]) {
			t.Errorf("%v should share a stem", same)
		}
	}
	for _, apart := range [][2]string{{"normal", "normalize"}, {"general", "generalization"}, {"late", "lately"}, {"hard", "hardly"}, {"mean", "means"}} {
		if Stem(apart[0]) == Stem(apart[1]) {
			t.Errorf("%v should not share a stem", apart)
		}
	}
}
