package mark

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"descent/quiz"
)

// Scheme is what the marker is told about a question.
type Scheme struct {
	Prompt         string
	Points         []quiz.Point
	Misconceptions []Misconception
	Keywords       []string

	// Rules, one a line, and Cues are keyed by the id of a point or misconception.
	// Without cues, each point is judged by the words of its claim.
	Rules map[string]string
	Cues  map[string]Cues

	// Reversal tells a sentence that gets a point backwards from one that gets it right.
	Reversal Cues

	// Neighbours are the cues of other questions' points.
	Neighbours []Cues
}

// Rubric marks answers to one question. It is safe for concurrent use.
type Rubric struct {
	scheme     Scheme
	vocabulary *vocabulary
	speller    *speller
	rules      map[string]rules
	claims     []claim
	keywords   [][]token
}

// NewRubric prepares a scheme for marking. Its error lists every fault in the rules.
func NewRubric(scheme Scheme) (*Rubric, error) {
	v, err := sharedVocabulary()
	if err != nil {
		return nil, err
	}
	rubric := &Rubric{scheme: scheme, vocabulary: v, rules: map[string]rules{}}
	words := lexicon{}
	var faults []error
	for id, lines := range scheme.Rules {
		if rubric.rules[id], err = v.parseRules(lines, words); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", id, err))
		}
	}
	prompt := v.tokenize(scheme.Prompt, words.learn)
	for _, p := range scheme.Points {
		if tokens := v.tokenize(p.Claim, words.learn); scheme.Cues == nil {
			rubric.claims = append(rubric.claims, v.newClaim(tokens, prompt))
		}
	}
	for _, keyword := range scheme.Keywords {
		rubric.keywords = append(rubric.keywords, v.tokenize(keyword, words.learn))
	}
	rubric.speller = newSpeller(words)
	return rubric, errors.Join(faults...)
}

// Mark marks an answer. It fails only with ErrTooLong.
func (rubric *Rubric) Mark(answer string) (Result, error) {
	if utf8.RuneCountInString(answer) > MaxAnswer {
		return Result{}, ErrTooLong
	}
	r := rubric.vocabulary.read(answer, rubric.speller)
	result := Result{Points: rubric.points(r)}
	for _, m := range rubric.scheme.Misconceptions {
		if r.asserted(rubric.rules[m.ID].ways) != nil {
			result.Misconceptions = append(result.Misconceptions, m)
		}
	}
	for i, keyword := range rubric.keywords {
		if !r.contains(keyword) {
			result.MissingKeywords = append(result.MissingKeywords, rubric.scheme.Keywords[i])
		}
	}
	return result, nil
}

// contains reports whether the text has these words in a row.
func (r *reading) contains(phrase []token) bool {
	for i := 0; i+len(phrase) <= len(r.tokens); i++ {
		if slices.EqualFunc(r.tokens[i:i+len(phrase)], phrase, sameStem) {
			return true
		}
	}
	return false
}
