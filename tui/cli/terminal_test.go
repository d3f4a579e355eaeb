//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func TestCtrlCUnderTheProgressBarKeepsTheRows(t *testing.T) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	defer terminal.Close()
	var out bytes.Buffer
	args := split(t, "run --data digits --model mlp:64 --epochs 1000000 --log-every 1000000 --format csv --optimizer sgd --optimizer adam")
	status := make(chan int)
	go func() { status <- Main(t.Context(), args, strings.NewReader(""), &out, terminal) }()

	if shown, err := bufio.NewReader(screen).ReadString('%'); err != nil {
		t.Fatalf("no progress bar in %q: %v", shown, err)
	}
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	if got := <-status; got != 130 {
		t.Errorf("exit %d, want 130", got)
	}
	if rows := csvRows(t, out.String()); len(rows) != 3 || rows[1][0] != "sgd" || rows[2][0] != "adam" {
		t.Errorf("rows %v", rows)
	}
}
