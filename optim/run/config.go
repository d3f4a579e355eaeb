package run

import (
	"descent/optim"
	"descent/optim/surface"
)

// Problem is the kind of thing that a run minimizes.
type Problem int

// The kinds of problem.
const (
	OnSurface Problem = iota // two weights
	OnScript                 // one weight, with its gradients given in advance
	OnData                   // a model of a data set
)

// The orders in which examples are drawn.
const (
	Shuffled = "shuffle" // each example once an epoch, in a new order
	Random   = "random"  // with replacement
	Sorted   = "sorted"  // by label
	AsFiled  = "file"
)

const (
	softmax   = "softmax"
	fullBatch = 1 << 30
)

// Config is one run's settings, typed, with the defaults filled in.
type Config struct {
	Name      string
	Optimizer optim.Optimizer
	Schedule  optim.Schedule

	Problem Problem
	Surface *surface.Surface
	StartAt surface.Point
	Noise   float64
	Script  []float64

	Data, Label, Weight string
	Ignore              string
	Holdout, Test       float64
	Scale               string
	Units               []float64
	Intercept           bool
	Copies              float64

	Hidden           []int
	Activation, Init string
	BatchNorm        bool
	Dropout          float64
	Loss             string
	Tau, L2, L1      float64

	Batch    int
	Order    string
	Steps    int // the length is in Steps or in Epochs; the other is 0
	Epochs   int
	Patience int
	Target   float64
	LogEvery int
	Seed     int

	scriptText string
}

func (c *Config) onSurface() bool { return c.Problem == OnSurface }
func (c *Config) onData() bool    { return c.Problem == OnData }
func (c *Config) sampled() bool   { return c.onSurface() && c.Surface.Examples != nil }
func (c *Config) network() bool   { return c.onData() && len(c.Hidden) > 0 }
func (c *Config) oneByOne() bool  { return c.Optimizer.Method.OnExample != nil }

// A network has biases in place of the constant feature.
func (c *Config) hasIntercept() bool { return c.Intercept && !c.network() }

// HasExamples reports whether the run draws batches from a finite set.
func (c *Config) HasExamples() bool { return c.onData() || c.sampled() }

// IsRandom reports whether the seed can change the run.
func (c *Config) IsRandom() bool { return c.HasExamples() || c.Noise > 0 }

// newConfig types an entry's settings. It reads no data.
func newConfig(optimizer optim.Optimizer, values map[string]string) (*Config, error) {
	c := &Config{Optimizer: optimizer}
	for _, s := range Settings() {
		text, given := values[s.Key]
		if !given {
			text = s.usual(c)
		}
		if text == "" && !given {
			continue
		}
		if err := s.apply(c, text); err != nil {
			return nil, err
		}
	}
	return c, nil
}
