package run

import (
	"math"
	"strings"
	"testing"
)

func TestEndings(t *testing.T) {
	tiny := "--data " + writeTable(t, "x,y\n1,1e-6\n2,3e-6\n3,2e-6\n4,5e-6\n") + " --holdout 0 "
	for flags, want := range map[string]Ending{
		// The ravine's limit is 2/10. Just above it, the loss is far from overflowing when the run ends.
		"--optimizer sgd:lr=0.199":                                      Finished,
		"--optimizer sgd:lr=0.2 --start 0,1":                            Finished,
		"--optimizer sgd:lr=0.201":                                      Diverged,
		"--optimizer sgd:lr=0.21 --steps 30":                            Diverged,
		"--optimizer sgd:lr=0.22 --steps 50 --start 1e-8,1e-8":          Diverged,
		"--optimizer momentum:lr=0.05,alpha=1.05":                       Diverged,
		"--optimizer sgd:lr=1.02 --surface x^2+y^2+1e6 --start 1,1":     Diverged,
		"--optimizer sgd:lr=1.001 --surface x^2+y^2-1e6 --start 1,1":    Diverged,
		"--optimizer sgd:lr=0.3 --schedule cosine --steps 200":          Finished, // it recovers as η falls
		"--optimizer sgd:lr=0.1 --noise 1000 --start 0,0":               Finished, // a wide noise ball
		"--optimizer sgd:lr=0.1 --surface saddle --steps 300":           Unbounded,
		"--optimizer sgd:lr=0.1 --surface '(x-2000)^2-4e6+y^2'":         Finished,
		tiny + "--optimizer sgd:lr=1.99":                                Finished, // standardized, so c = 1
		tiny + "--optimizer sgd:lr=2.01":                                Diverged,
		tiny + "--optimizer sgd:lr=2.01 --log-every 100":                Diverged,
		tiny + "--optimizer sgd:lr=2 --batch 1 --epochs 3":              Diverged,
		"--data breast-cancer --loss exponential --optimizer sgd:lr=10": Diverged,
	} {
		if _, outcome, err := mustPlan(t, flags).Table(t.Context()); err != nil || outcome.Kind != want {
			t.Errorf("%s: %v, %v; want %s", flags, outcome, err, want)
		}
	}
}

func TestAStepByHandIsExact(t *testing.T) {
	near(t, "1 − 0.1·10", final(t, "--optimizer sgd:lr=0.1 --steps 1", "w2"), 0, 0)
}

func TestUnitsAreBlamedOnlyWhereTheyMatter(t *testing.T) {
	for optimizer, blamed := range map[string]bool{"sgd:lr=0.01": true, "ng:lr=1000": false} {
		outcome := finish(t, "--data stream --units 1000 --scale none --optimizer "+optimizer).Outcome
		if outcome.Kind != Diverged || strings.Contains(outcome.Cause, "unscaled") != blamed {
			t.Errorf("%s: %v", optimizer, outcome)
		}
	}
}

func TestCorrectedMomentsStartAtTheFirstUpdate(t *testing.T) {
	got := column(t, "--gradients 3 --steps 1 --optimizer adam", "m̂")
	if !math.IsNaN(got[0]) {
		t.Errorf("m̂ is %v before any gradient", got[0])
	}
	near(t, "first m̂", got[1], 3, 1e-12)
}
