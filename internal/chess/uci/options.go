package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// settings holds the options' values. A check option is 0 or 1.
type settings struct {
	hash, threads, multiPV, moveOverhead, ponder, chess960   int
	level, limitStrength, elo, showWDL, analyseMode, ownBook int
	syzygyPath, bookFile                                     string
	network                                                  *nnue.Network // nil for the shipped one
	clearHash                                                bool          // the button was pressed, and the table is yet to be cleared
}

type option struct {
	name              string
	initial, min, max int
	value             func(*settings) *int
}

var options = append([]option{
	{"Hash", search.DefaultHash, 1, search.MaxHash, func(s *settings) *int { return &s.hash }},
	{"Threads", 1, 1, search.MaxThreads, func(s *settings) *int { return &s.threads }},
	{"MultiPV", 1, 1, 256, func(s *settings) *int { return &s.multiPV }},
	{"Move Overhead", 10, 0, 5000, func(s *settings) *int { return &s.moveOverhead }},
	{"Ponder", 0, 0, 1, func(s *settings) *int { return &s.ponder }},
	{"UCI_Chess960", 0, 0, 1, func(s *settings) *int { return &s.chess960 }},
	{"UCI_ShowWDL", 0, 0, 1, func(s *settings) *int { return &s.showWDL }},
	{"UCI_AnalyseMode", 0, 0, 1, func(s *settings) *int { return &s.analyseMode }},
	{"Level", fullStrength, 1, fullStrength, func(s *settings) *int { return &s.level }},
	{"UCI_LimitStrength", 0, 0, 1, func(s *settings) *int { return &s.limitStrength }},
	{"UCI_Elo", 1500, level.MinRating, level.MaxRating, func(s *settings) *int { return &s.elo }},
	{"OwnBook", 0, 0, 1, func(s *settings) *int { return &s.ownBook }},
}, tunableOptions()...)

func tunableOptions() (options []option) {
	for _, t := range search.Tunables {
		least, most := t.Range()
		options = append(options, option{t.Name, t.Initial, least, most, func(*settings) *int { return t.Value }})
	}
	return options
}

// describeTunables answers the command spsa.
func describeTunables() (string, error) {
	if len(search.Tunables) == 0 {
		return "", errors.New("only a tuning build has parameters to tune: make TUNE=1")
	}
	var text strings.Builder
	for _, t := range search.Tunables {
		text.WriteString(t.SPSA() + "\n")
	}
	return text.String(), nil
}

const fullStrength = level.Count + 1

// rating lets UCI_LimitStrength overrule Level, and UCI_AnalyseMode both. It is 0 for full strength.
func (s *settings) rating() int {
	switch {
	case s.analyseMode == 1 || s.limitStrength == 0 && s.level == fullStrength:
		return 0
	case s.limitStrength == 1:
		return s.elo
	default:
		return level.Rating(s.level)
	}
}

func (o option) isCheck() bool { return o.max == 1 }

func defaultSettings() settings {
	var s settings
	for _, o := range options {
		*o.value(&s) = o.initial
	}
	return s
}

func describeOptions() string {
	var text string
	for _, o := range options {
		if o.isCheck() {
			text += fmt.Sprintf("option name %s type check default %t\n", o.name, o.initial == 1)
		} else {
			text += fmt.Sprintf("option name %s type spin default %d min %d max %d\n", o.name, o.initial, o.min, o.max)
		}
	}
	for _, name := range []string{"BookFile", "SyzygyPath", "EvalFile"} {
		text += "option name " + name + " type string default " + noFile + "\n"
	}
	return text + "option name Clear Hash type button\n"
}

func (s *settings) variant() chess.Variant {
	if s.chess960 == 1 {
		return chess.Chess960
	}
	return chess.Standard
}

// set takes the words after setoption. A value that is refused leaves the old one.
func (s *settings) set(args []string) error {
	at := slices.Index(args, "value")
	// A button has no value, though some GUIs send one.
	if len(args) == 3 || at == 3 {
		if strings.EqualFold(strings.Join(args[:3], " "), "name Clear Hash") {
			s.clearHash = true
			return nil
		}
	}
	if at < 2 || args[0] != "name" {
		return errors.New("setoption takes name NAME value VALUE")
	}
	name, text := strings.Join(args[1:at], " "), strings.Join(args[at+1:], " ")
	path := text
	if path == noFile {
		path = ""
	}
	switch strings.ToLower(name) {
	case "evalfile":
		return s.loadNetwork(path)
	case "bookfile":
		s.bookFile = path
		return nil
	case "syzygypath":
		s.syzygyPath = path
		return nil
	}
	index := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.name, name) })
	if index < 0 {
		return fmt.Errorf("there is no option %s", usertext.Quote(name))
	}
	value, err := options[index].parse(text)
	if err == nil {
		*options[index].value(s) = value
	}
	return err
}

// noFile is how the protocol writes an empty string.
const noFile = "<empty>"

func (s *settings) loadNetwork(path string) error {
	if path == "" {
		s.network = nil
		return nil
	}
	network, err := nnue.Load(path)
	if err == nil {
		s.network = network
	}
	return err
}

func (o option) parse(text string) (int, error) {
	if o.isCheck() {
		if value := slices.Index([]string{"false", "true"}, strings.ToLower(text)); value >= 0 {
			return value, nil
		}
		return 0, fmt.Errorf("%s must be true or false, not %s", o.name, usertext.Quote(text))
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < o.min || value > o.max {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %s", o.name, o.min, o.max, usertext.Quote(text))
	}
	return value, nil
}
