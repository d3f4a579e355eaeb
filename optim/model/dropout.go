package model

import (
	"math/rand/v2"

	"descent/optim/linalg"
)

// dropout silences random units while training (Srivastava et al. 2014).
//
// It is the inverted form: the units that stay are scaled up, so the mean
// output is unchanged and inference has nothing to do.
type dropout struct {
	chance  float64
	random  *rand.Rand
	mask, y linalg.Matrix
}

func (d *dropout) forward(_ []float64, x linalg.Matrix, training bool) linalg.Matrix {
	if !training {
		return x
	}
	d.mask.Resize(x.Rows, x.Cols)
	d.y.Resize(x.Rows, x.Cols) // the activation before this layer still needs x
	kept := 1 / (1 - d.chance)
	for i, v := range x.Data {
		factor := kept
		if d.random.Float64() < d.chance {
			factor = 0
		}
		d.mask.Data[i], d.y.Data[i] = factor, factor*v
	}
	return d.y
}

func (d *dropout) backward(_, _ []float64, dy linalg.Matrix) linalg.Matrix {
	linalg.Multiply(dy.Data, d.mask.Data)
	return dy
}
