// Package english knows which words are real, and their stems.
package english

import (
	_ "embed"
	"sort"
	"strings"

	snowball "github.com/kljensen/snowball/english"
)

//go:embed words.txt
var words string // sorted, one a line

// IsWord reports whether a lower-case word of four letters or more is in the dictionary.
func IsWord(word string) bool {
	lineAt := func(i int) string {
		line, _, _ := strings.Cut(words[strings.LastIndexByte(words[:i], '\n')+1:], "\n")
		return line
	}
	i := sort.Search(len(words), func(i int) bool { return lineAt(i) >= word })
	return i < len(words) && lineAt(i) == word
}

// Stem gives the forms of a lower-case word, British or American, one spelling.
func Stem(word string) string {
	switch word {
	case "lately", "hardly", "nearly", "likely", "evenly", "only", "relative", "relatively",
		"several", "effective", "effectively", "successive", "positive", "negative", "useful", "useless",
		"importance", "means", "meaning", "directly", "alternative", "alternatively", "ones", "even", "others", "generally", "generic", "considerably",
		"constantly", "continuous", "derivative", "derivatives", "later", "initially":
		return strings.TrimSuffix(word, "s") + "'" // the stemmer would join these to words that mean something else
	}
	switch word { // plurals that the stemmer does not know
	case "plateaus":
		word = "plateau"
	case "minima", "maxima", "optima":
		word = strings.TrimSuffix(word, "a") + "um"
	}
	// Keep "normalize" apart from "normal", and "generalization" from "general".
	for _, ending := range [...]string{"e", "es", "ed", "ing", "er", "ers", "ation", "ations"} {
		if base, ok := strings.CutSuffix(word, ending); ok && len(base) >= 7 && (strings.HasSuffix(base, "iz") || strings.HasSuffix(base, "is")) {
			return base[:len(base)-1] + "z"
		}
	}
	if i := strings.Index(word, "our"); i >= 3 {
		word = word[:i+1] + word[i+2:]
	}
	return snowball.Stem(word, true)
}
