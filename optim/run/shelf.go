package run

import (
	"fmt"
	"os"
	"sync"

	"descent/optim/data"
)

// shelf keeps the latest table and its splits, so that a turned knob reads no file
// and the runs of a race share one copy of the numbers.
var shelf dataShelf

type dataShelf struct {
	sync.Mutex
	source string
	set    *data.Set
	splits map[splitKey]data.Split
}

type splitKey struct {
	set  *data.Set
	plan string
}

func (s *dataShelf) open(name string, columns data.Columns, seed uint64) (*data.Set, error) {
	source := fmt.Sprintf("%q %q", name, columns)
	if info, err := os.Stat(name); err == nil && !data.IsBuiltin(name) {
		source += fmt.Sprint(info.Size(), info.ModTime())
	} else {
		source += fmt.Sprint(seed)
	}
	if source != s.source {
		s.source, s.set, s.splits = "", nil, map[splitKey]data.Split{}
		set, err := data.Open(name, columns, seed)
		if err != nil {
			return nil, err
		}
		s.source, s.set = source, set
	}
	return s.set, nil
}

func (s *dataShelf) prepare(set *data.Set, copies float64, plan data.Plan) (data.Split, error) {
	const keptNumbers = 1 << 20
	key := splitKey{set, fmt.Sprint(plan, copies)}
	if split, kept := s.splits[key]; kept {
		return split, nil
	}
	if len(s.splits)*len(set.X) > keptNumbers {
		clear(s.splits)
	}
	split, err := data.Prepare(set, plan)
	if err != nil {
		return split, err
	}
	if copies != 1 {
		split.Train = heavier(split.Train, copies)
	}
	s.splits[key] = split
	return split, nil
}

func heavier(set *data.Set, factor float64) *data.Set {
	heavy := *set
	heavy.Weight = make([]float64, set.Rows())
	for i := range heavy.Weight {
		heavy.Weight[i] = factor * set.Importance(i)
	}
	return &heavy
}
