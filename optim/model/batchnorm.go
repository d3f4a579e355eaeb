package model

import (
	"math"

	"descent/optim/linalg"
)

// The constants of batch norm, as in PyTorch.
const (
	normEpsilon  = 1e-5 // keeps a constant unit from dividing by 0
	normMomentum = 0.1  // the newest batch's share in the running statistics
)

// batchNorm standardizes each unit over the batch, then rescales it (Ioffe and Szegedy 2015):
//
//	x̂ = (x − μ)/√(σ² + ε),   y = γ·x̂ + β
//
// Inference takes μ and σ² from running averages. So does a training batch of
// one example, which has no spread to measure and leaves the averages alone.
type batchNorm struct {
	scale, shift                 Span // γ and β
	runningMean, runningVariance []float64

	mean, variance []float64 // of the latest batch
	inverseSpread  []float64 // 1/√(σ² + ε)
	xHat           linalg.Matrix
}

// keepStatisticsIn puts the running statistics at the start of memory, and returns the rest.
func (b *batchNorm) keepStatisticsIn(memory []float64) []float64 {
	width := b.scale.To - b.scale.From
	b.runningMean, b.runningVariance = memory[:width], memory[width:2*width]
	b.mean, b.variance, b.inverseSpread = make([]float64, width), make([]float64, width), make([]float64, width)
	b.forget()
	return memory[2*width:]
}

func (b *batchNorm) forget() {
	clear(b.runningMean)
	fill(b.runningVariance, 1)
}

// measure finds the batch's statistics and moves the running ones toward them.
func (b *batchNorm) measure(x linalg.Matrix) {
	m := float64(x.Rows)
	clear(b.mean)
	clear(b.variance)
	for i := range x.Rows {
		linalg.AddScaled(b.mean, 1/m, x.Row(i))
	}
	for i := range x.Rows {
		for j, v := range x.Row(i) {
			b.variance[j] += (v - b.mean[j]) * (v - b.mean[j])
		}
	}
	for j, squares := range b.variance {
		b.variance[j] = squares / m
		b.runningMean[j] += normMomentum * (b.mean[j] - b.runningMean[j])
		// m − 1, because this one estimates the variance of all the data.
		b.runningVariance[j] += normMomentum * (squares/(m-1) - b.runningVariance[j])
	}
}

func (b *batchNorm) forward(w []float64, x linalg.Matrix, training bool) linalg.Matrix {
	mean, variance := b.runningMean, b.runningVariance
	if training && x.Rows > 1 {
		b.measure(x)
		mean, variance = b.mean, b.variance
	}
	for j, v := range variance {
		b.inverseSpread[j] = 1 / math.Sqrt(v+normEpsilon)
	}
	gamma, beta := b.scale.of(w), b.shift.of(w)
	b.xHat.Resize(x.Rows, x.Cols)
	for i := range x.Rows {
		row, xHat := x.Row(i), b.xHat.Row(i)
		for j, v := range row {
			xHat[j] = (v - mean[j]) * b.inverseSpread[j]
			row[j] = gamma[j]*xHat[j] + beta[j]
		}
	}
	return x
}

func (b *batchNorm) backward(w, g []float64, dy linalg.Matrix) linalg.Matrix {
	gamma, dGamma, dBeta := b.scale.of(w), b.scale.of(g), b.shift.of(g)
	clear(dGamma)
	clear(dBeta)
	for i := range dy.Rows {
		xHat := b.xHat.Row(i)
		for j, d := range dy.Row(i) {
			dGamma[j] += d * xHat[j]
			dBeta[j] += d
		}
	}
	// Each example also reaches the loss through its share in the batch's μ and σ².
	share := 1 / float64(dy.Rows)
	if dy.Rows == 1 {
		share = 0
	}
	for i := range dy.Rows {
		row, xHat := dy.Row(i), b.xHat.Row(i)
		for j, d := range row {
			row[j] = gamma[j] * b.inverseSpread[j] * (d - share*(dBeta[j]+xHat[j]*dGamma[j]))
		}
	}
	return dy
}
