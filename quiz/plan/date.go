package plan

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"descent/quiz/progress"
)

const (
	// MaxDateLength is the most characters that a typed date may have.
	MaxDateLength = 60
	maxYearsAhead = 3
)

var errNotADate = errors.New(`that is not a date I know; try "15 Jan", "2027-01-15", "Friday" or "in 10 days"`)

// ParseDate reads an exam date as people type it. Empty text or "none" gives 0, which is no date.
// Text that could mean two days is refused, with both.
func ParseDate(text string, today progress.Day) (progress.Day, error) {
	if utf8.RuneCountInString(text) > MaxDateLength {
		return 0, fmt.Errorf("a date has at most %d characters", MaxDateLength)
	}
	if plain := strings.ToLower(strings.TrimSpace(text)); plain == "" || plain == "none" {
		return 0, nil
	}
	if strings.HasPrefix(strings.TrimSpace(text), "-") {
		return 0, errNotADate
	}
	readings, err := read(dateWords(text), today)
	if err != nil {
		return 0, err
	}
	slices.Sort(readings)
	readings = slices.Compact(readings)
	horizon := progress.Date(today.Time().AddDate(maxYearsAhead, 0, 0).Date())
	ahead := filter(readings, func(d progress.Day) bool { return d >= today && d <= horizon })
	switch {
	case len(ahead) == 1:
		return ahead[0], nil
	case len(ahead) > 1:
		return 0, fmt.Errorf("that could be %v or %v; type it like %q", ahead[0], ahead[1], ahead[0].Time().Format("2 Jan"))
	case len(readings) == 0:
		return 0, errors.New("the calendar has no such day")
	case readings[0] < today:
		return 0, fmt.Errorf("%v has passed", readings[0])
	}
	return 0, fmt.Errorf("%v is more than %d years away", readings[0], maxYearsAhead)
}

// dateWords splits text into runs of letters and runs of digits, less the words that carry no meaning.
func dateWords(text string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range strings.ToLower(width.Fold.String(text)) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if unicode.IsDigit(r) != unicode.IsDigit(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	fillers := []string{"in", "on", "the", "of", "this", "st", "nd", "rd", "th"}
	return filter(strings.Fields(spaced.String()), func(w string) bool { return !slices.Contains(fillers, w) })
}

// read returns every day that the words could mean.
func read(words []string, today progress.Day) ([]progress.Day, error) {
	if days, ok := readRelative(words, today); ok {
		return days, nil
	}
	var numbers []string
	var month time.Month
	weekday := time.Weekday(-1)
	for _, word := range words {
		if _, err := strconv.ParseUint(word, 10, 16); err == nil {
			numbers = append(numbers, word)
		} else if m, ok := named(word, time.January, time.December); ok && month == 0 {
			month = m
		} else if w, ok := named(word, time.Sunday, time.Saturday); ok && weekday < 0 {
			weekday = w
		} else {
			return nil, errNotADate
		}
	}
	var orders []string
	switch n := len(numbers); {
	case month != 0 && n == 1:
		orders = []string{"d"}
	case month != 0 && n == 2:
		orders = []string{"dy", "yd"}
	case month == 0 && n == 2:
		orders = []string{"dm", "md"}
	case month == 0 && n == 3:
		orders = []string{"dmy", "mdy", "ymd"}
	case month == 0 && n == 1:
		return nil, fmt.Errorf(`%s alone could be a date or a number of days; add the month, or "days"`, numbers[0])
	default:
		return nil, errNotADate
	}
	var days []progress.Day
	for _, order := range orders {
		if day, ok := arrange(numbers, order, month, today); ok {
			days = append(days, day)
		}
	}
	fitting := filter(days, func(d progress.Day) bool { return weekday < 0 || d.Time().Weekday() == weekday })
	if len(fitting) == 0 && len(days) > 0 {
		return nil, fmt.Errorf("%v is not a %v", days[0], weekday)
	}
	return fitting, nil
}

func readRelative(words []string, today progress.Day) ([]progress.Day, bool) {
	if offset := slices.Index([]string{"today", "tomorrow", "day after tomorrow"}, strings.Join(words, " ")); offset >= 0 {
		return []progress.Day{today + progress.Day(offset)}, true
	}
	if len(words) == 0 || len(words) > 2 {
		return nil, false
	}
	first, last := words[0], words[len(words)-1]
	if weekday, ok := named(last, time.Sunday, time.Saturday); ok && (len(words) == 1 || first == "next") {
		coming := today + progress.Day(weekday-today.Time().Weekday()+7)%7
		// "Next Friday" is this week's to some people, and "Friday" said on a Friday may be today.
		if (first == "next") != (coming == today) {
			return []progress.Day{coming, coming + 7}, true
		} else if coming == today {
			coming += 7
		}
		return []progress.Day{coming}, true
	}
	n, err := strconv.ParseUint(first, 10, 16)
	if first == "a" {
		n, err = 1, nil
	}
	unit := map[string]uint64{"d": 1, "day": 1, "days": 1, "w": 7, "week": 7, "weeks": 7}[last]
	return []progress.Day{today + progress.Day(n*unit)}, err == nil && unit > 0
}

// named finds the month or weekday whose English name starts with a word of three letters or more.
func named[T interface {
	~int
	fmt.Stringer
}](word string, first, last T) (T, bool) {
	for x := first; x <= last; x++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(x.String()), word) {
			return x, true
		}
	}
	return 0, false
}

// arrange reads numbers in an order such as "dmy". With no year, it takes the next time that the day comes.
func arrange(numbers []string, order string, month time.Month, today progress.Day) (progress.Day, bool) {
	year, day := today.Time().Year(), 0
	for i, text := range numbers {
		switch n, _ := strconv.Atoi(text); {
		case order[i] == 'd':
			day = n
		case order[i] == 'm':
			month = time.Month(n)
		case len(text) == 2:
			year = 2000 + n
		case len(text) == 4:
			year = n
		default:
			return 0, false
		}
	}
	if !strings.Contains(order, "y") && progress.Date(year, month, day) < today {
		year++
	}
	date := progress.Date(year, month, day)
	return date, date.Time().Month() == month && date.Time().Day() == day
}
