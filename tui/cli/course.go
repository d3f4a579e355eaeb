package cli

import (
	"github.com/spf13/cobra"

	"descent/lessons"
	"descent/quiz/bank"
	"descent/quiz/progress"
)

// ownFolder holds the student's own questions.
func ownFolder() string { return bank.OwnFolder(progress.Dir()) }

// loadCourse reads the course with the student's own questions, and says what had to be left out.
func loadCourse(cmd *cobra.Command) (*lessons.Course, error) {
	course, err := lessons.Load(ownFolder())
	if err != nil {
		return nil, err
	}
	for _, fault := range course.Faults {
		say(cmd, fault.Error())
	}
	return course, nil
}
