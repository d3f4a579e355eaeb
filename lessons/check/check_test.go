package check_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"descent/lessons/check"
	"descent/quiz"
)

// On the ravine, plain descent multiplies w₂ by 1 − 10η at each step.
const soundData = `format: 1
part: first
pages:
  - id: halve
    kind: experiment
    teaches: [why-halve]
    scene: {run: --surface ravine --steps 20 --optimizer sgd:lr=0.05}
    answer: falls
    options:
      - {id: falls, holds: final(sgd.w2) < 0.001}
      - {id: swings, holds: crossings(sgd.w2) > 0}
    figures: {third: 'at(sgd.w2, 3)'}
    given: [1964]
  - id: noisy
    kind: experiment
    scene: {run: --surface ravine --noise 1 --steps 2000 --optimizer sgd:lr=0.1}
    answer: jitters
    options:
      - {id: jitters, holds: crossings(sgd.w2) > 100}
      - {id: rests, holds: crossings(sgd.w2) < 5}
    claims: [not diverged(sgd)]
    figures: {ball: {value: 'rms(span(sgd.w2, 1, 2000))', within: 0.1}}
  - id: rate
    kind: decision
    scene: {run: --surface ravine --steps 20}
    answer: calm
    options:
      - {id: calm, set: {lr: 0.05}, holds: crossings(sgd.w2) == 0}
      - {id: bold, set: {lr: 0.15}}
  - id: after
    kind: explanation
    scene: {run: --surface ravine --steps 30}
    carries: [rate]
    claims: ['abs(final(sgd.w2)) < 1e-6']
  - id: tune
    kind: challenge
    scene:
      run: --surface ravine --steps 20 --optimizer sgd:lr=0.01
      knobs: [{set: lr, values: ["0.01", "0.05", "0.1"]}]
    readouts: [{id: across, value: 'abs(at(sgd.w2, 1))', at_most: 0.25}]
    solution: {lr: 0.1}
  - {id: quiz, kind: quiz, items: [why-halve]}
  - {id: recap, kind: recap}
`

const soundProse = `# Sample
A sample.
## halve: Halving
As in 1964 and on L2/24, η = 0.05 is below ` + "`2/c`" + `.
### option falls: It falls
Yes.
### option swings: It swings
No.
### watch
Look.
### debrief
It gets to {0.125|third}.
## noisy: Noise
Now with noise.
### option jitters: It jitters
Yes.
### option rests: It rests
No.
### watch
Look again.
### debrief
By about {0.100|ball}.
## rate: Pick a rate
Choose.
### option calm: Calm
It slides.
### option bold: Bold
It swings.
## after: After
Both arrive.
## tune: Tune
Land at once.
### readout across: Distance
### hint
Go up.
### debrief
Done.
## quiz: Quiz
## recap: Recap
That was {13%|halve.third}.
`

func faultsOf(t *testing.T, data, prose string, more ...string) string {
	t.Helper()
	files := fstest.MapFS{
		"content/01-sample/lesson.yaml": {Data: []byte(data)},
		"content/01-sample/en.md":       {Data: []byte(prose)},
	}
	for _, name := range more {
		files["content/01-sample/"+name] = &fstest.MapFile{}
	}
	items := []quiz.Item{{ID: "why-halve", Lesson: "sample", Core: true}, {ID: "why-other", Lesson: "other"}}
	if err := errors.Join(check.Lesson(t.Context(), files, "content/01-sample", items)...); err != nil {
		return err.Error()
	}
	return ""
}

func TestSoundLessonHasNoFaults(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n"} {
		if got := faultsOf(t, strings.ReplaceAll(soundData, "\n", ending), strings.ReplaceAll(soundProse, "\n", ending)); got != "" {
			t.Error(got)
		}
	}
}

func TestEachFaultIsFound(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"{0.125|", "{0.126|", "en.md: page halve: it says 0.126, but figure third is 0.125"},
		{"{0.125|", "{−0.125|", "it says −0.125"},
		{"{13%|", "{14%|", "en.md: page recap: it says 14%"},
		{"{0.125|third}", "0.125", "page halve: 0.125 is unchecked"},
		{"Both arrive", "2 arrive", "page after: 2 is unchecked"},
		{"It slides", "It slides 7 times", "page rate: 7 is unchecked"},
		{"{0.125|", "{some|", "does not start with a number"},
		{"halve.third", "halve.fourth", "names no figure"},
		{"{0.100|ball}", "a little", "figure ball is not used"},
		{"'at(sgd.w2, 3)'", "'0.125'", "bare number"},
		{"at(sgd.w2, 3)", "at(sgd.w2, 30)", "no value at 30"},
		{"at(sgd.w2, 3)", "at(adam.w2, 3)", "unknown name adam"},
		{"within: 0.1", "within: 0.0001", "over 4 seeds"},
		{"within: 0.1", "within: 5", "at most 0.5"},
		{"As in 1964", "As ever", "given: 1964 is not needed"},
		{"answer: falls", "answer: swings", "the right prediction swings `crossings(sgd.w2) > 0` is false"},
		{"crossings(sgd.w2) > 0}", "crossings(sgd.w2) >= 0}", "the wrong prediction swings `crossings(sgd.w2) >= 0` is true"},
		{"answer: falls", "answer: rises", `answer "rises" is not an option`},
		{"[not diverged(sgd)]", "[diverged(sgd)]", "claim `diverged(sgd)` is false"},
		{"[not diverged(sgd)]", `['final(sgd.w2) == final(with(sgd, "seed", 1).w2)']`, "depends on the seed"},
		{"[not diverged(sgd)]", "[final(sgd.w2)]", "must give true or false"},
		{"crossings(sgd.w2) == 0", "crossings(sgd.w2) == 1", "page rate: option calm"},
		{"lr: 0.15", "lr: 0.19", "page after: claim `abs(final(sgd.w2)) < 1e-6` is false, after choosing bold on page rate"},
		{"lr: 0.15", "beta1: 0.5", "cannot run"},
		{"carries: [rate]", "carries: [tune]", "earlier decision"},
		{"at_most: 0.25", "at_most: 0.95", "is won at its starting knobs"},
		{"solution: {lr: 0.1}", "solution: {lr: 0.05}", "is lost with its solution"},
		{"solution: {lr: 0.1}", "solution: {lr: 0.11}", "no knob's keys reach lr = 0.11"},
		{"--steps 30", "--stepz 30", "page after:"},
		{"teaches: [why-halve]", "teaches: []", "no page teaches why-halve"},
		{"teaches: [why-halve]", "teaches: []", "before a page teaches it"},
		{"items: [why-halve]", "items: [why-other]", `"why-other" is not an item of this lesson`},
		{"items: [why-halve]", "items: [why-other]", "no quiz asks the core question why-halve"},
		{"id: noisy\n    kind: experiment", "id: noisy\n    kind: explanation", "at least 2 experiments"},
		{"kind: challenge", "kind: explanation", "needs a challenge"},
		{"kind: quiz", "kind: exam", "needs a quiz"},
		{"kind: recap", "kind: explanation", "the last page must be a recap"},
		{"id: after", "id: rate", "the id must be new"},
		{"format: 1", "format: 2", "format is 2"},
		{"given:", "gifted:", "gifted"},
		{"  - {id: recap, kind: recap}", "  -", "is empty"},
		{"### hint\nGo up.\n", "", "page tune: this challenge page needs ### hint"},
		{"### option rests: It rests\nNo.\n", "", "### option rests"},
		{"## after:", "## later:", "page later: line 29"},
		{"### watch\nLook again.", "### see\nLook again.", `"see" is repeated, or is not`},
	} {
		t.Run(c.want, func(t *testing.T) {
			if strings.Count(soundData+soundProse, c.from) != 1 {
				t.Fatalf("the sample must hold %q once", c.from)
			}
			got := faultsOf(t, strings.Replace(soundData, c.from, c.to, 1), strings.Replace(soundProse, c.from, c.to, 1))
			if !strings.Contains(got, c.want) {
				t.Errorf("the faults are:\n%s", got)
			}
		})
	}
}

func TestAllFaultsAreListedTogether(t *testing.T) {
	got := faultsOf(t, strings.Replace(soundData, "at_most: 0.25", "at_most: 0.95", 1), strings.Replace(soundProse, "0.125", "0.5", 1), "notes.txt")
	for _, want := range []string{"notes.txt: stray file", "it says 0.5", "is won at its starting knobs"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not among:\n%s", want, got)
		}
	}
}
