package model

import (
	"math"
	"math/rand/v2"
)

// Inits lists the ways to choose the first weights.
func Inits() []string { return []string{"he", "xavier", "naive", "tiny", "zero"} }

// spread is the standard deviation of a layer's first weights, which are normal with mean 0.
func spread(init string, inputs, outputs int) float64 {
	switch init {
	case "he": // He et al. 2015: the 2 makes up for the half that ReLU removes
		return math.Sqrt(2 / float64(inputs))
	case "xavier": // Glorot and Bengio 2010
		return math.Sqrt(2 / float64(inputs+outputs))
	case "naive":
		return 1
	case "tiny":
		return 0.01
	case "zero":
		return 0
	}
	panic("model: unknown initialization " + init)
}

// Init sets w to the starting weights and resets the Statistics. Biases start at 0.
func (n *Network) Init(w []float64, seed uint64) {
	clear(w)
	if n.linear() {
		return
	}
	// A stream of its own, unrelated to other uses of the same seed.
	const stream = 0x696e6974
	random := rand.New(rand.NewPCG(seed, stream))
	for _, d := range n.dense {
		weights, sigma := d.weights.of(w), spread(n.shape.Init, d.inputs, d.outputs)
		for i := range weights {
			weights[i] = sigma * random.NormFloat64()
		}
	}
	for _, norm := range n.norms {
		fill(norm.scale.of(w), 1)
		norm.forget()
	}
}

func fill(x []float64, value float64) {
	for i := range x {
		x[i] = value
	}
}
