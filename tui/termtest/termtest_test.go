package termtest

import "testing"

func TestAScrollRegionLeftFromALargerWindowIsIgnored(t *testing.T) {
	term := Start(t, Options{})
	if _, err := (screenWriter{term}).Write([]byte("\x1b[5;50r\x1b[5;1H\x1bMstill here")); err != nil {
		t.Fatal(err)
	}
	if !Holds(term.Screen(), "still here") {
		t.Errorf("the screen shows:\n%s", term.Screen())
	}
}
