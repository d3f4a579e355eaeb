package report

import "sync"

// spoolBytes is how far a run may get ahead of the output before it waits. It keeps memory flat.
const spoolBytes = 2 << 20

// spool holds one run's rows until it is that run's turn to be written.
type spool struct {
	mu      sync.Mutex
	changed *sync.Cond
	waiting []byte
	closed  bool
}

func newSpool() *spool {
	s := &spool{}
	s.changed = sync.NewCond(&s.mu)
	return s
}

// Write never fails.
func (s *spool) Write(rows []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.waiting) >= spoolBytes {
		s.changed.Wait()
	}
	s.waiting = append(s.waiting, rows...)
	s.changed.Broadcast()
	return len(rows), nil
}

func (s *spool) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.changed.Broadcast()
}

// drain passes on everything that is written, until the spool is closed.
func (s *spool) drain(emit func([]byte)) {
	var taken []byte
	for closed := false; !closed; {
		s.mu.Lock()
		for len(s.waiting) == 0 && !s.closed {
			s.changed.Wait()
		}
		taken, s.waiting, closed = s.waiting, taken[:0], s.closed
		s.changed.Broadcast()
		s.mu.Unlock()
		emit(taken)
	}
}
