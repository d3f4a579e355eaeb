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
	var found []evidence
	for _, p := range rubric.scheme.Points {
		found = append(found, weigh(r, sentences, rubric.rules[p.ID], rubric.scheme.Cues[p.ID]))
	}
	highest := Made
	if rubric.offTopic(sentences, found) {
		highest = Unsure
	}
	for i, p := range rubric.scheme.Points {
		point := Point{Point: p, Status: min(found[i].status(), highest)}
		if point.Status != Missing {
			point.Spans = r.spans(found[i].words)
		}
		points = append(points, point)
	}
	return points
}

// evidence is what an answer offers for one point.
type evidence struct {
	cues, rules  float64 // log-odds
	mentioned    bool    // a rule fits, if only in a list
	contradicted bool
	words        []int
}

func weigh(r *reading, sentences [][]feature, set rules, cues Cues) evidence {
	odds, features := cues.strongest(sentences)
	mention := r.first(set.ways, func(m *match) bool { return !m.denied() })
	e := evidence{cues: odds, mentioned: mention != nil, contradicted: r.asserted(set.unless) != nil, words: cues.words(r, features)}
	if m := r.asserted(set.ways); m != nil {
		e.rules, e.words = ruleOdds, m.words(e.words)
	} else if mention != nil {
		e.words = mention.words(nil)
	} else if r.first(set.ways, (*match).denied) != nil {
		e.rules = deniedOdds
	}
	return e
}

func (e evidence) status() Status {
	switch odds := e.cues + e.rules; {
	case odds > madeOdds && !e.contradicted:
		return Made
	case odds > madeOdds, !e.contradicted && (e.mentioned || odds > unsureOdds):
		return Unsure
	}
	return Missing
}

// offTopic reports whether the answer fits another question clearly better than its own.
func (rubric *Rubric) offTopic(sentences [][]feature, found []evidence) bool {
	own := math.Inf(-1)
	for _, e := range found {
		if e.cues >= clearOdds {
			return false
		}
		own = max(own, e.cues+e.rules)
	}
	for _, cues := range rubric.scheme.Neighbours {
		if odds, _ := cues.strongest(sentences); odds > own+neighbourLead {
			return true
		}
	}
	return false
}
