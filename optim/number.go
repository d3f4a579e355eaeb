package optim

import (
	"math"
	"strconv"
)

// Finite reports whether x is neither infinite nor NaN.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Round keeps so many significant digits of x.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return rounded
}

// Sign is 1, −1 or 0. NaN stays NaN, so that a broken gradient is noticed.
func Sign(x float64) float64 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return x
}

func clip(x, low, high float64) float64 { return min(max(x, low), high) }
