package check_test

import (
	"testing"

	"descent/lessons"
	"descent/lessons/check"
)

// To check one lesson: go test ./lessons/check -run Content/momentum
func TestContent(t *testing.T) {
	course, err := lessons.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range lessons.Folders(lessons.Content()) {
		t.Run(lessons.IDOf(folder), func(t *testing.T) {
			t.Parallel()
			for _, fault := range check.Lesson(t.Context(), lessons.Content(), folder, course.Items) {
				t.Error(fault)
			}
		})
	}
}
