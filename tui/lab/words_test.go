package lab

import (
	"strings"
	"testing"

	"descent/optim/run"
)

// withoutFlags knows phrases of the kernel's messages, so it must change when they do.
func TestTheKernelsAdviceIsRewordedForTheLab(t *testing.T) {
	for flags, want := range map[string]string{
		"--data ridge --optimizer sdca":              "set l2 in the Model tab to 0.01",
		"--data ridge --model mlp:2 --optimizer sag": "needs a linear model",
		"--data digits --optimizer sag":              "try breast-cancer, or the squared loss",
	} {
		e, err := run.Parse(flags)
		if err == nil {
			_, err = e.Plans()
		}
		if err == nil || !strings.Contains(withoutFlags(err.Error()), want) {
			t.Errorf("%s: %v; want it reworded with %q", flags, err, want)
		}
	}
}
