package mark

import "math"

// Topics knows the words of many questions, and so can tell when an answer
// belongs to another question than the one asked.
type Topics struct {
	ids    []string
	byStem map[string][]int // the questions that use a word
}

// NewTopics indexes, for each question's id, all that is written about it.
func NewTopics(texts map[string]string) (*Topics, error) {
	v, err := sharedVocabulary()
	if err != nil {
		return nil, err
	}
	topics := &Topics{byStem: map[string][]int{}}
	words := lexicon{}
	for id, text := range texts {
		for _, stem := range contentStems(v.tokenize(text, words.learn)) {
			topics.byStem[stem] = append(topics.byStem[stem], len(topics.ids))
		}
		topics.ids = append(topics.ids, id)
	}
	return topics, nil
}

// contentStems lists the different words of a text that carry meaning.
func contentStems(tokens []token) []string {
	var stems []string
	seen := map[string]bool{}
	for _, t := range tokens {
		if t.role&glue == 0 && !seen[t.stem] {
			seen[t.stem] = true
			stems = append(stems, t.stem)
		}
	}
	return stems
}

// elsewhere reports whether an answer shares clearly more rare words with
// another question than with its own.
func (topics *Topics) elsewhere(id string, tokens []token) bool {
	const (
		rarest   = 3 // a word counts as if at least so many questions used it
		ratio    = 1.3
		margin   = 5
		minShare = 0.3
	)
	shared := make([]float64, len(topics.ids))
	var total, own, other float64
	for _, stem := range contentStems(tokens) {
		users := topics.byStem[stem]
		rarity := math.Log(float64(len(topics.ids)) / float64(max(len(users), rarest)))
		total += rarity
		for _, q := range users {
			shared[q] += rarity
		}
	}
	for q, score := range shared {
		if topics.ids[q] == id {
			own = score
		} else {
			other = max(other, score)
		}
	}
	return other > ratio*own+margin && other > minShare*total
}
