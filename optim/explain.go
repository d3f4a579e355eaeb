package optim

import (
	"maps"
	"strings"
)

// Line is one line of a formula, with one step's numbers in it:
// Symbol ← Formula = Numbers = Value.
type Line struct {
	Symbol  string  // v
	Formula string  // α·v − η·g
	Numbers string  // 0.9·(−0.7) − 0.05·(−2); empty where the formula is in words
	Before  float64 // the symbol's value before the step
	Value   float64 // and after it, as the real step computed it
}

// Explain fills a formula with the values that its symbols had before and after a step.
// A symbol takes its new value from the line that assigns it onward.
func Explain(formula []string, before, after map[string]float64, show func(float64) string) []Line {
	now := maps.Clone(before)
	lines := make([]Line, len(formula))
	for i, text := range formula {
		symbol, right, _ := strings.Cut(text, " ← ")
		lines[i] = Line{Symbol: symbol, Formula: plain(right), Before: before[symbol], Value: after[symbol]}
		if strings.Contains(right, "{") {
			lines[i].Numbers = fill(right, now, show)
		}
		now[symbol] = after[symbol]
	}
	return lines
}

func plain(formula string) string {
	return strings.ReplaceAll(strings.ReplaceAll(formula, "{", ""), "}", "")
}

func fill(formula string, values map[string]float64, show func(float64) string) string {
	parts := strings.Split(formula, "{")
	filled := parts[0]
	for _, part := range parts[1:] {
		symbol, rest, _ := strings.Cut(part, "}")
		number := show(values[symbol])
		enclosed := strings.HasSuffix(filled, "(") && strings.HasPrefix(rest, ")") || filled+rest == ""
		squaredExponent := strings.Contains(number, "e") && strings.HasPrefix(rest, "²")
		if !enclosed && (values[symbol] < 0 || squaredExponent) {
			number = "(" + number + ")"
		}
		filled += number + rest
	}
	return filled
}
