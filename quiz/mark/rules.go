package mark

import (
	"errors"
	"strings"
)

// rules recognize one point or misconception.
type rules struct {
	ways   []*pattern // ways to state it
	unless []*pattern // ways to contradict it
}

func (v *vocabulary) parseRules(lines string, words lexicon) (rules, error) {
	var set rules
	var faults []error
	for line := range strings.Lines(lines) {
		source, contradicts := strings.CutPrefix(line, "unless ")
		p, err := v.parse(source, words)
		faults = append(faults, err)
		if contradicts {
			set.unless = append(set.unless, p)
		} else {
			set.ways = append(set.ways, p)
		}
	}
	return set, errors.Join(faults...)
}

// first finds a match of any of the patterns that the test accepts.
func (r *reading) first(patterns []*pattern, accept func(*match) bool) *match {
	for _, p := range patterns {
		for _, m := range r.find(p) {
			if accept(m) {
				return m
			}
		}
	}
	return nil
}

// asserted finds a match that the text states as true.
func (r *reading) asserted(patterns []*pattern) *match {
	return r.first(patterns, func(m *match) bool { return !m.denied() && !m.unclaimed })
}
