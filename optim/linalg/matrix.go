package linalg

import (
	"slices"

	"github.com/tphakala/simd/f64"
)

// Matrix is a table of numbers, stored row after row.
type Matrix struct {
	Rows, Cols int
	Data       []float64
}

// Row is row i, sharing the matrix's memory.
func (m Matrix) Row(i int) []float64 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// Resize gives m a new shape and leaves its numbers unspecified.
// It allocates only when m has never been that large.
func (m *Matrix) Resize(rows, cols int) {
	*m = Matrix{rows, cols, slices.Grow(m.Data[:0], rows*cols)[:rows*cols]}
}

// Transpose resizes m and sets it to aᵀ.
func (m *Matrix) Transpose(a Matrix) {
	m.Resize(a.Cols, a.Rows)
	data, rows, i := m.Data, a.Rows, 0
	for ; i+4 <= rows; i += 4 { // four neighbours written together cost little more than one
		r0 := a.Row(i)
		r1, r2, r3 := a.Row(i + 1)[:len(r0)], a.Row(i + 2)[:len(r0)], a.Row(i + 3)[:len(r0)]
		for j := range r0 {
			to := data[j*rows+i:][:4]
			to[0], to[1], to[2], to[3] = r0[j], r1[j], r2[j], r3[j]
		}
	}
	for ; i < rows; i++ {
		for j, v := range a.Row(i) {
			data[j*rows+i] = v
		}
	}
}

// Product sets dst to a·b. It must have that shape, and share no memory with a or b.
func Product(dst, a, b Matrix) {
	if b.Cols == 1 { // a row of one number would leave the vector registers empty
		dotRows(dst.Data, a, b.Data)
		return
	}
	for i := range a.Rows {
		f64.VecMat(dst.Row(i), a.Row(i), b.Data, b.Cols)
	}
}

// ProductTransposed sets dst to a·bᵀ. It must have that shape, and share no memory with a or b.
func ProductTransposed(dst, a, b Matrix) {
	for i := range a.Rows {
		dotRows(dst.Row(i), b, a.Row(i))
	}
}

// dotRows sets dst[i] to the dot product of m's row i with x.
func dotRows(dst []float64, m Matrix, x []float64) {
	// Sliding x along the matrix a whole row at a time meets each row once.
	f64.ConvolveDecimate(dst, m.Data, x, m.Cols, 0)
}
