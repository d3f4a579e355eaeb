package data

import (
	"math"
	"math/rand/v2"
	"strconv"

	"gonum.org/v1/gonum/floats"
)

// Separate random streams keep the examples and the split independent of each other under one seed.
const (
	examplesStream = 0xda7a01
	splitStream    = 0xda7a02
)

func blank(rows, cols int) *Set {
	s := &Set{Label: "y", X: make([]float64, rows*cols), Y: make([]float64, rows)}
	for j := range cols {
		s.Features = append(s.Features, "x"+strconv.Itoa(j+1))
	}
	return s
}

// gaussian draws rows from N(0, I). The signal may reshape a row, and returns its label before noise.
func gaussian(seed uint64, rows, cols int, noise float64, signal func(x []float64) float64) *Set {
	random := rand.New(rand.NewPCG(seed, examplesStream))
	s := blank(rows, cols)
	for i := range rows {
		x := s.Row(i)
		for j := range x {
			x[j] = random.NormFloat64()
		}
		s.Y[i] = signal(x) + noise*random.NormFloat64()
	}
	return s
}

func scaleToLengthOne(x []float64) { floats.Scale(1/floats.Norm(x, 2), x) }

func stream(seed uint64) *Set { return gaussian(seed, 2000, 5, 0.1, floats.Sum) }

func ridge(seed uint64) *Set {
	return gaussian(seed, 200, 10, 0.5, func(x []float64) float64 {
		for j := range x {
			x[j] *= math.Pow(10, -2*float64(j)/9)
		}
		scaleToLengthOne(x)
		return floats.Sum(x)
	})
}

func ridgeSigns(seed uint64) *Set {
	s := ridge(seed)
	for i, y := range s.Y {
		s.Y[i] = math.Copysign(1, y)
	}
	return s
}

func sparse(seed uint64) *Set {
	return gaussian(seed, 200, 20, 0.5, func(x []float64) float64 {
		scaleToLengthOne(x)
		return 3 * floats.Sum(x[:3])
	})
}

func oneExample(uint64) *Set {
	s := blank(1, 1)
	s.X[0], s.Y[0] = 1, 1
	return s
}

func fourExamples(uint64) *Set {
	s := blank(4, 2)
	copy(s.X, []float64{1, 200, 2, -100, -1, 400, 1, 100})
	copy(s.Y, []float64{1, 2, -1, 0})
	return s
}
