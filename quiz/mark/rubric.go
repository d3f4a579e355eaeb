package mark

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"descent/quiz"
)

// Scheme is what the marker is told about a question.
type Scheme struct {
	ID             string
	Prompt         string
	Points         []quiz.Point
	Misconceptions []Misconception
	Keywords       []string

	// Rules holds, by the id of each point and misconception, its rules, one a
	// line. Without any, a point is judged by the words of its claim.
	Rules map[string]string

	// Topics, if set, holds this question and its neighbours.
	Topics *Topics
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

// rules recognize one point or misconception.
type rules struct {
	ways   []*pattern // any one is enough
	unless []*pattern // any one contradicts it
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
		var set rules
		for line := range strings.Lines(lines) {
			source, contradicts := strings.CutPrefix(line, "unless ")
			p, err := v.parse(source, words)
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", id, err))
			} else if contradicts {
				set.unless = append(set.unless, p)
			} else {
				set.ways = append(set.ways, p)
			}
		}
		rubric.rules[id] = set
	}
	prompt := v.tokenize(scheme.Prompt, words.learn)
	for _, p := range scheme.Points {
		rubric.claims = append(rubric.claims, v.newClaim(v.tokenize(p.Claim, words.learn), prompt))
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
	var result Result
	for i, p := range rubric.scheme.Points {
		status, words := rubric.judge(r, i)
		result.Points = append(result.Points, Point{p, status, r.spans(words)})
	}
	// Neighbouring questions share ideas, so an answer to one may fit some rules of another, but hardly all.
	if topics := rubric.scheme.Topics; topics != nil && len(result.Credited()) < len(result.Points) && topics.elsewhere(rubric.scheme.ID, r.tokens) {
		for i := range result.Points {
			result.Points[i].Status = min(result.Points[i].Status, Unsure)
		}
	}
	for _, m := range rubric.scheme.Misconceptions {
		if status, words := rubric.rules[m.ID].apply(r); status == Made {
			m.Spans = r.spans(words)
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

func (rubric *Rubric) judge(r *reading, point int) (Status, []int) {
	set, hasRules := rubric.rules[rubric.scheme.Points[point].ID]
	if !hasRules {
		return rubric.claims[point].apply(r)
	}
	status, words := set.apply(r)
	if status != Missing || set.contradicted(r) {
		return status, words
	}
	// No rule fits, but an answer that comes close to the claim deserves a question.
	status, words = rubric.claims[point].apply(r)
	return min(status, Unsure), words
}

func (set rules) apply(r *reading) (Status, []int) {
	m := r.best(set.ways)
	switch {
	case m == nil:
		return Missing, nil
	case m.unclaimed || set.contradicted(r):
		return Unsure, m.words(nil)
	}
	return Made, m.words(nil)
}

func (set rules) contradicted(r *reading) bool {
	m := r.best(set.unless)
	return m != nil && !m.unclaimed
}

// best finds a match that the text does not deny, and one that it asserts if it can.
func (r *reading) best(patterns []*pattern) *match {
	var best *match
	for _, p := range patterns {
		for _, m := range r.find(p) {
			if m.denied() {
				continue
			}
			if !m.unclaimed {
				return m
			}
			best = m
		}
	}
	return best
}

// contains reports whether the text has these words in a row.
func (r *reading) contains(phrase []token) bool {
	for i := 0; i+len(phrase) <= len(r.tokens); i++ {
		if slices.EqualFunc(r.tokens[i:i+len(phrase)], phrase, func(a, b token) bool { return a.stem == b.stem }) {
			return true
		}
	}
	return false
}
