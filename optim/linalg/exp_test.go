package linalg

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// exactExp sums the series of e^(x/1024) in 200 bits, then squares it ten times.
func exactExp(x float64) *big.Float {
	number := func(v float64) *big.Float { return big.NewFloat(v).SetPrec(200) }
	sum, term := number(1), number(1)
	for i := 1.0; i < 30; i++ {
		sum.Add(sum, term.Quo(term.Mul(term, number(x)), number(1024*i)))
	}
	for range 10 {
		sum.Mul(sum, sum)
	}
	return sum
}

func TestExpIsRightToTheLastPlaces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, reach := range []float64{1e-9, 0.01, 1, 30, 700} {
		for range 1000 {
			x := reach * (2*random.Float64() - 1)
			got, want := Exp(x), exactExp(x)
			miss, _ := want.Sub(want, big.NewFloat(got)).Float64()
			if lastPlace := math.Nextafter(got, math.Inf(1)) - got; math.Abs(miss) > 2*lastPlace {
				t.Fatalf("Exp(%v) = %v is off by %v", x, got, miss)
			}
		}
	}
}

func TestExpAtTheEdges(t *testing.T) {
	inf := math.Inf(1)
	for x, want := range map[float64]float64{0: 1, 1e-300: 1, 710: inf, inf: inf, -750: 0, -inf: 0} {
		if got := Exp(x); got != want {
			t.Errorf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	if got := Exp(math.NaN()); !math.IsNaN(got) {
		t.Errorf("Exp(NaN) = %v", got)
	}
}
