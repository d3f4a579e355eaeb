package lab

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// job is slow work for a control, such as reading a file. Only the latest counts.
type job struct{ cancel context.CancelFunc }

type doneMsg struct {
	job  *job
	then func() tea.Cmd
}

// work runs slow in the background. What slow returns is then called from Update.
func (l *Lab) work(slow func(context.Context) (then func() tea.Cmd)) tea.Cmd {
	l.cancelJob()
	ctx, cancel := context.WithCancel(context.Background())
	started := &job{cancel}
	l.job = started
	return func() tea.Msg {
		defer cancel()
		return doneMsg{started, slow(ctx)}
	}
}

func (l *Lab) cancelJob() {
	if l.job != nil {
		l.job.cancel()
		l.job = nil
	}
}
