package plan

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"descent/quiz"
	"descent/quiz/progress"
)

// The length of a mock exam or a cram sitting.
const (
	MinMinutes = 5
	MaxMinutes = 240
)

// paperKinds is the mix of a paper, repeated as needed. Even the shortest paper has all three kinds.
var paperKinds = [...]quiz.Kind{quiz.Written, quiz.Drill, quiz.Plot, quiz.Written, quiz.Written, quiz.Drill, quiz.Written}

// Paper sets a mock exam on the chosen topics, at two and a half minutes a question. Topics get equal
// numbers of questions, give or take one, for as long as they have questions left. No item comes twice.
func (p *Plan) Paper(topics []string, minutes int, seed uint64) []progress.Posed {
	random := rand.New(rand.NewPCG(seed, 0))
	pools := p.pools(topics, random)
	var owed []quiz.Kind
	var paper []progress.Posed
	for size := max(3, minutes*2/5); len(paper) < size && len(pools) > 0; {
		// In one round, each topic gives one question.
		waiting := random.Perm(len(pools))
		for len(waiting) > 0 && len(paper) < size {
			owed = append(owed, paperKinds[len(paper)%len(paperKinds)])
			w, i := pick(pools, waiting, owed)
			pool := &pools[waiting[w]]
			item := (*pool)[i]
			if paid := slices.Index(owed, item.Kind); paid >= 0 {
				owed = slices.Delete(owed, paid, paid+1)
			}
			paper = append(paper, progress.Posed{Item: item.ID, Seed: uint64(random.Uint32())})
			*pool, waiting = slices.Delete(*pool, i, i+1), slices.Delete(waiting, w, w+1)
		}
		pools = filter(pools, func(pool []quiz.Item) bool { return len(pool) > 0 })
	}
	return paper
}

// pools returns each topic's items in a random order that favours core questions.
// Multiple-choice checks are for lessons, not for an exam.
func (p *Plan) pools(topics []string, random *rand.Rand) [][]quiz.Item {
	byTopic := map[string][]quiz.Item{}
	place := map[string]float64{}
	for _, item := range p.inPlay {
		if item.Kind == quiz.Choice && !item.Own {
			continue
		}
		byTopic[item.Lesson] = append(byTopic[item.Lesson], item)
		place[item.ID] = random.Float64()
		if item.Core {
			place[item.ID] /= 2
		}
	}
	var pools [][]quiz.Item
	for _, topic := range topics {
		if pool := byTopic[topic]; len(pool) > 0 {
			slices.SortStableFunc(pool, func(a, b quiz.Item) int { return cmp.Compare(place[a.ID], place[b.ID]) })
			pools = append(pools, pool)
			delete(byTopic, topic)
		}
	}
	return pools
}

// pick finds, among the waiting topics, an item of the kind owed longest. Failing all, it takes any.
func pick(pools [][]quiz.Item, waiting []int, owed []quiz.Kind) (w, i int) {
	for _, kind := range owed {
		for w, topic := range waiting {
			if i := slices.IndexFunc(pools[topic], func(i quiz.Item) bool { return i.Kind == kind }); i >= 0 {
				return w, i
			}
		}
	}
	return 0, 0
}
