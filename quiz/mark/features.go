package mark

import (
	"cmp"
	"slices"
)

// feature is a word's stem or a concept's name, with "!" before it if it is negated.
type feature struct {
	name  string
	match *match
}

// Features lists the features of each sentence of a text, for learning cues.
func Features(text string) ([][]string, error) {
	v, err := sharedVocabulary()
	if err != nil {
		return nil, err
	}
	var sentences [][]string
	for _, found := range v.read(text, newSpeller(nil)).features(v) {
		names := []string{Always}
		for _, f := range found {
			names = append(names, f.name)
		}
		sentences = append(sentences, names)
	}
	return sentences, nil
}

// features lists what each sentence asserts, in the order of the features' names.
func (r *reading) features(v *vocabulary) [][]feature {
	if len(r.tokens) == 0 {
		return nil
	}
	sentences := make([][]feature, r.tokens[len(r.tokens)-1].sentence+1)
	add := func(name string, matches []*match) {
		for _, m := range matches {
			switch found := &sentences[r.tokens[m.first].sentence]; {
			case m.unclaimed:
			case m.denied():
				*found = append(*found, feature{"!" + name, m})
			default:
				*found = append(*found, feature{name, m})
			}
		}
	}
	for stem, matches := range r.byStem {
		add(stem, matches)
	}
	for name, c := range v.concepts {
		add(name, r.findConcept(c))
	}
	for i, found := range sentences {
		slices.SortStableFunc(found, func(a, b feature) int { return cmp.Compare(a.name, b.name) })
		sentences[i] = slices.CompactFunc(found, func(a, b feature) bool { return a.name == b.name })
	}
	return slices.DeleteFunc(sentences, func(found []feature) bool { return len(found) == 0 })
}
