package fsrs

import (
	"encoding/json"
	"os"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"
)

func TestMatchesTSFSRS(t *testing.T) {
	text, err := os.ReadFile("testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var histories [][]struct {
		Memory
		Days, Interval int
		Rating         Rating
		Recall         float64
	}
	if err := json.Unmarshal(text, &histories); err != nil || len(histories) == 0 {
		t.Fatalf("%d histories, %v", len(histories), err)
	}
	// ts-fsrs rounds every intermediate value to eight decimals.
	near := func(a, b float64) bool { return scalar.EqualWithinAbsOrRel(a, b, 1e-6, 1e-6) }
	for h, history := range histories {
		var m Memory
		for i, want := range history {
			recall := m.Recall(want.Days)
			m = m.Next(want.Days, want.Rating)
			if !near(recall, want.Recall) || !near(m.Stability, want.Stability) ||
				!near(m.Difficulty, want.Difficulty) || m.Interval() != want.Interval {
				t.Fatalf("history %d, review %d: got %+v, recall %v, interval %d; want %+v", h, i, m, recall, m.Interval(), want)
			}
		}
	}
}
