package mark

import (
	"iter"
	"slices"
	"strings"
)

// findUnclaimed says which words are mentioned but not asserted: those of a
// list of bare terms, of a question, or of a statement that the writer disowns.
func findUnclaimed(text string, words []word) []bool {
	unclaimed := make([]bool, len(words))
	set := func(from, to int) {
		for i := from; i < to; i++ {
			unclaimed[i] = true
		}
	}
	if !slices.ContainsFunc(words, func(w word) bool { return roleOf(w.text) != 0 }) {
		set(0, len(words))
	}
	for from, to := range runs(words, func(i int) bool { return words[i].pause >= comma }) {
		if isHeap(words[from:to]) || isQuestion(text, words[from:to]) {
			set(from, to)
		}
	}
	for _, list := range [...]struct {
		isItem func([]word) bool
		fewest int
	}{{isBare, 3}, {isShort, 4}} {
		start, items := 0, 0
		for from, to := range runs(words, func(i int) bool { return startsItem(text, words, i) }) {
			if items++; !list.isItem(words[from:to]) {
				start, items = to, 0
			} else if items >= list.fewest {
				set(start, to)
				start = to
			}
		}
	}
	disowned := false
	for i, w := range words {
		disowned = disowned && w.pause < fullStop || i+2 < len(words) && disowns(w.text, words[i+1].text, words[i+2].text)
		unclaimed[i] = unclaimed[i] || disowned
	}
	return unclaimed
}

// disowns reports whether three words set aside themselves and the rest of their sentence.
func disowns(a, b, c string) bool {
	switch a + " " + b + " " + c {
	case "not true that", "not the case", "is false that", "is untrue that", "is wrong that", "a myth that", "wrong to say",
		"wrong to think", "not think that", "not believe that", "not know if", "not know whether", "not sure if", "not sure whether",
		"something to do", "has to do", "is something about", "key words are", "the keywords are":
		return true
	}
	return false
}

// runs cuts words into runs, and gives the bounds of each.
func runs(words []word, starts func(i int) bool) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		from := 0
		for to := 1; to <= len(words); to++ {
			if to == len(words) || starts(to) {
				if !yield(from, to) {
					return
				}
				from = to
			}
		}
	}
}

// startsItem reports whether a word follows something that can separate the items of a list.
// A sign between two whole words does so, and one between symbols is mathematics.
func startsItem(text string, words []word, i int) bool {
	const shortestWord = 3
	isAnd := func(i int) bool { return 0 <= i && i < len(words) && words[i].text == "and" }
	if words[i].pause >= comma || isAnd(i-1) && (isAnd(i-3) || isAnd(i+1)) {
		return true
	}
	before := words[i-1]
	if i >= 2 && before.End-before.Start == 1 {
		before = words[i-2]
	}
	between := text[min(before.End, words[i].Start):words[i].Start]
	return len(before.text) >= shortestWord && len(words[i].text) >= shortestWord &&
		slices.Contains([]string{" - ", " / ", " + ", " | "}, between)
}

// isBare reports whether words are a short phrase that states nothing.
func isBare(words []word) bool {
	const longest = 4
	return len(words) <= longest && !slices.ContainsFunc(words, func(w word) bool { return roleOf(w.text)&states != 0 })
}

// isShort reports whether words are too few to say much, even with a verb among them.
func isShort(words []word) bool {
	const longest = 2
	last := words[len(words)-1]
	if last.text == "and" || last.End-last.Start == 1 { // the separator
		return len(words)-1 <= longest || isBare(words)
	}
	return len(words) <= longest || isBare(words)
}

// isHeap reports whether many words have next to no grammar between them.
func isHeap(words []word) bool {
	const fewest, wordsPerLink = 7, 8
	linking, framing := 0, 0
	for _, w := range words {
		switch role := roleOf(w.text); {
		case role&(filler|subject|joins|opposes) != 0, w.text == "equals", w.text == "it":
			return false
		case role == glue, role == links, w.End-w.Start < len(w.text): // a preposition or a sign
			framing++
			fallthrough
		case role != 0:
			linking++
		}
	}
	return len(words) >= fewest && (linking*wordsPerLink < len(words) || framing == 0 && len(words) > fewest)
}

func isQuestion(text string, words []word) bool {
	return words[0].text == "why" && strings.HasPrefix(text[words[len(words)-1].End:], "?")
}
