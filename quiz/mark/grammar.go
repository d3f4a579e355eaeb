package mark

// role is what a small word does in a sentence.
type role uint8

const (
	filler  role = 1 << iota // left out, so that "gradient is zero" and "gradient zero" read alike
	glue                     // has no content of its own
	states                   // shows that its clause says something, and is not an item of a list
	subject                  // starts a new clause, which ends a negation
	joins                    // a conjunction between related clauses
	links                    // a word of grammar that also has content
	opposes                  // a conjunction between contrasting clauses
)

func roleOf(word string) role {
	switch word {
	case "the", "a", "an", "very", "really", "quite", "actually", "basically", "simply", "pretty", "fairly", "extremely", "super",
		"its", "their", "our", "your", "ur", "his", "her", "my", "also", "essentially", "somewhat", "kinda", "truly", "then":
		return filler | glue
	case "is", "are", "am", "was", "were", "be", "been", "being", "will", "would", "do", "does", "did", "shall", "wo":
		return filler | glue | states
	case "we", "you", "u", "they", "i", "he", "she":
		return glue | states | subject
	case "so", "because", "since", "therefore", "thus", "hence", "which", "when", "if", "once", "until", "where", "arrow", "otherwise",
		"meaning", "causing", "giving", "leading", "making", "leaving", "letting", "allowing", "resulting":
		return glue | states | joins
	case "and":
		return glue | joins
	case "but", "while", "whereas", "although", "though", "however", "whilst":
		return glue | states | opposes
	case "it", "them", "us", "this", "that", "these", "those", "there", "can", "ca", "could", "may", "might", "must", "should", "has",
		"have", "had", "get", "gets", "got", "make", "makes", "made", "give", "gives", "use", "uses", "used", "become", "becomes", "equals",
		"what", "how", "why", "let", "lets", "not", "means", "just", "take", "takes", "keep", "keeps", "stay", "stays", "go", "goes":
		return glue | states
	case "of", "to", "in", "on", "at", "by", "for", "from", "with", "as", "into", "or", "than", "about", "like", "each", "every", "some",
		"any", "no", "too", "much", "such", "during", "through", "towards", "toward", "only", "itself", "never", "without":
		return glue
	case "help", "helps", "prevent", "prevents", "avoid", "avoids", "reduce", "reduces", "need", "needs", "cause", "causes", "allow", "allows",
		"lead", "leads", "grows", "shrinks", "cancel", "cancels", "falls", "rises", "add", "adds", "divides", "stalls", "vanishes", "overfits",
		"forgets", "stops", "remains", "increases", "decreases", "diverges", "converges", "ignores", "depends", "acts", "works",
		"creates", "computes", "starts", "start", "want", "wants", "brakes", "improves", "removes", "damps", "regularizes", "escapes", "overshoots", "penalizes":
		return states
	case "remain", "divide", "offsets", "still", "yields", "reaches", "measures", "dominates", "settles", "differ", "differs", "vary", "varies", "equal", "below", "above",
		"improve", "break", "breaks":
		return states
	case "near", "over", "under", "after", "before", "across", "along", "between", "per", "all", "both", "more", "less", "around", "out", "up", "down",
		"times", "plus", "slash":
		return links
	}
	return 0
}
