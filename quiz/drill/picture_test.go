package drill

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func last(values []float64) float64 { return values[len(values)-1] }

// turns counts how often a series changes direction.
func turns(values []float64) (count int) {
	for i := 2; i < len(values); i++ {
		if (values[i]-values[i-1])*(values[i-1]-values[i-2]) < -1e-20 {
			count++
		}
	}
	return count
}

// Each reader does what the student does: it names the case from the run's shape alone.
var readers = map[string]func(read func(measure string) []float64) int{
	"which-batches": func(read func(string) []float64) int {
		w2 := read("w2")[100:]
		return first(floats.Max(w2)-floats.Min(w2) < 0.01, turns(w2) > 40, floats.Max(w2)-floats.Min(w2) > 0.6)
	},
	"which-schedule": func(read func(string) []float64) int {
		lr := read("lr")
		early, late := math.Log(lr[1]/lr[11]), math.Log(lr[89]/lr[99])
		return first(early == 0, math.Abs(early-late) < 1e-9, early > 5*late, late > 5*early)
	},
	"what-is-wrong": func(read func(string) []float64) int {
		gap := read("gap")
		return first(last(gap) > 20*gap[0], last(gap) > gap[0]/2, turns(gap[50:]) > 20 && floats.Max(gap[50:]) < gap[0]/10)
	},
	"ravine-path": func(read func(string) []float64) int {
		passes := floats.Max(read("w1")) > 0.5
		return first(turns(read("w2")) == 0, turns(read("w2")) > 60 && !passes, passes)
	},
	"step-lengths": func(read func(string) []float64) int {
		move := read("move")[1:]
		return first(last(move) > 4, last(move) < 0.2, move[0] > 3 && last(move) < 1.1, floats.Max(move)-floats.Min(move) < 1e-6)
	},
	"learning-curves": func(read func(string) []float64) int {
		train, val := read("train_loss"), read("val_loss")
		return first(last(train) < 0.05 && last(val) > floats.Min(val)+0.4, last(train) > 1.5, last(val) < 0.3)
	},
	"convergence": func(read func(string) []float64) int {
		gap := read("gap")
		return first(turns(gap) > 10 && last(gap) > 1e-4, turns(gap) == 0 && last(gap) > 1e-5, last(gap) < 1e-10*gap[0])
	},
}

func first(holds ...bool) int { return slices.Index(holds, true) }

func TestEveryPictureShowsItsCase(t *testing.T) {
	for _, p := range pictures() {
		for want, c := range p.cases {
			for _, variant := range c.variants {
				for seed := 1; seed <= seeds; seed++ {
					flags := p.flags(variant, seed)
					got := readers[p.id](func(measure string) []float64 {
						columns, _, _ := plan(flags).Table(t.Context(), measure)
						return columns[0]
					})
					if got != want {
						t.Errorf("%s looks like case %d, not %q", flags, got, c.name)
					}
				}
			}
		}
		question := p.ask(1)
		if err := question.Scene.Validate(); err != nil {
			t.Errorf("%s: %v", p.id, err)
		}
	}
}

func TestCasesOfAChartShareOneAxis(t *testing.T) {
	for _, p := range pictures() {
		if p.panel.Measures != nil && p.panel.Range == nil {
			t.Errorf("%s fits its axis to each case, so a flat curve fills the chart", p.id)
		}
	}
}
