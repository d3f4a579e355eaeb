// Package run describes an experiment, and steps its runs.
//
// An Experiment is the flags of `descent run`, as data. Plans checks it and gives one Plan
// for each optimizer. A Plan starts a Run, which advances by one plain call and is a pure
// function of the description. A History records a run for a screen.
package run

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"descent/optim"
)

// Experiment is a problem and the optimizers that race on it. It holds only what was given,
// and is never changed in place, so a copy is safe. The zero value is SGD on the ravine.
type Experiment struct {
	shared  map[string]string
	entries []entry
}

// entry is one run: an optimizer, and the settings that it overrides for itself.
type entry struct {
	optimizer optim.Optimizer
	own       map[string]string
}

func parseEntry(text string) (entry, error) {
	parts := strings.Split(text, "@")
	optimizer, err := optim.ParseOptimizer(parts[0])
	if err != nil {
		return entry{}, err
	}
	own := map[string]string{}
	for _, part := range parts[1:] {
		key, value, _ := strings.Cut(part, "=")
		if _, err := FindSetting(key); err != nil {
			return entry{}, err
		}
		own[key] = value
	}
	return entry{optimizer, own}, nil
}

func (n entry) String() string {
	text := n.optimizer.String()
	for _, s := range Settings() {
		if value, given := n.own[s.Key]; given {
			text += "@" + s.Key + "=" + value
		}
	}
	return text
}

// Len is the number of runs.
func (e Experiment) Len() int { return len(e.runs()) }

func (e Experiment) runs() []entry {
	if len(e.entries) == 0 {
		sgd, _ := parseEntry("sgd")
		return []entry{sgd}
	}
	return e.entries
}

func (e Experiment) added(text string) (Experiment, error) {
	if len(e.entries) == MaxRuns {
		return e, fmt.Errorf("a race has at most %d runs", MaxRuns)
	}
	n, err := parseEntry(text)
	e.entries = append(slices.Clip(e.entries), n)
	return e, err
}

// values are the settings in force for one entry. Its own length replaces the shared one.
func (e Experiment) values(n entry) map[string]string {
	values := map[string]string{}
	maps.Copy(values, e.shared)
	if hasAny(n.own, lengthKeys) {
		dropAll(values, lengthKeys)
	}
	maps.Copy(values, n.own)
	return values
}

var (
	problemKeys = []string{"surface", "gradients", "data"}
	lengthKeys  = []string{"steps", "epochs"}
)

func hasAny(values map[string]string, keys []string) bool { return len(among(values, keys)) > 0 }

func among(values map[string]string, keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		_, given := values[key]
		return !given
	})
}

func dropAll(values map[string]string, keys []string) {
	for _, key := range keys {
		delete(values, key)
	}
}

// Configs types each run's settings. It reads no data, so the defaults that depend on it are still unset.
func (e Experiment) Configs() ([]*Config, error) {
	var configs []*Config
	for _, n := range e.runs() {
		values := e.values(n)
		for _, keys := range [][]string{problemKeys, lengthKeys} {
			if given := among(values, keys); len(given) > 1 {
				return nil, fmt.Errorf("give --%s or --%s, not both", given[0], given[1])
			}
		}
		c, err := newConfig(n.optimizer, values)
		if err != nil {
			return nil, err
		}
		if !hasAny(values, lengthKeys) {
			c.setUsualLength()
		}
		configs = append(configs, c)
	}
	return configs, nil
}

func (c *Config) setUsualLength() {
	switch c.Problem {
	case OnSurface:
		c.Steps = c.Surface.Steps
	case OnScript:
		c.Steps = 100
	case OnData:
		c.Epochs = 20
	}
}

// check refuses what has no meaning, as far as that shows without the data.
func (e Experiment) check() error {
	configs, err := e.Configs()
	if err != nil {
		return err
	}
	return e.checkConfigs(configs)
}

func (e Experiment) checkConfigs(configs []*Config) error {
	for _, c := range configs {
		if c.Problem != configs[0].Problem {
			return errors.New("all runs of a race need the same kind of problem")
		}
		if err := c.checkMethod(); err != nil {
			return err
		}
	}
	for _, s := range Settings() {
		if _, given := e.shared[s.Key]; given && !s.means(configs...) {
			return s.misplaced()
		}
		for i, n := range e.runs() {
			switch value, given := n.own[s.Key]; {
			case !given:
			case s.Shared:
				return fmt.Errorf("all runs share --%s, so it cannot follow @", s.Key)
			case strings.Contains(value, "@"):
				return fmt.Errorf("a run's own %s cannot hold @", s.Key)
			case !s.means(configs[i]):
				return s.misplaced()
			}
		}
	}
	return nil
}

// means reports whether the setting applies to one of the runs, or only repeats its default.
func (s *Setting) means(configs ...*Config) bool {
	return slices.ContainsFunc(configs, func(c *Config) bool { return s.appliesTo(c) || s.get(c) == s.usual(c) })
}

func (s *Setting) misplaced() error {
	return fmt.Errorf("--%s has no meaning here: it is for %s", s.Key, s.Where)
}

func (c *Config) checkMethod() error {
	switch name := c.Optimizer.Name; {
	case c.oneByOne() && !c.onData():
		return fmt.Errorf("%s learns from single examples of a linear model, so it needs --data (try breast-cancer), not a surface", name)
	case c.oneByOne() && c.network():
		return fmt.Errorf("%s needs --model linear: it relies on each example's gradient lying along x, and a network's does not", name)
	case c.network() && c.BatchNorm && c.Batch == 1:
		return errors.New("batch normalization needs a batch of at least 2: one example has no spread")
	case c.Batch == fullBatch && c.Noise > 0:
		return errors.New("--noise has no full batch: give --batch a number, or --noise 0")
	case c.Holdout+c.Test >= 1:
		return errors.New("--holdout and --test leave no rows to train on")
	}
	return nil
}
