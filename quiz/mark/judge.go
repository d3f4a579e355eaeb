package mark

import "math"

// Evidence is counted in log-odds.
const (
	madeOdds      = -0.3 // above this, a point is credited
	unsureOdds    = -1.6 // above this, the student is asked
	ruleOdds      = 1.0  // what a rule that fits adds
	deniedOdds    = -1.0 // and one that fits only under a negation
	neighbourLead = 1.5  // by how much another question must fit better to withhold credit
	clearOdds     = 2.0  // unless a point of this one is as clear as this
)

// points judges each key point.
func (rubric *Rubric) points(r *reading) []Point {
	var points []Point
	if rubric.scheme.Cues == nil {
		for i, p := range rubric.scheme.Points {
			status, words := rubric.claims[i].apply(r)
			points = append(points, Point{p, status, r.spans(words)})
		}
		return points
	}
	sentences := r.features(rubric.vocabulary)
	offTopic := rubric.offTopic(sentences)
	for _, p := range rubric.scheme.Points {
		status, words := judge(r, sentences, rubric.rules[p.ID], rubric.scheme.Cues[p.ID])
		if offTopic {
			status = min(status, Unsure)
		}
		points = append(points, Point{p, status, r.spans(words)})
	}
	return points
}

// offTopic reports whether the answer fits another question clearly better than its own.
func (rubric *Rubric) offTopic(sentences [][]feature) bool {
	own := math.Inf(-1)
	for _, cues := range rubric.scheme.Cues {
		odds, _ := cues.strongest(sentences)
		own = max(own, odds)
	}
	if own >= clearOdds {
		return false
	}
	for _, cues := range rubric.scheme.Neighbours {
		if odds, _ := cues.strongest(sentences); odds > own+neighbourLead {
			return true
		}
	}
	return false
}

// judge weighs the evidence of a point's cues and rules, and lists the words that gave it.
func judge(r *reading, sentences [][]feature, set rules, cues Cues) (Status, []int) {
	odds, features := cues.strongest(sentences)
	words := cues.words(r, features)
	mention := r.first(set.ways, func(m *match) bool { return !m.denied() })
	if m := r.asserted(set.ways); m != nil {
		odds += ruleOdds
		words = append(words, m.words(nil)...)
	} else if mention != nil {
		words = mention.words(nil)
	} else if r.first(set.ways, (*match).denied) != nil {
		odds += deniedOdds
	}
	contradicted := r.asserted(set.unless) != nil
	switch {
	case odds > madeOdds && !contradicted:
		return Made, words
	case odds > madeOdds, !contradicted && (mention != nil || odds > unsureOdds):
		return Unsure, words
	}
	return Missing, nil
}
