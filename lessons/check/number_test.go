package check

import (
	"slices"
	"testing"
)

func TestWhatANumberStandsFor(t *testing.T) {
	for _, c := range []struct {
		text    string
		yes, no float64
	}{
		{"−0.84", -0.842, -0.846},
		{"+0.20", 0.2012, -0.2},
		{"0.010", 0.0104, 0.0106},
		{"60", 60, 61},
		{"50,000", 50000, 50001},
		{"3.6%", 0.0364, 0.0366},
		{"2e-5", 2.4e-5, 2.6e-5},
		{"2.5×10⁻⁵", 2.54e-5, 2.56e-5},
		{"3 × 10⁴", 31000, 36000},
		{"10⁻¹⁰", 1.2e-10, 1e-9},
		{"Ten", 9.98, 9.4},
	} {
		n, ok := readNumber(c.text)
		if !ok || !n.standsFor(c.yes, 0) || n.standsFor(c.no, 0) {
			t.Errorf("%s is read as %+v", c.text, n)
		}
	}
}

func TestNamesHoldNoNumbers(t *testing.T) {
	var got []string
	for _, n := range numbersIn("w1, β₂ and L2: (−4, 1) took 1,563 steps, 96% of 10⁶. Then 3.") {
		got = append(got, n.text)
	}
	if want := []string{"4", "1", "1,563", "96%", "10⁶", "3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
