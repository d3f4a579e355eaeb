package cli

import (
	"strings"
	"testing"
	"unicode"
)

func TestTheEnvironmentCanAskForASCII(t *testing.T) {
	t.Setenv("DESCENT_ASCII", "1")
	r := execute(t.Context(), "", "run", "--surface", "ravine", "--optimizer", "adam")
	if r.status != 0 || r.out == "" || strings.ContainsFunc(r.out, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("%+v", r)
	}
}
