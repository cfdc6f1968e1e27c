package record

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Control is a time control. The zero Control is a game without clocks.
type Control struct{ Base, Increment time.Duration }

const maxBase, maxIncrement = 24 * time.Hour, time.Hour

// UsualControls are those that a menu offers.
var UsualControls = []Control{
	{}, {time.Minute, 0}, {3 * time.Minute, 2 * time.Second}, {5 * time.Minute, 3 * time.Second},
	{10 * time.Minute, 5 * time.Second}, {15 * time.Minute, 10 * time.Second}, {30 * time.Minute, 20 * time.Second},
}

// Timed reports whether there are clocks.
func (c Control) Timed() bool { return c.Base > 0 }

// ParseControl reads minutes and an increment in seconds, as players say it: "5+3", "10", "0.5+0", or "none".
func ParseControl(text string) (Control, error) {
	if text == "" || strings.EqualFold(text, "none") {
		return Control{}, nil
	}
	if control, ok := readControl(text, time.Minute); ok {
		return control, nil
	}
	return Control{}, fmt.Errorf("a clock is minutes (above 0, up to %g) plus seconds a move (up to %g), such as 5+3, not %s",
		maxBase.Minutes(), maxIncrement.Seconds(), usertext.Quote(text))
}

func readControl(text string, baseUnit time.Duration) (c Control, ok bool) {
	base, increment, hasIncrement := strings.Cut(usertext.Plain(text), "+")
	if c.Base, ok = readAmount(base, baseUnit, maxBase); ok && hasIncrement {
		c.Increment, ok = readAmount(increment, time.Second, maxIncrement)
	}
	return c, ok && c.Timed()
}

// readAmount reads a decimal number of units, to the millisecond.
func readAmount(text string, unit, most time.Duration) (amount time.Duration, ok bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if inRange := n >= 0 && n*float64(unit) <= float64(most); err != nil || !inRange {
		return 0, false
	}
	return time.Duration(math.Round(n*float64(unit/time.Millisecond))) * time.Millisecond, true
}

// String writes what ParseControl reads.
func (c Control) String() string {
	if !c.Timed() {
		return "none"
	}
	return strconv.FormatFloat(c.Base.Minutes(), 'g', 6, 64) + "+" + seconds(c.Increment)
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}

func clockComment(left time.Duration) string {
	ms := left.Milliseconds()
	return fmt.Sprintf("[%%clk %d:%02d:%02d.%03d]", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
}

var clockPattern = lazyPattern(`\[%clk (\d{1,6}):(\d\d):(\d\d(?:\.\d+)?)\]`)

func readClockComment(comment string) (left time.Duration, found bool) {
	parts := clockPattern().FindStringSubmatch(comment)
	if parts == nil {
		return 0, false
	}
	left, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return left, err == nil
}
