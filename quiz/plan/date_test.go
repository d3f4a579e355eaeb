package plan

import (
	"strings"
	"testing"
	"time"

	"descent/quiz/progress"
)

var sunday = progress.Date(2027, time.January, 10)

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for date, texts := range map[string][]string{
		"2027-01-15": {
			"2027-01-15", "2027/1/15", "15.01.2027", "15.01.", "1/15/27", "15/1", "1/15", " 15 JAN ", "15jan", "January 15th, 2027",
			"the 15th of January", "Fri 15 Jan 2027", "friday", "on Fri", "this Friday", "in 5 days", "5d", "15 Jan 27", "１５ Jan", "27-01-15",
		},
		"2027-01-10": {"today", "10 Jan"},
		"2027-01-11": {"Tomorrow"},
		"2027-01-17": {"in a week", "next Sunday"},
		"2027-02-02": {"02/02/2027"},
		"2027-09-01": {"1 Sept"},
		"2028-01-09": {"9 Jan"},
		"2028-02-29": {"29 Feb 2028"},
		"1970-01-01": {"", " None"},
	} {
		for _, text := range texts {
			if got, err := ParseDate(text, sunday); err != nil || got.Time().Format(time.DateOnly) != date {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, date)
			}
		}
	}
}

func TestRefusedDatesSayWhy(t *testing.T) {
	for text, reason := range map[string]string{
		"03/04/2027":            "Thu 4 Mar 2027 or Sat 3 Apr 2027",
		"3.4":                   "Thu 4 Mar 2027 or Sat 3 Apr 2027",
		"next friday":           "Fri 15 Jan 2027 or Fri 22 Jan 2027",
		"sunday":                "Sun 10 Jan 2027 or Sun 17 Jan 2027",
		"15":                    "a date or a number of days",
		"31 Feb":                "no such day",
		"2027-13-13":            "no such day",
		"2026-12-25":            "has passed",
		"15 Jan 2072":           "years away",
		"Mon 15 Jan":            "is not a Monday",
		"-3 days":               "not a date",
		"3 days ago":            "not a date",
		"soon":                  "not a date",
		"???":                   "not a date",
		strings.Repeat("1", 61): "at most 60",
	} {
		if got, err := ParseDate(text, sunday); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, reason)
		}
	}
}

func FuzzParseDate(f *testing.F) {
	for _, text := range []string{"2027-01-15", "next fri", "in 3 weeks", "Mon 15th Jan 27"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		day, err := ParseDate(text, sunday)
		if err != nil || day == 0 {
			return
		}
		if again, err := ParseDate(day.String(), sunday); day < sunday || again != day {
			t.Fatalf("%q gave %v, which reads back as %v, %v", text, day, again, err)
		}
	})
}
