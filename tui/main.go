// Descent is a terminal tutor for neural-network optimizers.
package main

import (
	"context"
	"os"

	"descent/tui/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
