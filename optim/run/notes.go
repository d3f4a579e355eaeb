package run

import (
	"fmt"
	"slices"
)

// Notes says what the plans do that their flags do not show: a shared setting that passes a run by,
// or a guess about the data.
func (e Experiment) Notes(plans []*Plan) []string {
	var notes []string
	configs, _ := e.Configs() // the plans came from them
	for i, c := range configs {
		title, values := plans[i].Title, e.values(e.runs()[i])
		for _, s := range Settings() {
			if _, given := values[s.Key]; given && !s.means(c) {
				notes = append(notes, fmt.Sprintf("%s ignores --%s: it is for %s", title, s.Key, s.Where))
			}
		}
		if c.Optimizer.Method.OwnSteps && c.Schedule.String() != "constant" {
			notes = append(notes, title+" ignores --schedule: it sets its own step sizes")
		}
	}
	if i := slices.IndexFunc(plans, func(p *Plan) bool { return p.guessedLoss }); i >= 0 {
		note := "the whole numbers in %q are read as amounts; if they name classes, add --loss softmax"
		if plans[i].Loss == softmax {
			note = "the whole numbers in %q are read as classes; if they are amounts, add --loss squared"
		}
		notes = append(notes, fmt.Sprintf(note, plans[i].Split.Train.Label))
	}
	return notes
}
