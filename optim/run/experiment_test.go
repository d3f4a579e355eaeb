package run

import (
	"slices"
	"strings"
	"testing"

	"descent/optim"
)

func TestRefusalsNameTheCause(t *testing.T) {
	for flags, want := range map[string]string{
		"--optimizer adom":               "choose from sgd, momentum",
		"--optimizer adam:beta1=1":       "beta1 must be a number from 0 to below 1",
		"--optimizer sgd:lr=-1":          "lr must be",
		"--optimizer sgd:lr=NaN":         "lr must be",
		"--optimizer sgd:lr=0,05":        "decimals take a point",
		"--optimizer sgd:alpha=1":        "choose from lr",
		"--optimizer sgd@data=digits":    "all runs share --data",
		"--surface ravin":                "choose from bowl, ravine",
		"--surface 'ln(x)' --start=-1,1": "no value at the start",
		"--surface bowl --data digits":   "not both",
		"--optimizer sgd --schedule step --optimizer adam --schedule cosine":        "write --optimizer NAME@schedule=VALUE",
		"--data four-examples --holdout 0.1 --patience 2":                           "raise --holdout",
		"--data four-examples --test 0.1":                                           "raise --test",
		"--holdout 0.5 --weight h --data " + writeTable(t, "x,h,y\n1,0,2\n2,1,1\n"): "every weight is 0",
		"--start 1":                                                "two numbers",
		"--steps 1.5":                                              "whole number",
		"--batch 8":                                                "--batch has no meaning here",
		"--schedule cosine:period=0":                               "period must be",
		"--optimizer sag":                                          "needs --data",
		"--data ridge --optimizer sdca":                            "needs an L2 penalty",
		"--data ridge --optimizer sag --batch 8":                   "--batch has no meaning here",
		"--data ridge --optimizer ng --l2 1":                       "takes no penalty",
		"--data ridge-signs --loss hinge --optimizer sag":          "bounded curvature",
		"--data digits --model mlp:8 --optimizer importance":       "needs --model linear",
		"--data digits --optimizer sag":                            "two classes or a regression",
		"--data digits --loss logistic":                            "the label has 10",
		"--data digits --model mlp:4096,4096":                      "more than the limit",
		"--data digits --model mlp:4096 --batch-norm --batch 2000": "--batch of at most 1201",
		"--data digits --holdout 0.5 --test 0.5":                   "no rows to train on",
		strings.Repeat("--optimizer sgd ", 9):                      "at most 8 runs",
	} {
		e, err := Parse(flags)
		if err == nil {
			_, err = e.Plans()
		}
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v; want one line with %q", flags, err, want)
		}
	}
}

func TestASwitchTakesAValueOrNone(t *testing.T) {
	for flags, want := range map[string]bool{
		"--batch-norm": true, "--batch-norm --epochs 1": true, "--batch-norm on": true, "--batch-norm off": false, "--batch-norm=off": false,
	} {
		command := mustParse(t, "--data ridge --model mlp:2 "+flags).Command()
		if got := mustPlan(t, command).BatchNorm; got != want {
			t.Errorf("%s: %v", flags, got)
		}
	}
}

func TestWithTurnsOneKnob(t *testing.T) {
	const race = "--surface regression --batch 4 --optimizer sgd@batch=1@name=drop --optimizer momentum"
	for _, c := range []struct{ from, where, value, want string }{
		{race, "lr", "0.2", "--surface regression --batch 4 --optimizer sgd:lr=0.2@batch=1@name=drop --optimizer momentum:lr=0.2"},
		{race, "drop.batch", "2", "--surface regression --batch 4 --optimizer sgd@batch=2@name=drop --optimizer momentum"},
		{race, "2.optimizer", "adam", "--surface regression --batch 4 --optimizer sgd@batch=1@name=drop --optimizer adam"},
		{race, "surface", "x^2 + y^2", "--surface 'x^2 + y^2' --optimizer sgd@name=drop --optimizer momentum"},
		{"--schedule cosine", "schedule.warmup", "5", "--schedule cosine:warmup=5 --optimizer sgd"},
		{"--start=-1,2 --steps 5", "data", "digits", "--data digits --optimizer sgd"},
		{"--data digits --epochs 3", "steps", "7", "--data digits --steps 7 --optimizer sgd"},
	} {
		before := mustParse(t, c.from)
		command := before.Command()
		after, err := before.With(c.where, c.value)
		if err != nil || after.Command() != "descent run "+c.want || before.Command() != command {
			t.Errorf("%s = %s: %s, %v; want %s", c.where, c.value, after.Command(), err, c.want)
		}
	}
}

func TestAPinnedRunIgnoresSharedSettings(t *testing.T) {
	for _, flags := range []string{"--surface regression --optimizer adam:lr=0.1", "--data digits --model mlp:8 --epochs 1 --optimizer adam"} {
		e, err := mustParse(t, flags).Pin(0, "pinned")
		for _, turn := range [][2]string{{"batch", "7"}, {"seed", "5"}, {"schedule", "cosine"}, {"1.lr", "0.01"}} {
			if err == nil {
				e, err = e.With(turn[0], turn[1])
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		plans, _ := mustParse(t, e.Command()).Plans()
		got, _, _ := plans[1].Table(t.Context(), "loss")
		if !slices.Equal(got[0], column(t, flags, "loss")) {
			t.Errorf("the pinned run moved: %s", e.Command())
		}
	}
}

func TestEveryControlTakesItsOwnValueAndSteps(t *testing.T) {
	for _, flags := range []string{"--optimizer adamw --schedule step", "--surface regression --optimizer nesterov-slide", "--data ridge --optimizer sag", "--gradients 1"} {
		for _, control := range mustPlan(t, flags).Controls() {
			if _, err := mustParse(t, flags).With(control.Address, control.Value); err != nil {
				t.Errorf("%s: %s: %v", flags, control.Address, err)
			}
			if control.Range != nil && control.Turned(1) == control.Value && control.Turned(-1) == control.Value {
				t.Errorf("%s: %s does not turn", flags, control.Address)
			}
		}
	}
}

func TestSuggestedRatesMakeProgressOnEverySurface(t *testing.T) {
	surfaces, _ := FindSetting("surface")
	for _, name := range surfaces.Choices {
		for _, method := range optim.Methods() {
			if method.Suggest == nil || method.OnExample != nil {
				continue
			}
			flags := "--surface " + name + " --optimizer " + mustPlan(t, "--surface "+name).Suggested(method)
			if losses := column(t, flags, "loss"); !(losses[len(losses)-1] < losses[0]) || finish(t, flags).Outcome.Kind == Diverged {
				t.Errorf("%s: from %v to %v", flags, losses[0], losses[len(losses)-1])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("--surface '5y^2+x' --start=-4,1 --schedule cosine:period=9,warmup=2 --optimizer adam:lr=0.1,bias-correction=off@name=a")
	f.Add("--gradients 0.1x9,-0.9 --optimizer rprop-lecture --optimizer sgd@gradients=3")
	f.Add("--data digits --model mlp:4,2 --batch-norm --batch full --units 1,2")
	f.Fuzz(func(t *testing.T, flags string) {
		e, err := Parse(flags)
		if err != nil {
			return
		}
		again, err := Parse(e.Command())
		if err != nil || again.Command() != e.Command() {
			t.Errorf("%s does not read back: %s, %v", e.Command(), again.Command(), err)
		}
	})
}
