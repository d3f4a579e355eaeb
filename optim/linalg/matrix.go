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
	data, rows := m.Data, a.Rows
	for i := range rows {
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
