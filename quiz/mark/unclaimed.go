package mark

import (
	"slices"
	"strings"
)

// findUnclaimed says which words are mentioned but not asserted: those of a
// list of bare terms, of a question, or of a statement that the writer disowns.
func findUnclaimed(text string, words []word) []bool {
	const minItems, minHeap = 3, 7
	unclaimed := make([]bool, len(words))
	set := func(from, to int) {
		for i := from; i < to; i++ {
			unclaimed[i] = true
		}
	}
	if !slices.ContainsFunc(words, func(w word) bool { return roleOf(w.text) != 0 }) {
		set(0, len(words))
	}
	runStart, items := 0, 0
	for start, end := 0, 0; start < len(words); start = end {
		for end++; end < len(words) && words[end].pause < comma; {
			end++
		}
		item := words[start:end]
		if len(item) >= minHeap && isHeap(item) || isQuestion(text, item) {
			set(start, end)
		}
		if !isBare(item) {
			runStart, items = end, 0
		} else if items++; items == minItems {
			set(runStart, end)
		} else if items > minItems {
			set(start, end)
		}
	}
	disowned := false
	for i, w := range words {
		disowned = disowned && w.pause < fullStop || i >= 2 && disowns(words[i-2].text, words[i-1].text, w.text)
		unclaimed[i] = unclaimed[i] || disowned
	}
	return unclaimed
}

// disowns reports whether three words set aside the rest of their sentence.
func disowns(a, b, c string) bool {
	switch a + " " + b + " " + c {
	case "not true that", "not the case", "is false that", "is untrue that", "is wrong that", "a myth that", "wrong to say",
		"wrong to think", "not think that", "not believe that", "not know if", "not know whether", "not sure if", "not sure whether",
		"something to do", "has to do", "is something about":
		return true
	}
	return false
}

// isBare reports whether words are a short phrase that states nothing.
func isBare(words []word) bool {
	const longest = 4
	return len(words) <= longest && !slices.ContainsFunc(words, func(w word) bool { return roleOf(w.text)&states != 0 })
}

// isHeap reports whether words have next to no grammar between them.
func isHeap(words []word) bool {
	const wordsPerGlue = 8
	glued := 0
	for _, w := range words {
		switch role := roleOf(w.text); {
		case role&glue != 0 && role&states != 0:
			return false
		case role != 0:
			glued++
		}
	}
	return glued*wordsPerGlue < len(words)
}

func isQuestion(text string, words []word) bool {
	return words[0].text == "why" && strings.HasPrefix(text[words[len(words)-1].End:], "?")
}
