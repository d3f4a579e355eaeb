package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"descent/optim"
	"descent/optim/run"
	"descent/tui/ui"
)

func (l *Lab) runItems() []item {
	p, focus, runs := l.plan(), l.stage.Focus(), len(l.stage.Plans())
	items := []item{
		{
			label: "run", value: l.theme.RunStyle(focus).Render(l.theme.RunGlyph(focus) + " " + l.stage.RunName(focus)),
			help: "The run that these controls and the formula belong to. Tab also changes it.",
			turn: func(direction int) tea.Cmd { return l.stage.SetFocus(around(focus+direction, runs)) },
		},
		{label: "method", value: p.Optimizer.Name, help: p.Optimizer.About, turn: l.turnMethod, open: l.changeMethod},
	}
	items = append(items, l.settingItems("optimizer")...)
	if runs < run.MaxRuns {
		items = append(items,
			item{label: "add a run…", help: "Race another method, or the same one with other knobs.", open: l.addRun},
			item{label: "pin this run", help: "Keep a copy as it is now. Then turn the knobs and compare.", open: l.pinRun})
	}
	if runs > 1 {
		items = append(items, item{label: "remove this run", help: "Take " + l.stage.RunName(focus) + " out of the race.", open: l.removeRun})
	}
	return items
}

// withMethod gives the focused run another method, at a rate that suits the problem. Its name no longer fits, so it goes.
func (l *Lab) withMethod() func(*optim.Method) (run.Experiment, error) {
	e, p, method, name := l.stage.Experiment(), l.plan(), l.ofRun("optimizer"), l.ofRun("name")
	return func(m *optim.Method) (run.Experiment, error) {
		unnamed, err := e.With(name, "")
		if err != nil {
			return e, err
		}
		return unnamed.With(method, p.Suggested(m))
	}
}

func (l *Lab) turnMethod(direction int) tea.Cmd {
	configs, err := l.stage.Experiment().Configs()
	if err != nil {
		return ui.Complain(err)
	}
	methods, with := optim.Methods(), l.withMethod()
	at := slices.Index(methods, configs[min(l.stage.Focus(), len(configs)-1)].Optimizer.Method)
	var candidates []run.Experiment
	for i := 1; i < len(methods); i++ {
		if e, err := with(methods[around(at+i*direction, len(methods))]); err == nil {
			candidates = append(candidates, e)
		}
	}
	return l.stage.Load(l.stage.Current(), append(candidates, l.stage.Experiment())...)
}

func (l *Lab) changeMethod() tea.Cmd {
	return l.chooseMethod("Choose the method", l.withMethod(), l.stage.SetExperiment)
}

func (l *Lab) addRun() tea.Cmd {
	e, p := l.stage.Experiment(), l.plan()
	if e.Len() == run.MaxRuns {
		return ui.Complain(fmt.Errorf("a race has at most %d runs", run.MaxRuns))
	}
	add := func(m *optim.Method) (run.Experiment, error) { return e.Add(p.Suggested(m)) }
	return l.chooseMethod("Add a run", add, func(e run.Experiment) tea.Cmd {
		l.cursor = cursor{tab: runsTab, item: 2} // its first knob
		return tea.Batch(l.showRuns(e), l.stage.SetFocus(e.Len()-1))
	})
}

// chooseMethod lists the methods for which change gives an experiment that the kernel accepts.
func (l *Lab) chooseMethod(title string, change func(*optim.Method) (run.Experiment, error), show func(run.Experiment) tea.Cmd) tea.Cmd {
	current := l.plan().Optimizer.Method
	return l.work(func(ctx context.Context) func() tea.Cmd {
		var options []option
		var reasons []string
		refused := map[string][]string{}
		for _, m := range optim.Methods() {
			e, err := change(m)
			if err = cmp.Or(err, ctx.Err()); err == nil {
				_, err = e.Plans()
			}
			if err == nil {
				options = append(options, option{
					label: m.Title, current: m == current, about: m.About + "\n\n" + strings.Join(m.PlainFormula(), "\n"),
					choose: func() tea.Cmd { return show(e) },
				})
				continue
			}
			reason := ui.CleanLine(withoutFlags(strings.TrimPrefix(err.Error(), m.Name+" ")))
			if refused[reason] == nil {
				reasons = append(reasons, reason)
			}
			refused[reason] = append(refused[reason], m.Name)
		}
		for i, reason := range reasons {
			reasons[i] = strings.Join(refused[reason], ", ") + ": " + reason + "."
		}
		if reasons != nil {
			options = append(options, option{label: "Where are the others?", about: strings.Join(reasons, "\n\n"), choose: func() tea.Cmd { return nil }})
		}
		return func() tea.Cmd { return l.offer(title, options) }
	})
}

func (l *Lab) pinRun() tea.Cmd {
	e, focus, name := l.stage.Experiment(), l.stage.Focus(), "pinned "+l.plan().Optimizer.Name
	if focus >= e.Len() {
		return nil // it has just been removed
	}
	return l.work(func(context.Context) func() tea.Cmd {
		pinned, err := e.Pin(focus, name)
		return func() tea.Cmd {
			if err != nil {
				return ui.Complain(err)
			}
			l.cursor = cursor{tab: runsTab, item: 2}
			return tea.Batch(l.showRuns(pinned), ui.Notify("Pinned. Turn a knob: the copy stays as it is."))
		}
	})
}

func (l *Lab) removeRun() tea.Cmd {
	e := l.stage.Experiment()
	e, err := e.Remove(min(l.stage.Focus(), e.Len()-1))
	if err != nil {
		return ui.Complain(err)
	}
	return l.showRuns(e)
}

// showRuns shows an experiment with more or fewer runs, all of them in every panel.
func (l *Lab) showRuns(e run.Experiment) tea.Cmd {
	sc := l.stage.Current()
	sc.Panels = slices.Clone(sc.Panels)
	for i := range sc.Panels {
		sc.Panels[i].Runs = nil
	}
	return l.stage.Load(sc, e)
}
