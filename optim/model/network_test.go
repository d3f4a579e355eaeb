package model

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"descent/optim/linalg"
)

func everyKindOfLayer() Shape {
	return Shape{Inputs: 3, Hidden: []int{8, 6}, Outputs: 3, Activation: "relu", Init: "he", BatchNorm: true, Dropout: 0.25}
}

func TestInitHasTheStatedSpread(t *testing.T) {
	want := map[string]float64{"he": 0.1, "xavier": 0.0816, "naive": 1, "tiny": 0.01, "zero": 0}
	for _, name := range Inits() {
		n := New(Shape{Inputs: 200, Hidden: []int{100}, Outputs: 2, Activation: "relu", Init: name})
		w, again, other := make([]float64, n.Size()), make([]float64, n.Size()), make([]float64, n.Size())
		n.Init(w, 1)
		n.Init(again, 1)
		n.Init(other, 2)
		if !slices.Equal(w, again) || name != "zero" && slices.Equal(w, other) {
			t.Errorf("%s: the seed does not decide the weights", name)
		}
		mean, sigma := stat.MeanStdDev(n.Layers()[0].of(w), nil)
		if !near(sigma, want[name], 0.02*want[name]) || !near(mean, 0, 0.03*want[name]) {
			t.Errorf("%s: mean %v and spread %v, want 0 and %v", name, mean, sigma, want[name])
		}
	}
}

func TestLayout(t *testing.T) {
	n := New(Shape{Inputs: 64, Hidden: []int{64, 32}, Outputs: 10, Activation: "relu"})
	if want := []Span{{0, 4096}, {4160, 6208}, {6240, 6560}}; n.Size() != 6570 || !slices.Equal(n.Layers(), want) {
		t.Errorf("%d weights in %v, want 6570 in %v", n.Size(), n.Layers(), want)
	}
	linear, w := New(withLoss(Shape{Inputs: 2, Init: "he"}, "squared")), []float64{5, 5}
	if linear.Init(w, 1); linear.Size() != 2 || !slices.Equal(w, []float64{0, 0}) {
		t.Errorf("a linear model has %d weights and starts at %v", linear.Size(), w)
	}
}

func TestEvaluateAndGuessByHand(t *testing.T) {
	// With e^p = 3, both models give class 1 the probability ¾ when x = 1, and ¼ when x = −1.
	// Three rows in four are right, and they fill more than one chunk.
	set := newSet(slices.Repeat([]float64{1, -1, 1, 1}, 25), slices.Repeat([]float64{1, 0, 1, 0}, 25), nil)
	wantLoss := -(3*math.Log(0.75) + math.Log(0.25)) / 4
	for n, w := range map[*Network][]float64{
		New(withLoss(Shape{Inputs: 1}, "logistic")): {math.Log(3)},
		New(Shape{Inputs: 1, Outputs: 2}):           {1000, 1000 + math.Log(3)},
	} {
		if got, accuracy := n.Evaluate(w, set); !near(got, wantLoss, 1e-12) || accuracy != 0.75 {
			t.Errorf("w=%v: loss %v and accuracy %v, want %v and 0.75", w, got, accuracy, wantLoss)
		}
		for want, x := range []float64{-1, 1} {
			if class, confidence := n.Guess(w, []float64{x}); class != want || !near(confidence, 0.75, 1e-12) {
				t.Errorf("w=%v x=%v: class %d at %v, want %d at 0.75", w, x, class, confidence, want)
			}
		}
	}
	set.Classes = nil
	if _, accuracy := New(withLoss(Shape{Inputs: 1}, "squared")).Evaluate([]float64{1}, set); !math.IsNaN(accuracy) {
		t.Errorf("a regression has accuracy %v", accuracy)
	}
}

func TestInferenceAndABatchOfOneChangeNoState(t *testing.T) {
	n, w, set := randomProblem(everyKindOfLayer(), 10)
	gradient(n, w, set, everyRow(set), 1)
	statistics, x := slices.Clone(n.Statistics()), slices.Clone(set.X)
	before, _ := n.Evaluate(w, set)
	n.Guess(w, set.Row(0))
	if g := gradient(n, w, set, []int{3}, 2); floats.HasNaN(g) {
		t.Errorf("a batch of one gave %v", g)
	}
	if after, _ := n.Evaluate(w, set); after != before || !slices.Equal(n.Statistics(), statistics) || !slices.Equal(set.X, x) {
		t.Errorf("the loss went from %v to %v, or the statistics or the data changed", before, after)
	}

	restored := New(everyKindOfLayer())
	copy(restored.Statistics(), statistics)
	if got, _ := restored.Evaluate(w, set); got != before {
		t.Errorf("restored, the loss is %v, want %v", got, before)
	}
	if n.Init(w, 1); !slices.Equal(n.Statistics(), New(everyKindOfLayer()).Statistics()) {
		t.Error("Init kept the old statistics")
	}
}

func TestTheSeedDecidesDropout(t *testing.T) {
	n, w, set := randomProblem(everyKindOfLayer(), 10)
	with := func(seed uint64) []float64 { return gradient(n, w, set, everyRow(set), seed) }
	if !slices.Equal(with(1), with(1)) || slices.Equal(with(1), with(2)) {
		t.Error("equal seeds must give equal gradients, and different seeds different ones")
	}
}

func TestDropoutDropsItsShareAndKeepsTheMean(t *testing.T) {
	n := New(Shape{Inputs: 1, Hidden: []int{1}, Outputs: 2, Activation: "relu", Dropout: 0.2})
	const draws = 20000
	dropped, sum := 0.0, 0.0
	for seed := range uint64(draws) { // a run's seeds may simply count its steps
		n.coins.Seed(seed, seed)
		y := n.layers[2].forward(nil, linalg.Matrix{Rows: 1, Cols: 1, Data: []float64{3}}, true).Data[0]
		if sum += y; y == 0 {
			dropped++
		}
	}
	if !near(dropped/draws, 0.2, 0.01) || !near(sum/draws, 3, 0.04) {
		t.Errorf("dropped %v with mean %v, want 0.2 and 3", dropped/draws, sum/draws)
	}
}

func TestNothingAllocatesAfterWarmUp(t *testing.T) {
	chunked := everyKindOfLayer()
	chunked.BatchNorm = false
	for _, s := range []Shape{everyKindOfLayer(), chunked, withLoss(Shape{Inputs: 3}, "logistic")} {
		n, w, set := randomProblem(s, 150)
		g, rows := make([]float64, n.Size()), everyRow(set)
		if count := testing.AllocsPerRun(5, func() {
			n.Gradient(w, g, set, rows, 1)
			n.Gradient(w, g, set, rows[:1], 1)
			n.Evaluate(w, set)
			n.Guess(w, set.Row(0))
		}); count > 0 {
			t.Errorf("%+v: %v allocations", s, count)
		}
	}
}

func TestAFullBatchOfManyRowsNeedsLittleMemory(t *testing.T) {
	n, w, set := randomProblem(Shape{Inputs: 3, Hidden: []int{32}, Outputs: 3, Activation: "relu"}, 100_000)
	rows := everyRow(set)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	gradient(n, w, set, rows, 1)
	n.Evaluate(w, set)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("allocated %d bytes", used)
	}
}

func BenchmarkGradient(b *testing.B) {
	n, w, set := randomProblem(Shape{Inputs: 64, Hidden: []int{64, 32}, Outputs: 10, Activation: "relu", Init: "he"}, 1797)
	n.Init(w, 1)
	g, rows := make([]float64, n.Size()), everyRow(set)
	for b.Loop() {
		n.Gradient(w, g, set, rows, 1)
	}
	b.ReportMetric(float64(b.N*len(rows))/b.Elapsed().Seconds(), "examples/s")
}
