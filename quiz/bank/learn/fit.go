package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"descent/quiz/mark"
)

const (
	penalty       = 0.5   // on the squared weights
	otherTopic    = 0.004 // what a sentence about another question counts, as one that misses the point
	usualRarity   = 5.0   // a feature of this rarity has a freedom of 1
	alwaysFreedom = 10    // so the constant is hardly penalized
	passes        = 101
	lightRowEvery = 20 // passes; the many rows that count little settle at once
	smallestCue   = 0.04
	cuePrecision  = 100
)

// sentence lists the columns of the features that it has.
type sentence []int

type trainingSet struct {
	examples  []example
	sentences [][]sentence // of each example
	columns   map[string]int
	counts    []int // of the sentences that have each feature
}

func (s *trainingSet) add(e example, features [][]string) {
	var sentences []sentence
	for _, names := range features {
		var row sentence
		for _, name := range names {
			if _, known := s.columns[name]; !known {
				s.columns[name] = len(s.counts)
				s.counts = append(s.counts, 0)
			}
			s.counts[s.columns[name]]++
			row = append(row, s.columns[name])
		}
		sentences = append(sentences, row)
	}
	if len(sentences) > 0 {
		s.examples, s.sentences = append(s.examples, e), append(s.sentences, sentences)
	}
}

// freedom lets rare features take larger weights than common ones.
func (s *trainingSet) freedom() []float64 {
	always := s.columns[mark.Always]
	freedom := make([]float64, len(s.counts))
	for i, count := range s.counts {
		rarity := (1 + math.Log(float64(1+s.counts[always])/float64(1+count))) / usualRarity
		freedom[i] = rarity * rarity
	}
	freedom[always] = alwaysFreedom
	return freedom
}

// row is one term of the logistic loss.
type row struct {
	sentence
	sign, count float64
}

func (s sentence) score(weights []float64) float64 {
	sum := 0.0
	for _, column := range s {
		sum += weights[column]
	}
	return sum
}

// fit finds the cues of a point by logistic regression on sentences. A label does
// not say which sentence makes the point, so a first fit on the answers that make only
// this point picks the likeliest sentence of each answer for a second fit.
func (s *trainingSet) fit(question, point string) mark.Cues {
	var against, seeds []row
	var making [][]sentence
	for i, e := range s.examples {
		if e.Question == question && slices.Contains(e.Points, point) {
			making = append(making, s.sentences[i])
			if len(e.Points) == 1 {
				longest := slices.MaxFunc(s.sentences[i], func(a, b sentence) int { return len(a) - len(b) })
				seeds = append(seeds, row{longest, 1, 1})
			}
			continue
		}
		count := otherTopic
		if e.Question == question || e.Question == anyQuestion {
			count = 1
		}
		for _, sentence := range s.sentences[i] {
			against = append(against, row{sentence, -1, count})
		}
	}
	weights := regress(append(seeds, against...), s.freedom())
	rows := against
	for _, sentences := range making {
		best := slices.MaxFunc(sentences, func(a, b sentence) int { return cmp.Compare(a.score(weights), b.score(weights)) })
		rows = append(rows, row{best, 1, 1})
	}
	weights = regress(rows, s.freedom())
	cues := mark.Cues{}
	for name, column := range s.columns {
		if math.Abs(weights[column]) >= smallestCue {
			cues[name] = math.Round(weights[column]*cuePrecision) / cuePrecision
		}
	}
	return cues
}

// regress minimizes the penalized logistic loss by dual coordinate ascent (SDCA).
// A weight's penalty is divided by its freedom.
func regress(rows []row, freedom []float64) []float64 {
	weights := make([]float64, len(freedom))
	duals := make([]float64, len(rows))
	order := rand.New(rand.NewPCG(1, 1))
	for pass := range passes {
		for _, i := range order.Perm(len(rows)) {
			r := rows[i]
			if r.count == otherTopic && pass%lightRowEvery != 0 {
				continue
			}
			reach := r.count / penalty
			wanted := r.sign / (1 + math.Exp(r.sign*r.score(weights)))
			change := (wanted - duals[i]) / (1 + reach*r.score(freedom)/4)
			duals[i] += change
			for _, column := range r.sentence {
				weights[column] += change * reach * freedom[column]
			}
		}
	}
	return weights
}
