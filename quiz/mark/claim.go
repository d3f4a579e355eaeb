package mark

import "slices"

// claim judges a point that has no cues, by the words of its own sentence.
type claim struct {
	tokens []token
	terms  []term
}

// term is one word of a claim that carries meaning.
type term struct {
	token
	senses   []*concept // the sets of synonyms that it belongs to
	inPrompt bool       // so repeating it shows nothing
}

// The shares of a claim's own words that earn credit, and that raise a doubt.
const (
	madeShare   = 0.7
	unsureShare = 0.4
)

func (v *vocabulary) newClaim(tokens, prompt []token) claim {
	r := newReading(tokens)
	senses := make([][]*concept, len(tokens))
	for _, c := range v.synonyms {
		for _, m := range r.findConcept(c) {
			// A phrase of small words, such as "keeps from", counts as one term.
			if m.first == m.last || tokens[m.first].role&tokens[m.last].role&glue != 0 {
				senses[m.last] = append(senses[m.last], c)
			}
		}
	}
	c := claim{tokens: tokens}
	for i, t := range tokens {
		if t.role&glue == 0 || len(senses[i]) > 0 && t.role&states == 0 {
			inPrompt := slices.ContainsFunc(prompt, func(p token) bool { return p.stem == t.stem })
			c.terms = append(c.terms, term{t, senses[i], inPrompt})
		}
	}
	return c
}

// statements gives the index at which each sentence or contrasting clause starts, and then the end.
func statements(tokens []token) []int {
	var starts []int
	for i, t := range tokens {
		if i == 0 || t.pause >= semicolon || t.role&opposes != 0 {
			starts = append(starts, i)
		}
	}
	return append(starts, len(tokens))
}

// apply looks for the claim in each run of as many statements as it has itself.
func (c claim) apply(r *reading) (Status, []int) {
	if slices.EqualFunc(r.tokens, c.tokens, sameStem) {
		var all []int
		for i := range r.tokens {
			all = append(all, i)
		}
		return Made, all
	}
	places := make([][]bool, len(c.terms))
	for i, t := range c.terms {
		places[i] = t.placesIn(r)
	}
	const longestRun = 3
	length, starts := min(len(statements(c.tokens))-1, longestRun), statements(r.tokens)
	best, bestWords := Missing, []int(nil)
	for i, from := range starts[:len(starts)-1] {
		at := align(places, from, starts[min(i+length, len(starts)-1)])
		if status := c.compare(r, places, at); status > best {
			best, bestWords = status, slices.DeleteFunc(at, func(i int) bool { return i == absent })
		}
	}
	return best, bestWords
}

func sameStem(a, b token) bool { return a.stem == b.stem }

// placesIn says which words of a text mean the same as the term.
func (t term) placesIn(r *reading) []bool {
	places := make([]bool, len(r.tokens))
	for _, m := range r.byStem[t.stem] {
		places[m.first] = true
	}
	for _, sense := range t.senses {
		for _, m := range r.findConcept(sense) {
			places[m.last] = true
		}
	}
	return places
}

// compare judges the claim, given the token at which the answer has each term.
func (c claim) compare(r *reading, places [][]bool, at []int) Status {
	var own, present float64
	for i, t := range c.terms {
		if !t.inPrompt {
			own++
			if at[i] != absent {
				present++
			}
		}
	}
	switch {
	case present == 0 || present < unsureShare*own:
		return Missing
	case present < madeShare*own || isSwapped(r, at):
		return Unsure
	}
	for i := range c.terms {
		if !c.agrees(r, places, at, i) {
			return Unsure
		}
	}
	return Made
}

// agrees reports whether the answer treats a term as the claim does.
func (c claim) agrees(r *reading, places [][]bool, at []int, i int) bool {
	t := c.terms[i]
	if at[i] == absent {
		return !isReplaced(r, places, at, i) && (t.inPrompt || !t.isDecisive())
	}
	word := r.tokens[at[i]]
	if word.unclaimed || (word.negated == 0) != (t.negated == 0) {
		return false
	}
	if i == 0 || at[i-1] == absent {
		return true
	}
	// The term must still belong to the one before it.
	const stretch = 5
	first, last := min(at[i-1], at[i]), max(at[i-1], at[i])
	if r.tokens[last].place-r.tokens[first].place > t.place-c.terms[i-1].place+stretch {
		return false
	}
	for _, sense := range slices.Concat(t.senses, c.terms[i-1].senses) {
		if r.rivalBetween(&match{last: first, right: sense}, &match{first: last}) {
			return false
		}
	}
	return true
}

// isDecisive reports whether a claim changes its meaning without the term.
func (t term) isDecisive() bool {
	return t.negated != 0 || isDigit(t.stem, 0) || t.stem == "from" ||
		slices.ContainsFunc(t.senses, func(c *concept) bool { return len(c.rivals) > 0 })
}
