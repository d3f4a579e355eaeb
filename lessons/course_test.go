package lessons_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"descent/lessons"
)

func load(t testing.TB, ownFolder string) *lessons.Course {
	t.Helper()
	course, err := lessons.Load(ownFolder)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func TestAnItemLeadsToItsPageAndRecap(t *testing.T) {
	course := load(t, "")
	if len(course.Faults) > 0 {
		t.Fatal(course.Faults)
	}
	if place, _ := course.Teaches("why-momentum"); place != (lessons.Place{Lesson: "momentum", Page: "cancel"}) {
		t.Errorf("why-momentum is taught at %v", place)
	}
	if recap := course.Recap("why-nesterov"); !strings.Contains(recap.Text, "−0.20 against momentum's −0.84") {
		t.Errorf("the recap is %q", recap.Text)
	}
}

func TestOwnQuestionsComeLastAndABrokenOneStopsNothing(t *testing.T) {
	folder := t.TempDir()
	text := "topic: Pooling\nid: good\nquestion: Why?\n- Because.\n\nid: bad\nquestion: No points?\n"
	if err := os.WriteFile(filepath.Join(folder, "mine.txt"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	course := load(t, folder)
	last := course.Items[len(course.Items)-1]
	if last.ID != "own/good" || course.Title(last.Lesson) != "Pooling" || course.Recap(last.ID) != nil {
		t.Errorf("the last item is %+v", last)
	}
	if len(course.Faults) != 1 || course.Items[0].Lesson != course.Lessons[0].ID {
		t.Errorf("faults %v, first item %s", course.Faults, course.Items[0].ID)
	}
}

func TestEachSittingHasItsOwnRecap(t *testing.T) {
	l := lessons.Lesson{Pages: []*lessons.Page{{ID: "a"}, {ID: "half", Kind: lessons.Recap}, {ID: "b"}, {ID: "end", Kind: lessons.Recap}}}
	if l.RecapAfter("a").ID != "half" || l.RecapAfter("b").ID != "end" || len(l.Sittings()) != 2 {
		t.Errorf("the sittings are %v", l.Sittings())
	}
}

func FuzzRead(f *testing.F) {
	const folder = "content/04-momentum"
	data, _ := fs.ReadFile(lessons.Content(), folder+"/"+lessons.DataFile)
	prose, _ := fs.ReadFile(lessons.Content(), folder+"/"+lessons.ProseFile)
	f.Add(data, prose)
	f.Add([]byte("{format: 1, part: first, pages: [{id: a, kind: recap}]}"), []byte("# T\nS\n## a: A\n{{1|b} {c}"))
	f.Fuzz(func(t *testing.T, data, prose []byte) {
		files := fstest.MapFS{folder + "/" + lessons.DataFile: {Data: data}, folder + "/" + lessons.ProseFile: {Data: prose}}
		l, report := lessons.Read(files, folder)
		if len(report.Faults) > 0 {
			return
		}
		for _, p := range l.Pages {
			if l.Carried(p, func(string) string { return "" }); p.Title == "" || l.RecapAfter(p.ID).Text == "" {
				t.Errorf("page %s was accepted, but cannot be shown", p.ID)
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b, "")
	}
}
