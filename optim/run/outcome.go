package run

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"descent/optim"
)

// Ending names how a run ended.
type Ending string

// The endings.
const (
	Running   Ending = ""
	Finished  Ending = "finished"
	Stopped   Ending = "stopped early" // the validation loss stopped improving
	Diverged  Ending = "diverged"
	Unbounded Ending = "fell without end"  // the surface has no bottom
	Undefined Ending = "left the function" // it stepped to where a typed function has no value
)

// Outcome says how and when a run ended, and the likely cause.
type Outcome struct {
	Kind  Ending
	Tick  int
	Unit  string // of Tick: "step" or "epoch"
	Cause string
}

// Failed reports whether the run ended with weights that are of no use.
func (o Outcome) Failed() bool {
	return o.Kind == Diverged || o.Kind == Unbounded || o.Kind == Undefined
}

func (o Outcome) String() string {
	if o.Cause == "" {
		return string(o.Kind)
	}
	return fmt.Sprintf("%s at %s %d: %s", o.Kind, o.Unit, o.Tick, o.Cause)
}

// A run stops when a weight passes farthest. Up to there, its numbers are still exact.
const farthest = 1e50

func escaped(w float64) bool { return !(math.Abs(w) <= farthest) }

func (r *Run) end(kind Ending, cause string) { r.Outcome = Outcome{kind, r.Tick, r.Unit, cause} }

// judge ends the run if this tick calls for it, and reports whether the tick's state is sound.
func (r *Run) judge() bool {
	if slices.ContainsFunc(r.W, escaped) || r.onSurface() && !optim.Finite(r.loss()) {
		r.fail()
		return false
	}
	if r.kept != nil && r.Updates%r.UpdatesPerEpoch == 0 {
		r.watchValidation()
	}
	if r.Tick == r.Ticks && r.Outcome.Kind == Running {
		r.end(Finished, "")
		if r.loss() > 1000*(math.Abs(r.firstLoss)+1) {
			r.end(Diverged, fmt.Sprintf("the loss grew from %s to %s; %s", optim.Short(r.firstLoss), optim.Short(r.loss()), r.likelyCause()))
		}
	}
	return true
}

func (r *Run) soundLoss() bool {
	if !optim.Finite(r.loss()) {
		r.fail()
		return false
	}
	return true
}

func (r *Run) fail() {
	if !r.onSurface() {
		r.end(Diverged, r.likelyCause())
		return
	}
	far := func(w []float64) bool { return math.Hypot(w[0], w[1]) > 1e6 }
	last := r.Surface.Value(r.previous[0], r.previous[1])
	switch {
	case last < -1e6*(math.Abs(r.firstLoss)+1):
		r.end(Unbounded, "the surface has no bottom in this direction, so the loss falls for ever")
	case r.Surface.Typed == nil || far(r.previous) || far(r.W):
		r.end(Diverged, r.likelyCause())
	case slices.ContainsFunc(r.W, escaped):
		r.end(Undefined, "the function has no slope where the gradient was taken; try another start")
	case strings.Contains(r.whyUndefined(r.W), "too large"):
		r.end(Diverged, r.likelyCause())
	default:
		r.end(Undefined, fmt.Sprintf("it has no value at (%s, %s): %s; try a smaller η",
			optim.Short(r.W[0]), optim.Short(r.W[1]), r.whyUndefined(r.W)))
	}
}

func (c *Config) whyUndefined(w []float64) string {
	if c.Surface.Typed != nil {
		if why := c.Surface.Typed.WhyUndefined(w[0], w[1]); why != "" {
			return why
		}
	}
	return "the number is too large"
}

func (r *Run) likelyCause() string {
	eta := r.Optimizer.Value("lr")
	_, heavy := r.Optimizer.Knob("alpha")
	limit, known := r.Limit()
	switch {
	case r.Optimizer.Method.Fragile != "":
		return r.Optimizer.Method.Fragile
	case heavy && r.Optimizer.Value("alpha") >= 1:
		return "α is 1 or more, so the velocity never fades"
	case known && eta > limit && !heavy:
		return fmt.Sprintf("η = %s is above the limit 2/c = %s, so each step overshoots more", optim.Short(eta), optim.Short(limit))
	case known && eta > limit:
		return fmt.Sprintf("η = %s is above this method's stability limit of %s", optim.Short(eta), optim.Short(limit))
	case r.onData() && r.Scale == "none" && floats.Norm(r.Split.Train.X, math.Inf(1)) > 10:
		return fmt.Sprintf("η = %s is too large for these unscaled features", optim.Short(eta))
	}
	return fmt.Sprintf("η = %s is too large for the steepest direction", optim.Short(eta))
}

// watchValidation is early stopping: it keeps the best weights, and ends the run when patience runs out.
func (r *Run) watchValidation() {
	if loss := r.score(validationRows).loss; loss < r.bestLoss {
		r.bestLoss, r.bestTick = loss, r.Tick
		copy(r.kept[copy(r.kept, r.W):], r.net.Statistics())
	}
	if (r.Tick-r.bestTick)*r.updatesPerTick() >= r.Patience*r.UpdatesPerEpoch {
		r.end(Stopped, fmt.Sprintf("the validation loss was lowest at %s %d, so those weights are kept", r.Unit, r.bestTick))
	}
}
