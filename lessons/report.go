package lessons

import (
	"fmt"
	"path"
)

// Report collects the faults of one lesson's folder.
type Report struct {
	Folder string
	Faults []error
}

// Add notes a fault of a page, or of the whole file if page is empty.
func (r *Report) Add(file, page, format string, args ...any) {
	place := path.Join(r.Folder, file)
	if page != "" {
		place += ": page " + page
	}
	r.Faults = append(r.Faults, fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...)))
}
