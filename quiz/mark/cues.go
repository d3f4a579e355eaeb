package mark

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Cues weigh the features of a sentence, as evidence that it makes one point, or that it is a reversal.
// The weights of the features present add up to the log-odds that it does.
type Cues map[string]float64

// Always is the feature that every sentence has.
const Always = "*"

// String writes the cues on one line, strongest first, as ParseCues reads them.
func (c Cues) String() string {
	var fields []string
	for _, name := range slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(cmp.Compare(c[b], c[a]), cmp.Compare(a, b)) }) {
		fields = append(fields, name+"="+strconv.FormatFloat(c[name], 'f', -1, 64))
	}
	return strings.Join(fields, " ")
}

// ParseCues reads "feature=weight" pairs that are separated by spaces.
func ParseCues(line string) (Cues, error) {
	cues := Cues{}
	for field := range strings.FieldsSeq(line) {
		name, number, _ := strings.Cut(field, "=")
		weight, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return nil, fmt.Errorf("the cue %q has no weight", field)
		}
		cues[name] = weight
	}
	return cues, nil
}

// odds gives the log-odds of a sentence that has these features.
func (c Cues) odds(names []string) float64 {
	sum := 0.0
	for _, name := range names {
		sum += c[name]
	}
	return sum
}

// strongest gives the most convincing sentence, and its log-odds.
func (c Cues) strongest(sentences []assertion) (best assertion, odds float64) {
	odds = math.Inf(-1)
	for _, s := range sentences {
		if score := c.odds(s.names); score > odds {
			best, odds = s, score
		}
	}
	return best, odds
}

// words lists the tokens of the features that count most in favour.
func (c Cues) words(r *reading, features []feature) []int {
	const shareOfTop = 0.25
	weights, top := map[int]float64{}, 0.0
	for _, f := range features {
		words := f.match.words(nil)
		for _, i := range words {
			weights[i] += c[f.name] / float64(len(words))
		}
	}
	maps.DeleteFunc(weights, func(i int, _ float64) bool { return r.tokens[i].role&glue != 0 && r.tokens[i].negates == 0 })
	for _, weight := range weights {
		top = max(top, weight)
	}
	maps.DeleteFunc(weights, func(_ int, weight float64) bool { return weight < shareOfTop*top })
	return slices.Collect(maps.Keys(weights))
}
