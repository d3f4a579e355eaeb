package cli

import (
	"io"
	"time"

	"github.com/spf13/cobra"

	"descent/quiz/progress"
	"descent/tui/export"
)

func statusCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "Show your progress, what is due, and the days to your exam",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			course, err := loadCourse(cmd)
			if err != nil {
				return err
			}
			store := progress.Open(progress.Dir(), time.Now)
			if err := store.Damage(); err != nil {
				say(cmd, err.Error())
			}
			if err := store.Err(); err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), export.Status(outputTheme(cmd), course, store.State(), time.Now()))
			return err
		},
	}
}
