package formula

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats/scalar"
)

const rosenbrock = "(1-x)^2 + 100*(y-x^2)^2"

func mustParse(t testing.TB, text string) *Formula {
	t.Helper()
	f, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return f
}

func TestReadsWhatStudentsWrite(t *testing.T) {
	x, y := 1.5, -0.7
	sin, cos, exp := math.Sin, math.Cos, math.Exp
	for text, want := range map[string]float64{
		"0.1x^2+5y^2": 0.1*x*x + 5*y*y, "2xy": 2 * x * y, "x**2": x * x, "x² + y³": x*x + y*y*y, "x⁻¹": 1 / x,
		"w₁² − w₂": x*x - y, "w1w2": x * y, "w_1 * w_{2}": x * y, "2×x·y ÷ 4": x * y / 2, "-x^2": -x * x, "-x²": -x * x,
		"2^-x": math.Pow(2, -x), "2^3^2": 512, "1e-3x": x / 1000, "2e^x": 2 * exp(x), "2e-x": 2*math.E - x, "1E2": 100,
		"sin x": sin(x), "sinx": sin(x), "sin 2x cos y": sin(2*x) * cos(y), "sin x^2": sin(x * x), "sin x + y": sin(x) + y,
		"sin(x)^2": sin(x) * sin(x), "sin²x": sin(x) * sin(x), "cos^2(y)": cos(y) * cos(y), "sin(x)y": sin(x) * y,
		"e^x": exp(x), "e^-x^2": exp(-x * x), "e^(x)y": exp(x) * y, "e^x sin y": exp(x) * sin(y), "xexp(y)": x * exp(y),
		"|y|": -y, "|x||y|": -x * y, "||y|-1|": 1 + y, "2|y|": -2 * y, "|x(|y|-1)|": x * (1 + y), "ln|y|": math.Log(-y),
		"√x": math.Sqrt(x), "2√(x+1)": 2 * math.Sqrt(x+1), "SIN(X) + Y": sin(x) + y, "E = x": x, "f(x,y) = xy": x * y,
		"L(w₁, w₂) = w₂": y, "z=x": x, "2pi x": 2 * math.Pi * x, "cos(2πx)": cos(2 * math.Pi * x), "(x+1)(y-1)": (x + 1) * (y - 1),
		"1/2x^2": x * x / 2, "1/2 (x+y)": (x + y) / 2, "½x²": x * x / 2, "x^2y": x * x * y, "x^2/4+y": x*x/4 + y, "10^-3x": x / 1000,
		"0,5x": x / 2, "max(0,5)": 5, "min(x, y)": y, "pow(y,2)": y * y, "x - -y": x + y, "x-y-1": x - y - 1, "x/y/2": x / y / 2,
		"[x+{y}]^2": (x + y) * (x + y), "x^{2}": x * x, "𝑥 + 𝑦": x + y, "х*у": x * y, "log(x)": math.Log(x), "log10(100)": 2,
		"sinh x": math.Sinh(x), ".5x": x / 2, "relu(y)": 0, "x\u00a0+\n1": x + 1, "y^(1+1)": y * y,
	} {
		if got := mustParse(t, text).Value(x, y); !scalar.EqualWithinAbsOrRel(got, want, 1e-14, 1e-14) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestErrorsPointAtTheirPlace(t *testing.T) {
	for _, c := range []struct {
		text     string
		position int
		cause    string
	}{
		{"", 1, "missing"}, {"x +", 4, "missing"}, {"x² + * y", 6, `found "*"`}, {"2(x+1", 2, "never closed"},
		{"x+1)", 4, "no partner"}, {"(x]", 3, "no partner"}, {"|x", 1, "never closed"}, {"x + z", 5, `"z"`},
		{"1 + erf(x)", 5, `"erf"`}, {"w3", 1, `"w3"`}, {"x2+y2", 2, "sign is missing"}, {"2 3", 3, "sign is missing"},
		{"1/xy", 4, "brackets"}, {"x/2y", 4, "brackets"}, {"e^2x", 4, "brackets"}, {"2^xy", 4, "brackets"}, {"1,000x", 1, "thousands"},
		{"y = x^2", 3, "equation"}, {"x^2+y^2=1", 8, "equation"}, {"sin^-1 x", 4, "asin"}, {"sin2(x)", 4, "brackets"},
		{"max(x)", 6, "second value"}, {"sin(x, y)", 6, `","`}, {"1e999", 1, "too large"}, {"x\x1b[2J", 2, `"\x1b"`}, {"eˣ", 1, "unknown"},
		{strings.Repeat("x+", MaxLength), MaxLength + 1, "limit"},
		{strings.Repeat("(", 500) + "x", MaxNesting + 2, "limit"},
	} {
		_, err := Parse(c.text)
		var fault *Error
		if !errors.As(err, &fault) || fault.Position != c.position || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%.20q: %v; want %q at %d", c.text, err, c.cause, c.position)
		}
	}
	mustParse(t, strings.Repeat("(", MaxNesting)+"x"+strings.Repeat(")", MaxNesting))
}

func TestExactPoints(t *testing.T) {
	for _, c := range []struct {
		text string
		x, y float64
		want [3]float64
	}{
		{rosenbrock, 1, 1, [3]float64{0, 0, 0}},
		{rosenbrock, -1, 2, [3]float64{104, 396, 200}},
		{"x^3 + y^-2", -2, -2, [3]float64{-7.75, 12, 0.25}},
		{"x^10 + y^0", -2, 0, [3]float64{1025, -5120, 0}},
		{"sqrt(x^2+y^2) + |x|", 0, 0, [3]float64{0, 0, 0}},
	} {
		if v, d1, d2 := mustParse(t, c.text).Eval(c.x, c.y); [3]float64{v, d1, d2} != c.want {
			t.Errorf("%s at (%v, %v) = %v %v %v, want %v", c.text, c.x, c.y, v, d1, d2, c.want)
		}
	}
}

func TestWhyUndefined(t *testing.T) {
	for text, want := range map[string]string{
		"1 + ln(x)": "ln of a negative number", "ln(y)": "ln of zero", "x/y": "division by zero", "1/0": "division by zero",
		"max(1, sqrt x)": "the square root of a negative number", "(ln x)^0": "ln of a negative number",
		"x^0.5": "a negative number to a fractional power", "x^y": "a negative number to a varying power",
		"y^-1": "zero to a negative power", "asin x": "asin of a number outside −1 to 1",
	} {
		f := mustParse(t, text)
		if v, d1, _ := f.Eval(-2, 0); !math.IsNaN(v) || !math.IsNaN(d1) || f.WhyUndefined(-2, 0) != want {
			t.Errorf("%s = %v, %q; want NaN, %q", text, v, f.WhyUndefined(-2, 0), want)
		}
	}
	for text, want := range map[string]string{
		"x^2": "", "x + sqrt y": "an infinitely steep slope", "exp(-1000x)": "a number too large to compute with",
	} {
		if got := mustParse(t, text).WhyUndefined(-2, 0); got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

func randomFormula(random *rand.Rand, depth int) string {
	if depth == 0 {
		return []string{"x", "y", "x", "y", "2", "0.3"}[random.IntN(6)]
	}
	a, b := randomFormula(random, depth-1), randomFormula(random, random.IntN(depth))
	if random.IntN(2) == 0 {
		return fmt.Sprintf("(%s)%c(%s)", a, "+-*/^"[random.IntN(5)], b)
	}
	f := functions[random.IntN(len(functions))]
	if f.op.binary {
		a += ", " + b
	}
	return "-" + f.name + "(" + a + ")"
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	checked := 0
	for range 5000 {
		text := randomFormula(random, 1+random.IntN(3))
		f := mustParse(t, text)
		at := []float64{random.Float64()*3 - 1, random.Float64()*3 - 1}
		differences := func(step float64) []float64 {
			return fd.Gradient(nil, func(w []float64) float64 { return f.Value(w[0], w[1]) }, at, &fd.Settings{Formula: fd.Central, Step: step})
		}
		coarse, fine := differences(1e-4), differences(1e-5)
		value, d1, d2 := f.Eval(at[0], at[1])
		for i, got := range []float64{d1, d2} {
			if smooth := math.Abs(value) < 1e4 && scalar.EqualWithinAbsOrRel(coarse[i], fine[i], 1e-6, 1e-6); !smooth {
				continue
			}
			checked++
			if !scalar.EqualWithinAbsOrRel(got, fine[i], 1e-5, 1e-5) {
				t.Errorf("%s at %v: slope %d is %v, want %v", text, at, i+1, got, fine[i])
			}
		}
	}
	if checked < 5000 {
		t.Errorf("only %d slopes could be checked", checked)
	}
}

func TestEvalDoesNotAllocate(t *testing.T) {
	f := mustParse(t, rosenbrock+" + ln x")
	if n := testing.AllocsPerRun(10, func() { f.Eval(1, 2); f.Eval(-1, 2) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{rosenbrock, "f(x,y) = sin²x + |w₂|√y", "max(1e-3x, 0,5)/ln y⁻¹", "e^-{x}"} {
		f.Add(seed, 1.0, -2.0)
	}
	f.Fuzz(func(t *testing.T, text string, x, y float64) {
		parsed, err := Parse(text)
		var fault *Error
		if errors.As(err, &fault) {
			if fault.Position < 1 || fault.Position > utf8.RuneCountInString(text)+1 || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("%q: %q", text, err)
			}
		} else if math.IsNaN(parsed.Value(x, y)) && parsed.WhyUndefined(x, y) == "" {
			t.Fatalf("%q is NaN at (%v, %v) with no reason", text, x, y)
		}
	})
}

func BenchmarkRosenbrockGradient(b *testing.B) {
	f := mustParse(b, rosenbrock)
	for b.Loop() {
		f.Eval(-1.2, 1)
	}
}
