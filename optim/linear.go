package optim

import (
	"errors"
	"fmt"

	"descent/optim/linalg"
	"descent/optim/loss"
)

// Linear is the problem that the single-example methods solve. With the prediction p = w·x, it is
//
//	F(w) = (1/n)·Σ h·ℓ(p, y) + (λ/2)·‖w‖² + λ₁·‖w‖₁
type Linear struct {
	Loss       loss.Loss
	N          float64
	L2, L1     float64        // λ and λ₁
	MeanH      float64        // the mean importance of an example
	Smoothness func() float64 // L = c·max(h·x·x) + λ, where c bounds ℓ″
}

// Example is one training example.
type Example struct {
	Index int
	X     []float64
	Y     float64
	H     float64 // its importance: it counts as h copies
}

// ExampleRule learns from one example. It may change only w and the rule's State.
type ExampleRule func(w []float64, e Example, eta float64)

func refuseL1(p Linear) error {
	if p.L1 > 0 {
		return errors.New("has no step for an L1 penalty; saga has one")
	}
	return nil
}

func refuseRough(p Linear) error {
	if p.Loss.Curvature == 0 {
		return fmt.Errorf("needs a loss with bounded curvature (squared or logistic), and %s has none", p.Loss.Name)
	}
	return nil
}

func refuseNoL2(p Linear) error {
	if p.L2 == 0 {
		return errors.New("divides by λ, so it needs an L2 penalty; add --l2 0.01")
	}
	return nil
}

// The gradient of one example is b·x, so one number per example is enough to remember it.
const slopeLine = "b ← h times the slope of the loss at p"

// slope predicts, and gives b. The prediction is kept as the term p.
func (problem Linear) slope(s *State) func(w []float64, e Example) float64 {
	p, b := s.Number("p", 0), s.Number("b", 0)
	return func(w []float64, e Example) float64 {
		*p = linalg.Dot(w, e.X)
		*b = e.H * problem.Loss.Slope(*p, e.Y)
		return *b
	}
}
