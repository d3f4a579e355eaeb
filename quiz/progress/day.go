package progress

import "time"

// DayTurnsAt is the hour at which a study day ends, so that a late night belongs to the day before.
const DayTurnsAt = 4

const secondsPerDay = 24 * 60 * 60

// Day is a date, counted from 1 January 1970. The zero Day stands for no date.
type Day int

// Date returns the day with this place in the calendar.
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// DayOf returns the study day of a moment, by the wall clock of the moment's own time zone.
// The log keeps each event's zone, so neither travel nor a clock change moves a past answer to another day.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset) - DayTurnsAt*60*60) / secondsPerDay)
}

// Time returns the start of the date in UTC, for formatting.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String writes the date so that nobody can misread it: "Fri 15 Jan 2027".
func (d Day) String() string { return d.Time().Format("Mon 2 Jan 2006") }

// MarshalText writes the date as 2027-01-15.
func (d Day) MarshalText() ([]byte, error) { return d.Time().AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText reads what MarshalText wrote.
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	*d = Date(t.Date())
	return err
}
