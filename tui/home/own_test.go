package home

import (
	"os"
	"path/filepath"
	"testing"

	"descent/quiz/bank"
)

func TestTheExampleOfOwnQuestionsIsValid(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lecture4.txt")
	if err := os.WriteFile(path, []byte(ownExample), 0o600); err != nil {
		t.Fatal(err)
	}
	if items, faults := bank.Check(path); len(items) != 1 || len(faults) > 0 {
		t.Fatal(items, faults)
	}
}
