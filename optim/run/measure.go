package run

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"descent/optim"
	"descent/optim/surface"
)

// Measure is a number that can be read off a run. It is NaN where it does not apply.
type Measure struct {
	Name  string
	Title string // for an axis
	read  func(*Run) float64
}

var nan = math.NaN()

var measures = []Measure{
	{"step", "step", clock("step")},
	{"epoch", "epoch", clock("epoch")},
	{"examples", "examples processed", clock("examples")},
	{"copies", "importance spent", clock("copies")},
	{"batch", "size of the batch", afterUpdate((*Run).lastBatchSize)},
	{"loss", "loss", (*Run).loss},
	{"gap", "loss above the minimum", (*Run).gap},
	{"distance", "distance to the minimum", (*Run).distance},
	{"lr", "learning rate", afterUpdate((*Run).learningRate)},
	{"grad", "gradient norm", afterUpdate(func(r *Run) float64 { return floats.Norm(r.gradient(), 2) })},
	{"move", "step length", afterUpdate(func(r *Run) float64 { return floats.Distance(r.W, r.previous, 2) })},
	{"accuracy", "training accuracy", func(r *Run) float64 { return r.score(trainingRows).accuracy }},
	{"train_loss", "training loss, no penalty", func(r *Run) float64 { return r.score(trainingRows).loss }},
	{"val_loss", "validation loss", func(r *Run) float64 { return r.score(validationRows).loss }},
	{"val_accuracy", "validation accuracy", func(r *Run) float64 { return r.score(validationRows).accuracy }},
	{"test_loss", "test loss", func(r *Run) float64 { return r.score(testRows).loss }},
	{"test_accuracy", "test accuracy", func(r *Run) float64 { return r.score(testRows).accuracy }},
	{"best_epoch", "epoch of the kept weights", (*Run).bestEpoch},
	{"norm", "size of the weights", func(r *Run) float64 { return floats.Norm(r.W, 2) }},
	{"zeros", "weights at exactly 0", func(r *Run) float64 { return float64(floats.Count(func(w float64) bool { return w == 0 }, r.W)) }},
	{"spread", "measured noise", func(r *Run) float64 { return r.Cloud(cloudSize).Spread }},
	{"spread_theory", "σ/√M", func(r *Run) float64 { return r.Cloud(0).Theory }},
}

// numbered measures take a weight's or a layer's number, from 1: w2, move1, layer3.
var numbered = []struct {
	name, title string
	read        func(r *Run, i int) float64
}{
	{"w", "w%s", func(r *Run, i int) float64 { return element(r.W, i) }},
	{"g", "gradient of w%s", func(r *Run, i int) float64 { return element(r.gradient(), i) }},
	{"move", "step length of w%s", func(r *Run, i int) float64 { return math.Abs(r.change(i)) }},
	{"change", "change of w%s", (*Run).change},
	{"layer", "gradient size in layer %s", (*Run).layerGradient},
}

// Measures lists the measures that have a fixed name. FindMeasure knows more.
func Measures() []Measure { return slices.Clone(measures) }

// FindMeasure also takes w, g, move, change or layer with a number from 1 (w2, move1, layer3),
// and a symbol of a rule's formula, for weight 1 or the weight in brackets (m̂, v[2]).
func FindMeasure(name string) (Measure, error) {
	var names []string
	for _, m := range measures {
		if m.Name == name {
			return m, nil
		}
		names = append(names, m.Name)
	}
	for _, m := range numbered {
		digits, found := strings.CutPrefix(name, m.name)
		if n, err := strconv.Atoi(digits); found && err == nil && n > 0 {
			if m.name != "layer" {
				digits = optim.Subscript(digits)
			}
			return Measure{name, fmt.Sprintf(m.title, digits), func(r *Run) float64 { return m.read(r, n-1) }}, nil
		}
		names = append(names, m.name+"1")
	}
	symbol, index, indexed := strings.Cut(strings.TrimSuffix(name, "]"), "[")
	n, err := strconv.Atoi(index)
	if !indexed {
		n, err = 1, nil
	}
	if err != nil || n < 1 || !isSymbol(symbol) {
		return Measure{}, optim.Unknown("measure", name, append(names, "a symbol of the rule"))
	}
	return Measure{name, name, func(r *Run) float64 { return r.term(symbol, n-1) }}, nil
}

func isSymbol(symbol string) bool {
	return symbol == "p" || slices.ContainsFunc(optim.Methods(), func(m *optim.Method) bool {
		return slices.ContainsFunc(m.Formula, func(line string) bool { return strings.HasPrefix(line, symbol+" ← ") })
	})
}

func findMeasures(names []string) ([]Measure, error) {
	found := make([]Measure, len(names))
	for i, name := range names {
		var err error
		if found[i], err = FindMeasure(name); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// Read gives the measure's value at the run's current tick.
func (m Measure) Read(r *Run) float64 { return m.read(r) }

// Table runs the plan to its end, and gives one column for each measure, with a row for each logged tick.
func (p *Plan) Table(ctx context.Context, names ...string) (columns [][]float64, outcome Outcome, err error) {
	wanted, err := findMeasures(names)
	if err != nil {
		return nil, outcome, err
	}
	r := p.Start()
	columns = make([][]float64, len(wanted))
	err = r.Walk(ctx, func() {
		for i, m := range wanted {
			columns[i] = append(columns[i], m.read(r))
		}
	})
	return columns, r.Outcome, err
}

func clock(name string) func(*Run) float64 {
	return func(r *Run) float64 { return r.timeAfter(name, r.Updates) }
}

func afterUpdate(read func(*Run) float64) func(*Run) float64 {
	return func(r *Run) float64 {
		if r.Updates == 0 {
			return nan
		}
		return read(r)
	}
}

func element(values []float64, i int) float64 {
	if i >= len(values) {
		return nan
	}
	return values[i]
}

func (r *Run) loss() float64 {
	switch r.Problem {
	case OnSurface:
		return r.surfaceAt(r.W).value
	case OnData:
		return r.score(trainingRows).loss + r.objective.penalty(r.W, r.net.Layers())
	}
	return nan
}

func (r *Run) gap() float64 {
	switch {
	case r.sampled(): // exact, where a subtraction would lose the last digits
		return r.distance() * r.distance() / 2
	case r.onSurface():
		return r.loss() - r.Surface.Lowest()
	case r.onData() && r.objective.optimum() != nil:
		return r.objective.gap(r.W, r.loss())
	}
	return nan
}

func (r *Run) distance() float64 {
	switch {
	case r.onSurface():
		return r.Surface.Distance(surface.Point(r.W))
	case r.onData() && r.objective.optimum() != nil:
		return floats.Distance(r.W, r.objective.optimum().w, 2)
	}
	return nan
}

func (r *Run) learningRate() float64 {
	if !r.Optimizer.Has("lr") {
		return nan
	}
	return r.Eta
}

func (r *Run) lastBatchSize() float64 {
	if r.sampler == nil {
		return float64(r.Batch)
	}
	return float64(len(r.sampler.batch(r.Updates - 1)))
}

func (r *Run) bestEpoch() float64 {
	if r.kept == nil {
		return nan
	}
	return float64(r.bestTick * r.updatesPerTick() / r.UpdatesPerEpoch)
}

// gradient is that of the last update's batch. A single-example rule keeps none, so it is worked out here.
func (r *Run) gradient() []float64 {
	switch {
	case r.Updates == 0:
		return nil
	case r.G != nil:
		return r.G
	}
	g := make([]float64, len(r.W))
	r.net.Gradient(r.previous, g, r.Split.Train, r.sampler.batch(r.Updates-1), 0)
	return g
}

func (r *Run) change(i int) float64 {
	if r.Updates == 0 {
		return nan
	}
	return element(r.W, i) - element(r.previous, i)
}

// layerGradient is the root mean square of the last gradient over one layer's weights.
func (r *Run) layerGradient(i int) float64 {
	if r.Updates == 0 || i >= r.Layers() {
		return nan
	}
	span := r.net.Layers()[i]
	return floats.Norm(r.gradient()[span.From:span.To], 2) / math.Sqrt(float64(span.To-span.From))
}

// Layers is the number of weight matrices in the model, or 0 where there is no model.
func (p *Plan) Layers() int {
	if !p.onData() {
		return 0
	}
	return len(p.Hidden) + 1
}

func (r *Run) term(symbol string, i int) float64 {
	switch symbol {
	case "w":
		return element(r.W, i)
	case "g":
		return element(r.gradient(), i)
	}
	if r.Updates == 0 && strings.HasSuffix(symbol, "\u0302") { // a bias-corrected m̂ or v̂ is 0/0 there
		return nan
	}
	for _, term := range r.state.Terms {
		if term.Symbol == symbol {
			return element(term.Values, i)
		}
	}
	return nan
}
