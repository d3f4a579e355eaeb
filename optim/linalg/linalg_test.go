package linalg

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// wholeNumbers makes a matrix whose sums and products are exact in any order.
func wholeNumbers(random *rand.Rand, rows, cols int) Matrix {
	var m Matrix
	m.Resize(rows, cols)
	for i := range m.Data {
		m.Data[i] = float64(random.IntN(19) - 9)
	}
	return m
}

func TestProductsMatchGonumAtEveryRegisterBoundary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sizes := []int{1, 2, 3, 4, 7, 8, 10, 16, 17, 32, 33, 70}
	var transposed Matrix
	for _, rows := range []int{1, 5} {
		for _, inner := range sizes {
			for _, cols := range sizes {
				a, b := wholeNumbers(random, rows, inner), wholeNumbers(random, inner, cols)
				var want mat.Dense
				want.Mul(mat.NewDense(rows, inner, a.Data), mat.NewDense(inner, cols, b.Data))

				got := wholeNumbers(random, rows, cols)
				Product(got, a, b)
				if !slices.Equal(got.Data, want.RawMatrix().Data) {
					t.Errorf("Product is wrong at %d×%d×%d", rows, inner, cols)
				}
				got = wholeNumbers(random, rows, cols)
				transposed.Transpose(b)
				ProductTransposed(got, a, transposed)
				if !slices.Equal(got.Data, want.RawMatrix().Data) {
					t.Errorf("ProductTransposed is wrong at %d×%d×%d", rows, inner, cols)
				}
			}
		}
	}
}

func TestVectorOperations(t *testing.T) {
	v, x := []float64{1, -2, 3}, []float64{4, 5, -6}
	if got := Dot(v, x); got != -24 {
		t.Errorf("Dot = %v, want -24", got)
	}
	check := func(name string, want ...float64) {
		t.Helper()
		if !slices.Equal(v, want) {
			t.Fatalf("%s gave %v, want %v", name, v, want)
		}
	}
	AddScaled(v, 2, x)
	check("AddScaled", 9, 8, -9)
	Scale(v, -1)
	check("Scale", -9, -8, 9)
	Multiply(v, x)
	check("Multiply", -36, -40, -54)
	AddScaled(v, 9, x)
	Rectify(v)
	check("Rectify", 0, 5, 0)
}

func BenchmarkProduct(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	dst, x, w := wholeNumbers(random, 32, 64), wholeNumbers(random, 32, 64), wholeNumbers(random, 64, 64)
	for b.Loop() {
		Product(dst, x, w)
	}
	b.ReportMetric(2*32*64*64*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOP/s")
}
