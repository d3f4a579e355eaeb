package data

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var escapeSequence = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b]*(\x07|\x1b\\)`)
})

// printable makes a name from a file safe to show: no control sequences, and single spaces.
func printable(name string) string {
	if strings.ContainsAny(name, "\x1b\u009b") {
		name = escapeSequence().ReplaceAllString(name, "")
	}
	name = strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, name)
	return strings.Join(strings.Fields(name), " ")
}

// fold gives one spelling to names that differ only in letter case, spaces, underscores or a final full stop.
func fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(printable(name))), func(r rune) bool { return r == ' ' || r == '_' })
	return strings.TrimSuffix(strings.Join(words, ""), ".")
}

// namesATotal recognizes the caption of a spreadsheet's last row.
func namesATotal(cell string) bool {
	return slices.ContainsFunc([]string{"total", "totals", "grand total", "sum", "mean", "average"}, func(caption string) bool {
		return strings.EqualFold(caption, strings.TrimSuffix(cell, ":"))
	})
}

// quote shows text from a file in a one-line message.
func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}
