package mark

import "math"

// Evidence is counted in log-odds.
const (
	madeOdds      = -0.7 // above this, a point is credited
	unsureOdds    = -1.6 // above this, the student is asked
	ruleOdds      = 1.0  // what a rule that fits adds
	deniedOdds    = -1.0 // and one that fits only under a negation
	aboutOdds     = -1.0 // above this, a sentence is about the point, so it can cast doubt on it
	trustedOdds   = -2.0 // a sentence's odds of being a reversal count as doubt from here up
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
	sentences := r.assertions(rubric.vocabulary)
	var found []evidence
	for _, p := range rubric.scheme.Points {
		found = append(found, rubric.weigh(r, sentences, p.ID))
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
	doubt        float64 // what the signs of a reversal take away
	mentioned    bool    // a rule fits, if only in a list
	contradicted bool
	words        []int
}

func (rubric *Rubric) weigh(r *reading, sentences []assertion, point string) evidence {
	set, cues := rubric.rules[point], rubric.scheme.Cues[point]
	best, odds := cues.strongest(sentences)
	mention := r.first(set.ways, func(m *match) bool { return !m.denied() })
	e := evidence{cues: odds, mentioned: mention != nil, contradicted: r.asserted(set.unless) != nil, words: cues.words(r, best.features)}
	for _, s := range sentences {
		if cues.odds(s.names) >= min(odds, aboutOdds) {
			e.doubt = max(e.doubt, rubric.scheme.Reversal.odds(s.ordered(r))-trustedOdds)
		}
	}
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
	case odds-e.doubt > madeOdds && !e.contradicted:
		return Made
	case odds > madeOdds, !e.contradicted && (e.mentioned || odds > unsureOdds):
		return Unsure
	}
	return Missing
}

// offTopic reports whether the answer fits another question clearly better than its own.
func (rubric *Rubric) offTopic(sentences []assertion, found []evidence) bool {
	own := math.Inf(-1)
	for _, e := range found {
		if e.cues >= clearOdds {
			return false
		}
		own = max(own, e.cues+e.rules)
	}
	for _, cues := range rubric.scheme.Neighbours {
		if _, odds := cues.strongest(sentences); odds > own+neighbourLead {
			return true
		}
	}
	return false
}
