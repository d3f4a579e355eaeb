package data

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

func mustOpen(t testing.TB, name string, seed uint64) *Set {
	t.Helper()
	s, err := Open(name, Columns{}, seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBuiltinShapes(t *testing.T) {
	want := map[string]struct {
		rows, cols int
		classes    bool
	}{
		"digits": {1797, 64, true}, "breast-cancer": {569, 30, true}, "stream": {2000, 5, false},
		"ridge": {200, 10, false}, "ridge-signs": {200, 10, true}, "sparse": {200, 20, false},
		"one-example": {1, 1, false}, "four-examples": {4, 2, false},
	}
	for _, b := range Builtins() {
		s, w := mustOpen(t, b.Name, 1), want[b.Name]
		classes, _ := s.LooksLikeClasses()
		if s.Name != b.Name || s.Rows() != w.rows || s.Cols() != w.cols || classes != w.classes {
			t.Errorf("%s: %d × %d, classes %v; want %+v", s.Name, s.Rows(), s.Cols(), classes, w)
		}
		if (s.Credit == "") != b.Synthetic {
			t.Errorf("%s: credit %q", b.Name, s.Credit)
		}
	}
}

func TestMeasuredSetsKeepTheirValues(t *testing.T) {
	cancer := mustOpen(t, "breast-cancer", 0)
	if got := cancer.Row(0)[10:14]; !slices.Equal(got, []float64{1.095, 0.9053, 8.589, 153.4}) {
		t.Errorf("first row holds %v", got)
	}
	if benign := floats.Sum(cancer.Y); benign != 357 {
		t.Errorf("%v benign tumours, want 357", benign)
	}
	if mustOpen(t, "digits", 1) != mustOpen(t, "Digits", 2) {
		t.Error("digits was read twice")
	}
}

func TestSyntheticSetsFollowTheirFormulas(t *testing.T) {
	for _, c := range []struct {
		name     string
		signal   func([]float64) float64
		noise    float64
		unitRows bool
	}{
		{"stream", floats.Sum, 0.1, false},
		{"ridge", floats.Sum, 0.5, true},
		{"sparse", func(x []float64) float64 { return 3 * (x[0] + x[1] + x[2]) }, 0.5, true},
	} {
		s := mustOpen(t, c.name, 3)
		var residuals []float64
		for i, y := range s.Y {
			residuals = append(residuals, y-c.signal(s.Row(i)))
			if length := floats.Norm(s.Row(i), 2); c.unitRows && math.Abs(length-1) > 1e-12 {
				t.Fatalf("%s: row %d has length %v", c.name, i, length)
			}
		}
		if sigma := stat.StdDev(residuals, nil); math.Abs(sigma/c.noise-1) > 0.15 {
			t.Errorf("%s: noise %v, want %v", c.name, sigma, c.noise)
		}
		if !slices.Equal(s.X, mustOpen(t, c.name, 3).X) || slices.Equal(s.X, mustOpen(t, c.name, 4).X) {
			t.Errorf("%s does not follow its seed", c.name)
		}
	}
}

func TestOpenNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		source  string
		columns Columns
		want    string
	}{
		{"digit", Columns{}, "one of: digits, breast-cancer"},
		{t.TempDir(), Columns{}, "cannot read"},
		{"ridge", Columns{Weight: "w"}, "no weight column"},
		{"digits", Columns{Label: "digit"}, `…, "pixel_7_5", "pixel_7_6", "pixel_7_7", "label"`},
	} {
		if _, err := Open(c.source, c.columns, 0); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Open(%q): %v; want %q", c.source, err, c.want)
		}
	}
}

func TestAWorkbookIsNamedAsOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Flats.XLSX")
	if err := os.WriteFile(path, []byte("PK\x03\x04\xff,\xfe\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, Columns{}, 0); err == nil || !strings.Contains(err.Error(), "save its sheet as CSV") {
		t.Error(err)
	}
}
