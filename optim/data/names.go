package data

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"descent/optim/plaintext"
)

// fold gives one spelling to names that differ only in letter case, spaces, underscores,
// invisible characters or a final full stop.
func fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(plaintext.Line(name))), func(r rune) bool {
		return r == ' ' || r == '_' || !unicode.IsGraphic(r)
	})
	return strings.TrimSuffix(strings.Join(words, ""), ".")
}

// namesATotal recognizes the caption of a spreadsheet's last row.
func namesATotal(cell string) bool {
	return slices.ContainsFunc([]string{"total", "totals", "grand total", "sum", "mean", "average"}, func(caption string) bool {
		return strings.EqualFold(caption, strings.TrimSuffix(cell, ":"))
	})
}
