// Package fsrs is the FSRS-6 model of memory, with its published default weights.
package fsrs

import "math"

// Rating says how well something was recalled.
type Rating int

// The ratings, from forgotten to effortless.
const (
	Again Rating = iota + 1
	Hard
	Good
	Easy
)

// Memory is how well one item is known. The zero Memory has never been reviewed.
type Memory struct {
	Stability  float64 // the days that recall takes to fall to 90%
	Difficulty float64 // 1 to 10
}

const (
	minStability = 0.001
	maxStability = 36500
)

var w = [21]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

// These follow from the weights alone.
var (
	curveFactor    = math.Pow(0.9, -1/w[20]) - 1 // makes recall 90% after Stability days
	easyDifficulty = firstDifficulty(Easy)
)

// Recall is the chance of remembering, so many days after the last review.
func (m Memory) Recall(days int) float64 {
	if m == (Memory{}) {
		return 0
	}
	return math.Pow(1+curveFactor*float64(days)/m.Stability, -w[20])
}

// Interval is the whole days, at least one, until recall falls to 90%.
func (m Memory) Interval() int { return max(1, int(math.Round(m.Stability))) }

// Next returns the memory after a review, so many days after the one before.
func (m Memory) Next(days int, rating Rating) Memory {
	if m == (Memory{}) {
		return Memory{w[rating-1], clamp(firstDifficulty(rating), 1, 10)}
	}
	var stability float64
	switch {
	case days == 0:
		stability = m.afterSameDay(rating)
	case rating == Again:
		stability = m.afterLapse(m.Recall(days))
	default:
		stability = m.afterRecall(m.Recall(days), rating)
	}
	return Memory{clamp(stability, minStability, maxStability), m.nextDifficulty(rating)}
}

func firstDifficulty(rating Rating) float64 { return w[4] - math.Exp(w[5]*float64(rating-1)) + 1 }

func (m Memory) nextDifficulty(rating Rating) float64 {
	moved := m.Difficulty - w[6]*float64(rating-Good)*(10-m.Difficulty)/9
	return clamp(w[7]*easyDifficulty+(1-w[7])*moved, 1, 10)
}

func (m Memory) afterSameDay(rating Rating) float64 {
	growth := math.Exp(w[17]*(float64(rating-Good)+w[18])) * math.Pow(m.Stability, -w[19])
	if rating != Again {
		growth = max(growth, 1)
	}
	return m.Stability * growth
}

func (m Memory) afterLapse(recall float64) float64 {
	left := w[11] * math.Pow(m.Difficulty, -w[12]) * (math.Pow(m.Stability+1, w[13]) - 1) * math.Exp(w[14]*(1-recall))
	return min(left, m.Stability/math.Exp(w[17]*w[18]))
}

func (m Memory) afterRecall(recall float64, rating Rating) float64 {
	gain := math.Exp(w[8]) * (11 - m.Difficulty) * math.Pow(m.Stability, -w[9]) * math.Expm1(w[10]*(1-recall))
	switch rating {
	case Hard:
		gain *= w[15]
	case Easy:
		gain *= w[16]
	}
	return m.Stability * (1 + gain)
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
