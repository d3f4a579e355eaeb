package card

import (
	"slices"

	"descent/lessons"
	"descent/quiz"
	"descent/quiz/drill"
	"descent/quiz/mark"
	"descent/quiz/progress"
)

// Mark marks an answer with no help from the student. Doubtful points earn nothing, and neither does
// a student's own question, whose marks they must confirm. Either leaves the answer Pending.
func Mark(course *lessons.Course, item quiz.Item, seed uint64, text string) progress.Answer {
	answer, question := progress.Answer{Item: item.ID, Seed: seed, Text: text}, item.Ask(seed)
	right := false
	switch {
	case item.Own:
		answer.Pending = text != ""
	case item.Kind == quiz.Written:
		result, _ := course.Marker.Mark(item.ID, text) // an answer that is too long makes no point
		answer.Made = result.Credited()
		answer.Score = score(question.Points, answer.Made)
		answer.Pending = slices.ContainsFunc(result.Points, func(p mark.Point) bool { return p.Status == mark.Unsure })
	case item.Kind == quiz.Drill:
		verdict, _ := drill.Judge(*question.Number, text) // one that cannot be read is not right
		right = verdict.Right
	default:
		i := optionIndex(question, text)
		right = i >= 0 && question.Options[i].Right
	}
	if right {
		answer.Score = 1
	}
	return answer
}

func optionIndex(question quiz.Question, text string) int {
	return slices.IndexFunc(question.Options, func(o quiz.Option) bool { return o.Text == text })
}

// tally counts the points that full marks need, and how many of them were made.
func tally(points []quiz.Point, made []string) (got, needed int) {
	for _, p := range points {
		if !p.Bonus {
			if needed++; slices.Contains(made, p.ID) {
				got++
			}
		}
	}
	return got, needed
}

func score(points []quiz.Point, made []string) float64 {
	got, needed := tally(points, made)
	return float64(got) / float64(max(needed, 1))
}
