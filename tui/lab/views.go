package lab

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"descent/optim"
	"descent/optim/run"
	"descent/optim/scene"
)

// forLab frees a scene of its lesson's limits, and gives it the lab's usual panels if it has none.
func forLab(sc scene.Scene) scene.Scene {
	sc.Knobs, sc.Paused, sc.From = nil, false, 0
	e, _ := sc.Experiment() // the stage reports a fault
	configs, err := e.Configs()
	if err != nil {
		return sc
	}
	c := configs[0]
	if _, on := sc.Inspected(); !on && c.Problem != run.OnData {
		sc.Inspect = "w1"
	}
	if sc.Legend == nil && c.Problem != run.OnScript {
		sc.Legend = []string{"loss", scene.Arrived}
		if c.Data == "digits" && c.Holdout > 0 {
			sc.Legend = []string{"loss", "val_accuracy"}
		} else if c.Problem == run.OnData && c.Holdout > 0 {
			sc.Legend = []string{"loss", "val_loss"}
		}
	}
	if sc.Panels == nil && c.Problem == run.OnData && c.Holdout > 0 {
		sc.Panels = []scene.Panel{curves("train_loss", "val_loss")}
		if c.Data == "digits" {
			sc.Panels = append(sc.Panels, scene.Panel{Kind: scene.Digits})
		}
	}
	return sc
}

// usualLegend gives a classifier its accuracy. Only a plan can tell, as it has read the labels.
func usualLegend(p *run.Plan) []string {
	if p.Split.Val != nil && p.Split.Train.Classes != nil {
		return []string{"loss", "val_accuracy"}
	}
	return nil
}

func curves(measures ...string) scene.Panel {
	return scene.Panel{Kind: scene.Curves, Measures: measures}
}

// picture is a panel that the student can choose.
type picture struct {
	name, about string
	panel       scene.Panel
}

// pictures are the panels that have something to show for these runs.
func pictures(plans []*run.Plan) []picture {
	var all []picture
	add := func(when bool, name, about string, panel scene.Panel) {
		if when && slices.ContainsFunc(plans, panel.Kind.Suits) {
			all = append(all, picture{name, about, panel})
		}
	}
	some := func(has func(*run.Plan) bool) bool { return slices.ContainsFunc(plans, has) }
	knob := func(key string) bool {
		return some(func(p *run.Plan) bool { return p.Optimizer.Has(key) })
	}
	p := plans[0]
	onData, hasLoss := p.Problem == run.OnData, p.Problem != run.OnScript
	validated := onData && p.Split.Val != nil
	twoWeights := hasLoss && (!onData || p.Split.Train.Cols() >= 2)
	moves := curves("move1", "move2")
	moves.Title = "step length per weight"

	add(true, "map", "The surface from above, with each run's path.", scene.Panel{Kind: scene.Map})
	add(knob("alpha"), "jump and correction", "The last step as two moves: the velocity's, then the gradient's.", scene.Panel{Kind: scene.Map, Moves: true})
	add(p.IsRandom(), "noise ball", "Where the runs were in the later half of the time so far.", scene.Panel{Kind: scene.Map, Late: true})
	add(hasLoss, "loss", "The loss that the runs minimize.", curves("loss"))
	add(p.HasExamples(), "loss by examples", "The loss against the work done, which is fair to every batch size.",
		scene.Panel{Kind: scene.Curves, Measures: []string{"loss"}, Against: "examples"})
	add(validated, "train, validation", "When validation rises as training falls, the model is overfitting.", curves("train_loss", "val_loss"))
	add(validated && p.Split.Train.Classes != nil, "accuracy", "The share of right answers, on training and on validation rows.", curves("accuracy", "val_accuracy"))
	add(p.Layers() == 1 && p.Loss != "softmax" && (p.L2 > 0 || p.Loss == "squared") || !onData && hasLoss && p.Surface.Minima != nil,
		"gap", "The loss above the lowest possible. A straight line is linear convergence.", curves("gap"))
	add(knob("lr"), "learning rate", "η at each update, as the schedule sets it.", curves("lr"))
	add(true, "gradient norm", "The length of the gradient that each update used.", curves("grad"))
	add(true, "step of w₁", "How far each update moved the first weight.", curves("move1"))
	add(twoWeights, "step of w₂", "How far each update moved the second weight.", curves("move2"))
	// Two curves for each of several runs cannot be told apart.
	add(twoWeights && len(plans) == 1, "step per weight", "How far each update moved the first two weights.", moves)
	add(true, "step length", "How far each update moved all the weights together.", curves("move"))
	add(true, "w₁", "The first weight over time.", curves("w1"))
	add(twoWeights, "w₂", "The second weight over time.", curves("w2"))
	add(knob("lr") && hasLoss, "sweep of η", "The whole race again at many learning rates: final loss against η.", scene.Panel{Kind: scene.Sweep})
	add(true, "gradient cloud", "Many batch gradients around the true one.", scene.Panel{Kind: scene.Cloud})
	add(some(func(p *run.Plan) bool { return p.Layers() > 1 }), "gradient by layer", "Short bars in the first layers are vanishing gradients.", scene.Panel{Kind: scene.Layers})
	add(true, "guesses", "What the model says about examples that it did not train on.", scene.Panel{Kind: scene.Digits})
	add(true, "batches", "The labels inside the latest batches.", scene.Panel{Kind: scene.Batches})
	add(true, "stored gradients", "The table of one gradient for each example, fresh and stale.", scene.Panel{Kind: scene.Memory})
	add(true, "table of weights", "Each weight, with what the rule remembers about it.", scene.Panel{Kind: scene.Weights})
	return all
}

// is reports whether a panel is this picture, whatever its title, ranges and scale.
func (p picture) is(panel scene.Panel) bool {
	if panel.Kind != scene.Curves {
		panel.Measures = nil
	}
	if panel.Against != "examples" {
		panel.Against = ""
	}
	return reflect.DeepEqual(p.panel, scene.Panel{Kind: panel.Kind, Title: p.panel.Title, Moves: panel.Moves, Late: panel.Late, Measures: panel.Measures, Against: panel.Against})
}

// shown is the stage's scene, with the default panels written out so that one of them can change.
func (l *Lab) shown() scene.Scene {
	sc := l.stage.Current()
	filled := sc.Filled(l.plan())
	for i := range filled.Panels {
		// The unit of the length can change, and the chart must then follow it.
		if i >= len(sc.Panels) || sc.Panels[i].Against == "" {
			filled.Panels[i].Against = ""
		}
	}
	return filled
}

func (l *Lab) show(sc scene.Scene) tea.Cmd { return l.stage.Load(sc, l.stage.Experiment()) }

func (l *Lab) viewItems() []item {
	sc := l.shown()
	items := []item{l.timeItem()}
	for slot := range min(len(sc.Panels)+1, scene.MaxPanels) {
		items = append(items, l.panelItem(sc, slot))
	}
	has := func(kinds ...scene.Kind) bool {
		return slices.ContainsFunc(sc.Panels, func(p scene.Panel) bool { return slices.Contains(kinds, p.Kind) })
	}
	if has(scene.Curves, scene.Sweep) {
		items = append(items, l.scaleItem(sc))
	}
	if has(scene.Map) {
		items = append(items, item{
			label: "zoom", value: "×" + optim.Short(math.Exp2(float64(l.stage.ZoomLevel()))), help: "Zoom the map in on the chosen run. + and − do it too.",
			turn: func(direction int) tea.Cmd {
				l.stage.Zoom(direction)
				return nil
			},
		})
	}
	return append(items, l.figuresItem(sc), l.inspectorItem(sc))
}

func (l *Lab) timeItem() item {
	unit, now, share := l.stage.Time()
	seek := func(time float64) (tea.Cmd, error) { return l.stage.Seek(time), nil }
	return l.takingNumber("The pictures and the formula show the runs as they were then.", seek, item{
		label: unit, value: now, share: &share, help: "Move back and forth through the history. n and b move by one.", turn: l.stage.Scrub,
	})
}

func (l *Lab) panelItem(sc scene.Scene, slot int) item {
	choices := pictures(l.stage.Plans())
	if slot > 0 && slot >= len(sc.Panels)-1 {
		choices = append(choices, picture{name: "none", about: "Leave the room to the other panels."})
	}
	it, at := item{label: fmt.Sprintf("panel %d", slot+1), value: "none", help: "Add another picture."}, len(choices)-1
	if slot < len(sc.Panels) {
		it.value, it.help = string(sc.Panels[slot].Kind), "The picture that came with this experiment. Enter lists the others."
		if at = slices.IndexFunc(choices, func(p picture) bool { return p.is(sc.Panels[slot]) }); at >= 0 {
			it.value, it.help = choices[at].name, choices[at].about
		}
	}
	put := func(p picture) tea.Cmd {
		sc.Panels = slices.Replace(sc.Panels, slot, min(slot+1, len(sc.Panels)), p.panel)
		if p.panel.Kind == "" {
			sc.Panels = sc.Panels[:slot]
		}
		return l.show(sc)
	}
	it.turn = func(direction int) tea.Cmd { return put(choices[around(at+direction, len(choices))]) }
	it.open = func() tea.Cmd {
		var options []option
		for i, p := range choices {
			options = append(options, option{label: p.name, about: p.about, current: i == at, choose: func() tea.Cmd { return put(p) }})
		}
		return l.offer("Choose "+it.label, options)
	}
	return it
}

func (l *Lab) scaleItem(sc scene.Scene) item {
	scales := []string{"", "log", "linear"}
	charted := func(p scene.Panel) bool { return p.Kind == scene.Curves || p.Kind == scene.Sweep }
	at := slices.Index(scales, sc.Panels[slices.IndexFunc(sc.Panels, charted)].Scale)
	return item{label: "scale", value: cmp.Or(scales[at], "automatic"), help: "On a log scale, each equal distance is the same factor.",
		turn: func(direction int) tea.Cmd {
			for i, p := range sc.Panels {
				if charted(p) {
					sc.Panels[i].Scale, sc.Panels[i].Range = scales[around(at+direction, len(scales))], nil
				}
			}
			return l.show(sc)
		}}
}

func (l *Lab) figuresItem(sc scene.Scene) item {
	type figures struct {
		name     string
		measures []string
	}
	all := []figures{{"loss, target", []string{"loss", scene.Arrived}}, {"η, gradient", []string{"lr", "grad"}}, {"weights", []string{"w1", "w2"}}}
	switch p := l.plan(); {
	case p.Problem == run.OnScript:
		all = []figures{{"weight", []string{"w1"}}, all[1]}
	case p.Split.Val != nil && p.Split.Train.Classes != nil:
		all = append(all, figures{"accuracy", []string{"loss", "val_accuracy"}})
		fallthrough
	case p.Split.Val != nil:
		all = append(all, figures{"validation", []string{"loss", "val_loss"}})
	}
	if split := l.plan().Split; split.Test != nil && split.Train.Classes != nil {
		all = append(all, figures{"test", []string{"test_loss", "test_accuracy"}})
	} else if split.Test != nil {
		all = append(all, figures{"test", []string{"test_loss"}})
	}
	name, at := "as given", slices.IndexFunc(all, func(f figures) bool { return slices.Equal(f.measures, sc.Legend) })
	if at >= 0 {
		name = all[at].name
	}
	return item{label: "figures", value: name, help: "The numbers beside each run. \"Target at\" is when the loss stays below it.",
		turn: func(direction int) tea.Cmd {
			sc.Legend = all[around(at+direction, len(all))].measures
			return l.show(sc)
		}}
}

// inspectorItem steps from "off" through the weights.
func (l *Lab) inspectorItem(sc scene.Scene) item {
	weight, of := l.stage.Weight()
	_, on := sc.Inspected()
	value := "off"
	if on {
		value = "weight " + strconv.Itoa(weight+1)
	}
	return item{label: "formula", value: value, help: "The update rule of the chosen run, with this step's numbers for one weight.",
		turn: func(direction int) tea.Cmd {
			next := weight + direction
			if on && next >= 0 && next < of {
				return l.stage.SetWeight(next)
			}
			if sc.Inspect = "w1"; on {
				sc.Inspect = ""
			}
			return tea.Batch(l.show(sc), l.stage.SetWeight(0))
		}}
}
