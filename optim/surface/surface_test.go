package surface

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/diff/fd"

	"descent/optim/formula"
)

func agree(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance*(1+math.Abs(b)) }

func eachSurface(t *testing.T, test func(t *testing.T, s *Surface, p Point)) {
	for _, listed := range Builtins() {
		t.Run(listed.Name, func(t *testing.T) {
			s, err := Open(listed.Name)
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(1, 2))
			for range 50 {
				var p Point
				for i := range p {
					p[i] = s.View.Min[i] + random.Float64()*(s.View.Max[i]-s.View.Min[i])
				}
				test(t, s, p)
			}
		})
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	eachSurface(t, func(t *testing.T, s *Surface, p Point) {
		want := fd.Gradient(nil, func(w []float64) float64 { return s.Value(w[0], w[1]) }, p[:], &fd.Settings{Formula: fd.Central})
		if _, d1, d2 := s.Eval(p[0], p[1]); !agree(d1, want[0], 1e-6) || !agree(d2, want[1], 1e-6) {
			t.Errorf("at %v: (%v, %v), want %v", p, d1, d2, want)
		}
	})
}

func TestValuesMatchTheShownFormula(t *testing.T) {
	eachSurface(t, func(t *testing.T, s *Surface, p Point) {
		var want float64
		if e := s.Examples; e != nil {
			for n, x := range e.X {
				residual := p[0]*x + p[1] - e.Y[n]
				want += residual * residual / 2 / float64(len(e.X))
			}
		} else {
			f, err := formula.Parse(s.Formula)
			if err != nil {
				t.Fatal(err)
			}
			want = f.Value(p[0], p[1])
		}
		if got := s.Value(p[0], p[1]); !agree(got, want, 1e-11) {
			t.Errorf("at %v: %v, want %v", p, got, want)
		}
	})
}

func TestMinimaAreFlatAndLowest(t *testing.T) {
	eachSurface(t, func(t *testing.T, s *Surface, p Point) {
		for _, m := range s.Minima {
			if e, d1, d2 := s.Eval(m[0], m[1]); math.Hypot(d1, d2) > 1e-9 || e > s.Value(p[0], p[1]) {
				t.Errorf("%v is no minimum", m)
			}
		}
	})
}

func TestCurvatureIsTheSteepestDirection(t *testing.T) {
	for name, want := range map[string]float64{"bowl": 1, "ravine": 10, "tilted-ravine": 10, "regression": 1} {
		if s, _ := Open(name); s.Curvature(s.Start) != want {
			t.Errorf("%s: %v, want %v", name, s.Curvature(s.Start), want)
		}
	}
}
