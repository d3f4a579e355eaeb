// Package data provides the examples that models train on: built-in sets, the user's own tables,
// and their split into training, validation and test rows.
package data

import "math"

// Set is a table of examples. Built-in sets are shared between runs, so treat every Set as read-only.
type Set struct {
	Name     string
	Credit   string // who made the data; empty for synthetic sets and the user's files
	Label    string // the name of the label column
	Features []string
	X        []float64 // row-major, Rows() × Cols()
	Y        []float64
	Weight   []float64 // importance of each row; nil when all are 1
	Classes  []string  // non-nil when Y holds indices into it
}

// Rows is the number of examples.
func (s *Set) Rows() int { return len(s.Y) }

// Cols is the number of features.
func (s *Set) Cols() int { return len(s.Features) }

// Row is the features of example i. It shares memory with X.
func (s *Set) Row(i int) []float64 {
	d := len(s.Features)
	return s.X[i*d : (i+1)*d : (i+1)*d]
}

// Importance is how many copies of example i the row counts as.
func (s *Set) Importance(i int) float64 {
	if s.Weight == nil {
		return 1
	}
	return s.Weight[i]
}

// Whole-number labels count as classes when they are this few, and each comes this often on average.
const (
	fewClasses   = 30
	rowsPerClass = 3
)

// LooksLikeClasses reports whether the labels name classes rather than measure an amount:
// they are text, or two distinct values, or a few whole numbers that repeat.
func (s *Set) LooksLikeClasses() bool {
	if s.Classes != nil {
		return true
	}
	seen := map[float64]bool{}
	whole := true
	for _, y := range s.Y {
		seen[y] = true
		whole = whole && y == math.Trunc(y)
		if len(seen) > fewClasses {
			return false
		}
	}
	return len(seen) == 2 || whole && len(seen) > 2 && len(s.Y) >= rowsPerClass*len(seen)
}
