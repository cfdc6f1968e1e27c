package library

import (
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// Precision is how much of a date is known.
type Precision uint8

// The precisions.
const (
	Undated Precision = iota
	ToYear
	ToMonth
	ToDay
	ToSecond
)

// Date is when a game was played.
type Date struct {
	// Time is the first moment that fits what is known. Its zone is the one that the game was dated in, or else UTC.
	Time      time.Time
	Precision Precision
}

// Known reports whether at least the year is known.
func (d Date) Known() bool { return d.Precision != Undated }

// String returns "2024-05-17", "2024-05", "2024" or "".
func (d Date) String() string {
	return d.Time.Format([...]string{"", "2006", "2006-01", time.DateOnly, time.DateOnly}[d.Precision])
}

// End returns the last moment that fits the day, month or year.
func (d Date) End() time.Time {
	year, month, day := d.Time.Date()
	switch d.Precision {
	case ToYear:
		year++
	case ToMonth:
		month++
	default:
		day++
	}
	return time.Date(year, month, day, 0, 0, 0, -1, d.Time.Location())
}

// DateOf returns when a game was played, or when an analysis was begun.
func DateOf(tree game.Tree) Date {
	if tree.Own && !tree.Began.IsZero() {
		return Date{tree.Began, ToSecond}
	}
	if began, err := time.Parse(time.RFC3339, tree.Tags.Value(tagBegan)); err == nil {
		return Date{began, ToSecond}
	}
	var best Date
	for _, tags := range [][2]string{{"UTCDate", "UTCTime"}, {"Date", "Time"}, {"EventDate", ""}} {
		if best.Precision >= ToDay {
			break
		}
		date, _ := readDate(tree.Tags.Value(tags[0]))
		if clock, err := time.Parse(time.TimeOnly, tree.Tags.Value(tags[1])); err == nil && date.Precision == ToDay {
			date = Date{date.Time.Add(clock.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC))), ToSecond}
		}
		if date.Precision > best.Precision && (tags[0] != "EventDate" || !best.Known()) {
			best = date
		}
	}
	return best
}

// ParseDate reads a year, a month or a day, such as 2024, 2024-05 or 2024.05.17.
func ParseDate(text string) (d Date, ok bool) {
	d, rest := readDate(text)
	return d, d.Known() && rest == 0
}

// readDate reads as much as makes sense, as in PGN's "2024.??.??", and returns how many parts are left.
func readDate(text string) (d Date, rest int) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".-/ ", r) })
	numbers := [3]int{0, 1, 1}
	for i, part := range parts[:min(len(parts), len(numbers))] {
		number, err := strconv.Atoi(part)
		if err != nil || number < 1 || i == 0 && len(part) != 4 {
			break
		}
		numbers[i] = number
		at := time.Date(numbers[0], time.Month(numbers[1]), numbers[2], 0, 0, 0, 0, time.UTC)
		if at.Year() != numbers[0] || int(at.Month()) != numbers[1] {
			break
		}
		d = Date{at, d.Precision + 1}
	}
	return d, len(parts) - int(d.Precision)
}
