package optim

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// ParseNumber reads a finite number. It takes a pasted minus sign (−) too.
func ParseNumber(text string) (float64, error) {
	x, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), "−", "-"), 64)
	if err != nil || !Finite(x) {
		return 0, fmt.Errorf("%s is not a number", Quote(text))
	}
	return x, nil
}

// Exact writes x with every digit, so that it reads back unchanged.
func Exact(x float64) string { return tidyExponent(strconv.FormatFloat(x, 'g', -1, 64)) }

// Short writes x for the eye, with three significant digits.
func Short(x float64) string {
	switch {
	case math.IsNaN(x):
		return "none"
	case math.IsInf(x, 0):
		return "overflow"
	case x == 0:
		return "0"
	}
	text := strconv.FormatFloat(x, 'g', 3, 64)
	if size := math.Abs(x); size >= 100 && size < 1e6 {
		text = strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strings.ReplaceAll(tidyExponent(text), "-", "−")
}

func tidyExponent(text string) string {
	for _, pair := range [][2]string{{"e+0", "e"}, {"e+", "e"}, {"e-0", "e-"}} {
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// Quote puts the start of a user's text in quotes, with control characters escaped, for a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}

// Unknown is the error for a name that is not among the valid ones.
func Unknown(kind, name string, valid []string) error {
	return fmt.Errorf("unknown %s %s; choose from %s", kind, Quote(name), strings.Join(valid, ", "))
}

// Subscript lowers digits, as in w₁₂.
func Subscript(digits string) string {
	return strings.Map(func(r rune) rune { return r - '0' + '₀' }, digits)
}
