package model

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"descent/optim/data"
	"descent/optim/linalg"
	"descent/optim/loss"
)

// withLoss gives a shape the named loss, or softmax over three classes.
func withLoss(s Shape, name string) Shape {
	s.Outputs = 3
	if l, ok := loss.Named(name, 0.3); ok {
		s.Loss, s.Outputs = &l, 1
	}
	return s
}

func newSet(x, y, importance []float64) *data.Set {
	return &data.Set{X: x, Y: y, Weight: importance, Features: make([]string, len(x)/len(y)), Classes: []string{"a", "b", "c"}}
}

func normals(random *rand.Rand, count int) []float64 {
	x := make([]float64, count)
	for i := range x {
		x[i] = 0.7 * random.NormFloat64()
	}
	return x
}

// randomProblem makes a network, random weights and a set with random importances.
func randomProblem(s Shape, rows int) (n *Network, w []float64, set *data.Set) {
	random := rand.New(rand.NewPCG(3, 4))
	y, importance := make([]float64, rows), make([]float64, rows)
	for i := range y {
		y[i], importance[i] = float64(random.IntN(max(s.Outputs, 2))), 2*random.Float64()
	}
	n = New(s)
	return n, normals(random, n.Size()), newSet(normals(random, rows*s.Inputs), y, importance)
}

func everyRow(set *data.Set) []int {
	rows := make([]int, set.Rows())
	for i := range rows {
		rows[i] = i
	}
	return rows
}

// gradient starts from NaN, to show any weight that Gradient leaves unset.
func gradient(n *Network, w []float64, set *data.Set, rows []int, seed uint64) []float64 {
	g := slices.Repeat([]float64{math.NaN()}, n.Size())
	n.Gradient(w, g, set, rows, seed)
	return g
}

// trainingLoss is the function that Gradient differentiates, for all rows in one batch.
func trainingLoss(n *Network, w []float64, set *data.Set, seed uint64) float64 {
	n.coins.Seed(seed, seed)
	z := n.forward(w, linalg.Matrix{Rows: set.Rows(), Cols: set.Cols(), Data: set.X}, true)
	total := 0.0
	for i, y := range set.Y {
		total += set.Weight[i] * n.output.loss(z.Row(i), y)
	}
	return total / float64(set.Rows())
}

func checkGradient(t *testing.T, s Shape, lossName string, rows int) {
	t.Helper()
	n, w, set := randomProblem(withLoss(s, lossName), rows)
	got := gradient(n, w, set, everyRow(set), 7)
	want := fd.Gradient(nil, func(w []float64) float64 { return trainingLoss(n, w, set, 7) }, w,
		&fd.Settings{Formula: fd.Central, Step: 1e-6})
	if !floats.EqualApprox(got, want, 1e-6*(1+floats.Norm(want, 2))) {
		t.Errorf("%+v, %s, %d rows:\n got %v\nwant %v", s, lossName, rows, got, want)
	}
}

func TestEveryCombinationMatchesFiniteDifferences(t *testing.T) {
	for _, lossName := range append(loss.Names(), "softmax") {
		for _, rows := range []int{1, 6} {
			checkGradient(t, Shape{Inputs: 3}, lossName, rows)
			for _, activation := range Activations() {
				for _, batchNorm := range []bool{false, true} {
					for _, chance := range []float64{0, 0.3} {
						s := Shape{Inputs: 3, Hidden: []int{5, 4}, Activation: activation, BatchNorm: batchNorm, Dropout: chance}
						checkGradient(t, s, lossName, rows)
					}
				}
			}
		}
	}
}

func TestABatchOfSeveralChunksMatchesFiniteDifferences(t *testing.T) {
	for _, batchNorm := range []bool{false, true} {
		s := Shape{Inputs: 3, Hidden: []int{5}, Activation: "tanh", BatchNorm: batchNorm, Dropout: 0.3}
		checkGradient(t, s, "softmax", 2*chunk+1)
	}
}

func TestGradientReadsOnlyTheGivenRows(t *testing.T) {
	for _, hidden := range [][]int{nil, {4}} {
		n, w, set := randomProblem(withLoss(Shape{Inputs: 3, Hidden: hidden, Activation: "tanh"}, "logistic"), 6)
		picked := newSet(slices.Concat(set.Row(4), set.Row(1)), []float64{set.Y[4], set.Y[1]}, []float64{set.Weight[4], set.Weight[1]})
		if got, want := gradient(n, w, set, []int{4, 1}, 0), gradient(n, w, picked, []int{0, 1}, 0); !slices.Equal(got, want) {
			t.Errorf("hidden %v: got %v, want %v", hidden, got, want)
		}
	}
}

func TestMatchesPyTorch(t *testing.T) {
	text, err := os.ReadFile("testdata/pytorch.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Shape                                     Shape
		Loss                                      string
		X, Y, Importance, W, Gradient, Statistics []float64
		MeanLoss                                  float64
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		t.Run(fmt.Sprint(c.Shape, c.Loss), func(t *testing.T) {
			n, set := New(withLoss(c.Shape, c.Loss)), newSet(c.X, c.Y, c.Importance)
			if got := gradient(n, c.W, set, everyRow(set), 0); !floats.EqualApprox(got, c.Gradient, 1e-12) {
				t.Errorf("gradient %v, want %v", got, c.Gradient)
			}
			if got := n.Statistics(); !floats.EqualApprox(got, c.Statistics, 1e-12) {
				t.Errorf("statistics %v, want %v", got, c.Statistics)
			}
			if got, _ := n.Evaluate(c.W, set); !near(got, c.MeanLoss, 1e-12) {
				t.Errorf("loss %v, want %v", got, c.MeanLoss)
			}
		})
	}
}

// near is false for NaN.
func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }
