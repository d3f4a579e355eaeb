package plaintext

import "testing"

func TestLineLeavesOnlyText(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[31mb\u009b0mc\x1b]0;title\ad": "abcd",
		" a\t\r\n b\x00\x7f ":                "a b",
		"\ufeffa\u202eb\u200bc":              "abc",
		"шаг 步长 m̂ می\u200cشود":              "шаг 步长 m̂ می\u200cشود",
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}
