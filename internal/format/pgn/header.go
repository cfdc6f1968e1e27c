package pgn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// The versions of Plywood's files. Format 2 is format 1 with undone moves and more tags, so a file of format 1 is read as it stands.
// Format 3 adds opening rules, whose moves an earlier release would misread.
const (
	historyVersion = 2
	openingVersion = 3
	// FormatVersion is the latest. This release reads all up to it.
	FormatVersion = openingVersion
)

// Plywood's own tags. docs/files.md describes them.
const (
	tagFormat = "PlywoodFormat"
	tagGame   = "PlywoodGame"
	tagCheck  = "PlywoodCheck"
	tagSide   = "PlywoodSide"
	tagLevel  = "PlywoodLevel"
	tagRating = "PlywoodRating"
	tagRated  = "PlywoodRated"
	tagSeed   = "PlywoodSeed"
	tagName   = "PlywoodName"
	tagBegan  = "PlywoodBegan"
	tagSpent  = "PlywoodSpent"
	tagEnding = "PlywoodEnding"

	tagSparring = "PlywoodSparring"
	// TagOpeningRule names the rule under which the moves start.
	TagOpeningRule = "PlywoodOpening"

	tagTimeControl = "TimeControl"
)

// IsStructural reports whether a tag is Plywood's own, or says how the moves are to be read or how they end.
func IsStructural(name string) bool {
	return strings.HasPrefix(strings.ToLower(name), "plywood") || isSetting(name) && !strings.EqualFold(name, tagTimeControl)
}

// isSetting reports whether a game played here takes a tag's value from its own state.
func isSetting(name string) bool {
	return slices.ContainsFunc([]string{
		tagFormat, tagGame, tagCheck, tagSide, tagLevel, tagRating, tagRated, tagSeed, tagName, tagBegan, tagSpent, tagEnding, tagSparring, TagOpeningRule,
		tagByLot, tagGivenPlies, tagScoredLevel, tagScoredRating, tagScoredResult,
		tagTimeControl, "Result", "Variant", "SetUp", "FEN", "Position",
	}, func(setting string) bool { return strings.EqualFold(setting, name) })
}

// Header is what a game's text tells without a replay of its moves.
type Header struct {
	Game game.Game
	// Settings has no Seats, since only a replay shows whether the players have swapped colours.
	game.Settings
	People    game.Colors // those that people hold at the end
	SetUp     bool        // as game.Tree.IsSetUp; ReadHeader cannot tell
	Players   [2]string
	Plies     int
	Result    game.Result
	HasUndone bool
}

// InProgress reports whether the game is one of Plywood's own that has not ended.
func (h *Header) InProgress() bool { return h.Own && h.Result == game.Unfinished }

// Begun reports whether a move has been made, even if it was taken back.
func (h *Header) Begun() bool { return h.Plies > 0 || h.HasUndone }

// ReadHeader reads a game's tags. The fallback is the game of a text that names none.
func ReadHeader(text *Text, games game.Registry, fallback game.Game) (h Header, err error) {
	if tag, found := text.Find(tagFormat); found {
		if version, _ := strconv.Atoi(tag.Value); version < 1 || version > FormatVersion {
			return h, text.fault(tag.Line, tag.Value, refusal.Reason("pgn.later_version").AtMost(FormatVersion))
		}
	}
	if h.Game, err = gameOf(text, games, fallback); err != nil {
		return h, err
	}
	h.Players, h.HasUndone = text.Players(), len(text.Undone) > 0
	h.Result = resultNamed(text.Result)
	for range text.MainLine() {
		h.Plies++
	}
	if _, own := text.Find(tagSide); own {
		err = h.readSettings(text)
	}
	return h, err
}

// NamesGame reports whether the text says which game it is.
func (t *Text) NamesGame() bool {
	return t.Game != nil || t.Value(tagGame) != "" || strings.Trim(t.Value("Variant"), " ?") != ""
}

// ErrOtherGame refuses a record that names a game or a variant which is not known.
const ErrOtherGame refusal.Reason = "reading.unknown_game"

func gameOf(text *Text, games game.Registry, fallback game.Game) (g game.Game, err error) {
	tag, named := text.Find(tagGame)
	switch variant, _ := text.Find("Variant"); {
	case text.Game != nil:
		return text.Game, nil
	case tag.Value != "":
		g, err = games.Lookup(tag.Value)
	case !named && strings.Trim(variant.Value, " ?") != "":
		tag = variant
		g, err = games.LookupVariant(tag.Value)
	default:
		return fallback, nil
	}
	if g == nil {
		return nil, text.fault(tag.Line, tag.Value, cmp.Or[error](err, ErrOtherGame))
	}
	return g, nil
}

func (h *Header) readSettings(text *Text) (err error) {
	h.Own = true
	read := func(name string, wanted refusal.Reason, parse func(value string) bool) {
		if tag, _ := text.Find(name); err == nil && !parse(tag.Value) {
			err = text.fault(cmp.Or(tag.Line, text.Line), tag.Value, refusal.Reason("pgn.tag_value").With(refusal.Facts{"Tag": name, "Wanted": wanted}))
		}
	}
	read(tagSide, "pgn_wanted.side", func(value string) (ok bool) {
		h.People, ok = game.ParseColors(value)
		return ok
	})
	read(tagLevel, "pgn_wanted.level", func(value string) bool {
		h.Level, _ = strconv.Atoi(value)
		return game.CheckLevel(h.Level) == nil
	})
	read(tagRating, "pgn_wanted.level_rating", func(value string) bool {
		h.Rating, _ = strconv.Atoi(value)
		return value == "" || h.Strength == game.AtRating(h.Rating) && h.Rating != 0 && h.Check(h.Game) == nil
	})
	read(tagRated, "pgn_wanted.flag", func(value string) bool {
		h.Rated = value == "1"
		return h.Rated || cmp.Or(value, "0") == "0"
	})
	read(tagSeed, "pgn_wanted.number", func(value string) bool {
		seed, err := strconv.ParseUint(value, 10, 64)
		h.Seed = seed
		return err == nil
	})
	read(tagBegan, "pgn_wanted.time", func(value string) bool {
		began, err := time.Parse(time.RFC3339, value)
		h.Began = began
		return err == nil
	})
	read(tagTimeControl, "pgn_wanted.clock", func(value string) (ok bool) {
		h.TimeControl, ok = game.ReadTimeControl(value, time.Second)
		return ok || value == "-"
	})
	read(tagSpent, "pgn_wanted.seconds", func(value string) (ok bool) {
		h.Spent, ok = game.ReadDuration(cmp.Or(value, "0"), time.Second, 1<<62)
		return ok
	})
	readHistory(&h.Settings, read)
	h.Sparring = finding.Motif(usertext.Fold(text.Value(tagSparring)))
	h.Name = usertext.OneLine(text.Value(tagName))
	return err
}
