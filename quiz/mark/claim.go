package mark

import "slices"

// claim judges a point that has no rules, by the words of its own sentence.
type claim []term

// term is one word of a claim that carries meaning.
type term struct {
	token
	senses   []*concept // the sets of synonyms that it belongs to
	inPrompt bool       // so repeating it shows nothing
}

// The shares of a claim's own words that earn credit, and that raise a doubt.
const (
	madeShare   = 0.75
	unsureShare = 0.4
)

func (v *vocabulary) newClaim(tokens, prompt []token) claim {
	r := newReading(tokens)
	senses := make([][]*concept, len(tokens))
	for _, c := range v.concepts {
		if c.kind == idea {
			continue
		}
		for _, m := range r.findConcept(c) {
			if m.first == m.last {
				senses[m.first] = append(senses[m.first], c)
			}
		}
	}
	var terms claim
	for i, t := range tokens {
		if t.role&glue == 0 {
			inPrompt := slices.ContainsFunc(prompt, func(p token) bool { return p.stem == t.stem })
			terms = append(terms, term{t, senses[i], inPrompt})
		}
	}
	return terms
}

// apply looks for the claim in each sentence, and in each pair of sentences.
func (c claim) apply(r *reading) (Status, []int) {
	places := make([][]bool, len(c))
	for i, t := range c {
		places[i] = t.placesIn(r)
	}
	var starts []int
	for i, t := range r.tokens {
		if i == 0 || t.sentence != r.tokens[i-1].sentence {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(r.tokens))
	best, bestWords := Missing, []int(nil)
	for length := 1; length <= 2; length++ {
		for i := 0; i+length < len(starts); i++ {
			if status, words := c.compare(r, places, starts[i], starts[i+length]); status > best {
				best, bestWords = status, words
			}
		}
	}
	return best, bestWords
}

// placesIn says which words of a text mean the same as the term.
func (t term) placesIn(r *reading) []bool {
	places := make([]bool, len(r.tokens))
	for _, m := range r.byStem[t.stem] {
		places[m.first] = true
	}
	for _, sense := range t.senses {
		for _, m := range r.findConcept(sense) {
			for _, i := range m.words(nil) {
				places[i] = true
			}
		}
	}
	return places
}

// compare judges the claim against the tokens from..to.
func (c claim) compare(r *reading, places [][]bool, from, to int) (Status, []int) {
	own, present := 0, 0
	var words []int
	for i, t := range c {
		at := slices.Index(places[i][from:to], true)
		if at >= 0 {
			words = append(words, from+at)
		}
		if !t.inPrompt {
			own++
			if at >= 0 {
				present++
			}
		}
	}
	if present == 0 || float64(present) < unsureShare*float64(own) {
		return Missing, nil
	}
	if float64(present) < madeShare*float64(own) {
		return Unsure, words
	}
	aligned := align(places, from, to)
	if !c.agrees(r, places, aligned, from, to) {
		return Unsure, words
	}
	return Made, slices.DeleteFunc(aligned, func(at int) bool { return at < 0 })
}

// align gives each term a token, or -1, so that as many as possible keep their order.
func align(places [][]bool, from, to int) []int {
	width := to - from + 1
	longest := make([]int, (len(places)+1)*width)
	for i := len(places) - 1; i >= 0; i-- {
		for j := width - 2; j >= 0; j-- {
			at := i*width + j
			longest[at] = max(longest[at+width], longest[at+1])
			if places[i][from+j] {
				longest[at] = longest[at+width+1] + 1
			}
		}
	}
	aligned := slices.Repeat([]int{-1}, len(places))
	for i, j := 0, 0; i < len(places) && j < width-1; {
		switch at := i*width + j; {
		case places[i][from+j]:
			aligned[i] = from + j
			i, j = i+1, j+1
		case longest[at+width] >= longest[at+1]:
			i++
		default:
			j++
		}
	}
	return aligned
}

// agrees reports whether the aligned words say what the claim says. A word may
// be left out, but not negated, moved or replaced: the new word could be its opposite.
func (c claim) agrees(r *reading, places [][]bool, aligned []int, from, to int) bool {
	previous := from - 1
	for i, t := range c {
		if at := aligned[i]; at >= 0 {
			if word := r.tokens[at]; word.unclaimed || (word.negated == 0) != (t.negated == 0) {
				return false
			}
			previous = at
			continue
		}
		next := to
		if n := slices.IndexFunc(aligned[i:], func(at int) bool { return at >= 0 }); n >= 0 {
			next = aligned[i+n]
		}
		for at := previous + 1; at < next; at++ {
			if r.tokens[at].role&glue == 0 {
				return false
			}
		}
		if !t.inPrompt && (t.isDecisive() || slices.Contains(places[i][from:to], true)) {
			return false
		}
	}
	return true
}

// isDecisive reports whether a claim changes its meaning without the term.
func (t term) isDecisive() bool {
	return t.negated != 0 || isDigit(t.stem, 0) || slices.ContainsFunc(t.senses, func(c *concept) bool { return len(c.rivals) > 0 })
}
