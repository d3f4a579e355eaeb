package surface

import (
	"math/rand/v2"
	"sync"

	"gonum.org/v1/gonum/stat"

	"descent/optim"
	"descent/optim/data"
)

// Examples is the training set of a line y ≈ w₁·x + w₂. Each y is −1 or 1.
type Examples struct {
	X, Y    []float64
	Classes [2]string // the names of y = −1 and y = 1
}

// Gradient is the mean gradient of some of the examples.
func (e *Examples) Gradient(w1, w2 float64, rows []int) (d1, d2 float64) {
	for _, n := range rows {
		residual := w1*e.X[n] + w2 - e.Y[n]
		d1 += residual * e.X[n]
		d2 += residual
	}
	m := float64(len(rows))
	return d1 / m, d2 / m
}

// regression declares the surface of a least-squares line. With x standardized it is a
// round bowl of curvature 1, so E is known in closed form and a map needs no pass over the data.
func regression(name, about string, read func() (*Examples, error)) *Surface {
	listed := Surface{Name: name, About: about, Formula: "mean of ½(w₁·x + w₂ − y)²"}
	opened := listed
	listed.load = sync.OnceValues(func() (*Surface, error) {
		examples, err := read()
		if err != nil {
			return nil, err
		}
		meanX, spreadX := stat.PopMeanStdDev(examples.X, nil)
		for n, x := range examples.X {
			examples.X[n] = (x - meanX) / spreadX
		}
		intercept, slope := stat.LinearRegression(examples.X, examples.Y, nil, false)
		lowest := (stat.PopVariance(examples.Y, nil) - slope*slope) / 2

		opened.Eval = func(w1, w2 float64) (e, d1, d2 float64) {
			d1, d2 = w1-slope, w2-intercept
			return lowest + (d1*d1+d2*d2)/2, d1, d2
		}
		opened.Examples, opened.Minima, opened.Quadratic = examples, []Point{{slope, intercept}}, true
		opened.Start, opened.View = Point{-1.5, 1}, Box{Point{-2, -1.5}, Point{2, 1.5}}
		opened.Rates, opened.Steps = optim.Rates{Plain: 0.1, Scaled: 0.05}, 200
		return &opened, nil
	})
	return &listed
}

func tumours() (*Examples, error) {
	set, err := data.Open("breast-cancer", data.Columns{}, 0)
	if err != nil {
		return nil, err
	}
	examples := &Examples{Classes: [2]string{"benign", "malignant"}}
	for n := range set.Rows() {
		examples.X = append(examples.X, set.Row(n)[0]) // the mean radius
		examples.Y = append(examples.Y, 1-2*set.Y[n])  // the table has 0 for malignant
	}
	return examples, nil
}

func catsAndDogs() (*Examples, error) {
	random := rand.New(rand.NewPCG(50, 1000))
	examples := &Examples{Classes: [2]string{"cat", "dog"}}
	for n := range 50_000 {
		y := float64(n%2*2 - 1)
		examples.X = append(examples.X, y+random.NormFloat64())
		examples.Y = append(examples.Y, y)
	}
	return examples, nil
}
