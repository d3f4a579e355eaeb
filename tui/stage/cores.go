package stage

import (
	"context"
	"runtime"
	"sync"
	"time"

	"descent/optim/run"
)

// spareProcessors is how many of Go's processors the background work leaves idle. With none idle,
// the runtime looks for a pressed key only every 10 ms, and the key then queues behind the runs.
const spareProcessors = 1

// AddSpareProcessor gives the screen a processor of its own, so that runs still get every core.
// Call it once, at the start of the program.
func AddSpareProcessor() { runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareProcessors) }

// record runs the histories side by side. They take turns, so that only so many work at once.
func record(ctx context.Context, histories []*run.History) {
	working := make(chan struct{}, max(runtime.GOMAXPROCS(0)-spareProcessors, 1))
	var group sync.WaitGroup
	for _, h := range histories {
		group.Go(func() {
			working <- struct{}{}
			defer func() { <-working }()
			_ = h.Record(&turn{Context: ctx, working: working}) // it fails only when cancelled
		})
	}
	group.Wait()
}

// turn makes a run go to the back of the queue now and then, when it asks whether to stop.
type turn struct {
	context.Context
	working chan struct{}
	since   time.Time
}

func (t *turn) Err() error {
	const length = 5 * time.Millisecond
	if time.Since(t.since) > length {
		<-t.working
		t.working <- struct{}{}
		t.since = time.Now()
	}
	return t.Context.Err()
}
