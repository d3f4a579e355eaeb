package data

import "math"

// scale standardizes one feature as (x·shrink − mean)/sigma.
// Shrink is a power of two, so it is exact; it keeps the squares of huge or tiny features in range.
type scale struct{ shrink, mean, sigma float64 }

// fitScales measures the first cols features. A constant feature becomes 0 and keeps its units.
func fitScales(train *Set, cols int) []scale {
	first := train.Row(0)
	peak := make([]float64, cols)
	varies := make([]bool, cols)
	for i := range train.Rows() {
		for j, x := range train.Row(i)[:cols] {
			peak[j] = max(peak[j], math.Abs(x))
			varies[j] = varies[j] || x != first[j]
		}
	}
	scales := make([]scale, cols)
	for j := range scales {
		_, exponent := math.Frexp(peak[j])
		scales[j].shrink = math.Ldexp(1, -max(exponent, -1000))
	}
	n := float64(train.Rows())
	for i := range train.Rows() {
		for j, x := range train.Row(i)[:cols] {
			scales[j].mean += x * scales[j].shrink
		}
	}
	for j := range scales {
		scales[j].mean /= n
	}
	for i := range train.Rows() {
		for j, x := range train.Row(i)[:cols] {
			deviation := x*scales[j].shrink - scales[j].mean
			scales[j].sigma += deviation * deviation
		}
	}
	for j := range scales {
		scales[j].sigma = math.Sqrt(scales[j].sigma / n)
		if !varies[j] {
			scales[j] = scale{shrink: 1, mean: first[j], sigma: 1}
		}
	}
	return scales
}

func (s *Set) standardize(scales []scale) {
	for i := range s.Rows() {
		x := s.Row(i)
		for j, by := range scales {
			x[j] = (x[j]*by.shrink - by.mean) / by.sigma
		}
	}
}
