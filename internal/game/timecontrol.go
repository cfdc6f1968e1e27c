package game

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// TimeControl is the time for each player, and what each move adds. The zero TimeControl is a game without clocks.
type TimeControl struct{ Base, Increment time.Duration }

const maxBase, maxIncrement = 24 * time.Hour, time.Hour

// UsualTimeControls are those that a menu offers.
var UsualTimeControls = []TimeControl{
	{}, {time.Minute, 0}, {3 * time.Minute, 2 * time.Second}, {5 * time.Minute, 3 * time.Second},
	{10 * time.Minute, 5 * time.Second}, {15 * time.Minute, 10 * time.Second}, {30 * time.Minute, 20 * time.Second},
}

// Timed reports whether there are clocks.
func (c TimeControl) Timed() bool { return c.Base > 0 }

// ParseTimeControl reads minutes and an increment in seconds, as players say it: "5+3", "10", "0.5+0", or "none".
func ParseTimeControl(text string) (TimeControl, error) {
	if text == "" || strings.EqualFold(text, "none") {
		return TimeControl{}, nil
	}
	if control, ok := ReadTimeControl(text, time.Minute); ok {
		return control, nil
	}
	return TimeControl{}, refusal.BadTimeControl.With(refusal.Facts{"Minutes": maxBase.Minutes(), "Seconds": maxIncrement.Seconds(), "Text": text})
}

// ReadTimeControl reads a base in some unit, and perhaps a plus and seconds.
func ReadTimeControl(text string, baseUnit time.Duration) (c TimeControl, ok bool) {
	base, increment, hasIncrement := strings.Cut(usertext.Plain(text), "+")
	if c.Base, ok = ReadDuration(base, baseUnit, maxBase); ok && hasIncrement {
		c.Increment, ok = ReadDuration(increment, time.Second, maxIncrement)
	}
	return c, ok && c.Timed()
}

// ReadDuration reads a decimal number of units, to the millisecond.
func ReadDuration(text string, unit, most time.Duration) (amount time.Duration, ok bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if inRange := n >= 0 && n*float64(unit) <= float64(most); err != nil || !inRange {
		return 0, false
	}
	return time.Duration(math.Round(n*float64(unit/time.Millisecond))) * time.Millisecond, true
}

// String writes what ParseTimeControl reads.
func (c TimeControl) String() string {
	if !c.Timed() {
		return "none"
	}
	return strconv.FormatFloat(c.Base.Minutes(), 'g', 6, 64) + "+" + FormatSeconds(c.Increment)
}

// FormatSeconds writes a duration to the millisecond.
func FormatSeconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}
