// Package linalg holds the few vector and matrix operations that training spends its time in.
package linalg

import "gonum.org/v1/gonum/floats"

// Dot is Σ aᵢ·bᵢ. The slices have the same length.
func Dot(a, b []float64) float64 { return floats.Dot(a, b) }

// AddScaled adds alpha·x to dst. The slices have the same length.
func AddScaled(dst []float64, alpha float64, x []float64) { floats.AddScaled(dst, alpha, x) }
