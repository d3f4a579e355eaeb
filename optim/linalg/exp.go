package linalg

import "math"

const slots = 64

// rootsOfTwo holds the bits of 2^(i/slots).
var rootsOfTwo = func() (bits [slots]uint64) {
	for i := range bits {
		bits[i] = math.Float64bits(math.Exp2(float64(i) / slots))
	}
	return bits
}()

// Exp is eˣ, within two units in the last place.
//
// A single-example step cannot start until the last one has its exponential.
// A table and a short polynomial give the answer much sooner than math.Exp does.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 700) { // near overflow, near underflow, or NaN
		return math.Exp(x)
	}
	const (
		rounder = 0x1.8p52        // adding it rounds to a whole number, which lands in the low bits
		ln2High = 0x1.62e42feep-1 // short enough for its product with k to be exact
		ln2Low  = math.Ln2 - ln2High
	)
	// x = k·ln 2/slots + r, with k whole and r tiny. So eˣ = 2^(k/slots)·eʳ.
	shifted := x*(slots/math.Ln2) + rounder
	k, bits := shifted-rounder, math.Float64bits(shifted)
	r := x - k*(ln2High/slots) - k*(ln2Low/slots)
	power := math.Float64frombits(rootsOfTwo[bits%slots] + bits/slots<<52)

	rr := r * r
	return power + power*(r+rr*(1.0/2+r*(1.0/6))+rr*rr*(1.0/24+r*(1.0/120)))
}
