package bank

import "testing"

func builtIn(t testing.TB) *Bank {
	t.Helper()
	b, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBuiltInQuestionsAreSound(t *testing.T) {
	builtIn(t)
}
