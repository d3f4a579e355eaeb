package probe

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// series is a measure at each logged step or epoch. It is never empty.
type series struct{ times, values []float64 }

func (s series) at(t float64) (float64, error) {
	i, found := slices.BinarySearch(s.times, t)
	if !found {
		return 0, s.missing(t)
	}
	return s.values[i], nil
}

func (s series) missing(t float64) error {
	return fmt.Errorf("there is no value at %v: they go from %v to %v", t, s.times[0], s.times[len(s.times)-1])
}

func (s series) span(first, last float64) (series, error) {
	i, _ := slices.BinarySearch(s.times, first)
	j, found := slices.BinarySearch(s.times, last)
	if !found || i > j {
		return series{}, s.missing(last)
	}
	return series{s.times[i : j+1], s.values[i : j+1]}, nil
}

func (s series) abs() series {
	values := make([]float64, len(s.values))
	for i, v := range s.values {
		values[i] = math.Abs(v)
	}
	return series{s.times, values}
}

// time turns an index into a step. What never happens does so at infinity.
func (s series) time(i int) float64 {
	if i < 0 || i >= len(s.times) {
		return math.Inf(1)
	}
	return s.times[i]
}

// summaries turn a whole series into one number.
func summaries() map[string]func(series) float64 {
	return map[string]func(series) float64{
		"first":     func(s series) float64 { return s.values[0] },
		"final":     func(s series) float64 { return s.values[len(s.values)-1] },
		"min":       func(s series) float64 { return slices.Min(s.values) },
		"max":       func(s series) float64 { return slices.Max(s.values) },
		"sum":       func(s series) float64 { return floats.Sum(s.values) },
		"mean":      func(s series) float64 { return stat.Mean(s.values, nil) },
		"std":       func(s series) float64 { return stat.PopStdDev(s.values, nil) },
		"rms":       func(s series) float64 { return floats.Norm(s.values, 2) / math.Sqrt(float64(len(s.values))) },
		"argmin":    func(s series) float64 { return s.time(floats.MinIdx(s.values)) },
		"argmax":    func(s series) float64 { return s.time(floats.MaxIdx(s.values)) },
		"crossings": crossings,
	}
}

// searches find the step at which a series meets a level.
func searches() map[string]func(s series, level float64) float64 {
	return map[string]func(series, float64) float64{
		"below": func(s series, level float64) float64 {
			return s.time(slices.IndexFunc(s.values, func(v float64) bool { return v < level }))
		},
		"above": func(s series, level float64) float64 {
			return s.time(slices.IndexFunc(s.values, func(v float64) bool { return v >= level }))
		},
		"settled": func(s series, level float64) float64 {
			i := len(s.values)
			for i > 0 && s.values[i-1] < level {
				i--
			}
			return s.time(i)
		},
	}
}

// crossings counts the changes of sign.
func crossings(s series) float64 {
	count, side := 0.0, 0.0
	for _, v := range s.values {
		if v*side < 0 {
			count++
		}
		if v != 0 {
			side = math.Copysign(1, v)
		}
	}
	return count
}
