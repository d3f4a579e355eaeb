package cli

import (
	"os"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"descent/tui/ui"
)

// isTerminal takes a command's input or output.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// widthOf is the width of a terminal, or the usual width for anything else.
func widthOf(stream any) int {
	if file, ok := stream.(*os.File); ok {
		if width, _, err := term.GetSize(file.Fd()); err == nil && width > 0 {
			return width
		}
	}
	return ui.MinWidth
}

// textWidth is a readable width for standard output.
func textWidth(cmd *cobra.Command) int { return min(max(widthOf(cmd.OutOrStdout()), 40), 110) }

// outputTheme suits standard output. Asking a terminal for its background can stall, so it
// keeps to the 16 basic colours in their darker forms, which the terminal's own palette makes readable.
func outputTheme(cmd *cobra.Command) *ui.Theme {
	ascii, _ := cmd.Flags().GetBool("ascii")
	profile := min(colorprofile.Detect(cmd.OutOrStdout(), os.Environ()), colorprofile.ANSI)
	return ui.NewTheme(ui.Look{Profile: profile, ASCII: ascii})
}
