package record

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// FormatVersion is that of the files which this release writes. It reads all up to it.
const FormatVersion = 1

// Plywood's own tags. docs/files.md describes them.
const (
	tagFormat = "PlywoodFormat"
	tagGame   = "PlywoodGame"
	tagCheck  = "PlywoodCheck"
	tagSide   = "PlywoodSide"
	tagLevel  = "PlywoodLevel"
	tagSeed   = "PlywoodSeed"
	tagName   = "PlywoodName"
	tagBegan  = "PlywoodBegan"
	tagSpent  = "PlywoodSpent"
	tagEnding = "PlywoodEnding"
)

// Header is what a game's text tells without a replay of its moves.
type Header struct {
	Game game.Game
	Settings
	Own     bool // it was played in Plywood
	SetUp   bool // as Record.IsSetUp
	Players [2]string
	Plies   int
	Result  game.Result
	// Intact says that the moves are those which Plywood wrote, and so are legal.
	Intact bool
}

// InProgress reports whether the game is one of Plywood's own that has not ended.
func (h *Header) InProgress() bool { return h.Own && h.Result == game.Unfinished }

// ReadHeader reads a game's tags. The fallback is the game of a text that names none.
func ReadHeader(text *pgn.Game, catalogue game.Catalogue, fallback string) (h Header, err error) {
	if tag, found := text.Find(tagFormat); found {
		if version, _ := strconv.Atoi(tag.Value); version < 1 || version > FormatVersion {
			return h, text.Fault(tag.Line, tag.Value, fmt.Sprintf("this Plywood reads format versions up to %d; a later one may read this game", FormatVersion))
		}
		h.Intact = text.Value(tagCheck) == checksum(text)
	}
	if h.Game, err = gameOf(text, catalogue, fallback); err != nil {
		return h, err
	}
	h.Players, h.Result = PlayersOf(text), game.Result(slices.Index(results[:], text.Result))
	h.SetUp = setupOf(text).Name != "" && !isDealt(h.Game)
	for range text.MainLine() {
		h.Plies++
	}
	_, h.Own = text.Find(tagSide)
	if h.Own {
		h.Settings, err = readSettings(text)
	}
	return h, err
}

func setupOf(text *pgn.Game) pgn.Tag {
	tag, _ := text.Setup()
	return tag
}

// checksum covers all that decides whether the moves are legal.
func checksum(text *pgn.Game) string {
	data := append(make([]byte, 0, 1024), text.Value(tagGame)+" "+setupOf(text).Value+" "+text.Result...)
	for _, item := range text.Items {
		if item.Kind != pgn.Comment {
			data = append(append(data, ' '), item.Text...)
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}

// variants maps the values of the Variant tag, in small letters and without spaces, to games.
var variants = map[string]string{
	"standard": "chess", "normal": "chess", "chess": "chess", "classical": "chess", "fromposition": "chess",
	"chess960": "chess960", "960": "chess960", "fischerandom": "chess960", "fischerrandom": "chess960", "frc": "chess960", "freestyle": "chess960",
}

func gameOf(text *pgn.Game, catalogue game.Catalogue, fallback string) (game.Game, error) {
	tag, named := text.Find(tagGame)
	id := cmp.Or(tag.Value, fallback)
	if variant, _ := text.Find("Variant"); !named && strings.Trim(variant.Value, " ?") != "" {
		tag, id = variant, strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(usertext.Plain(variant.Value), "-", "")), ""))
		id = cmp.Or(variants[id], id)
	}
	g, err := catalogue.Lookup(id)
	if err != nil {
		return nil, text.Fault(cmp.Or(tag.Line, text.Line), id, err.Error())
	} else if g == nil {
		return nil, text.Fault(tag.Line, tag.Value, "Plywood does not play this game")
	}
	return g, nil
}

// PlayersOf returns the names in a game's tags.
func PlayersOf(text *pgn.Game) [2]string {
	name := func(tag, pgnTag string) string {
		return usertext.OneLine(cmp.Or(text.Value(tag), text.Value(pgnTag), "?"))
	}
	return [2]string{name("First", "White"), name("Second", "Black")}
}

func computerName(level int) string { return "Plywood level " + strconv.Itoa(level) }

func readSettings(text *pgn.Game) (s Settings, err error) {
	read := func(name, wanted string, parse func(value string) bool) {
		if tag, _ := text.Find(name); err == nil && !parse(tag.Value) {
			err = text.Fault(cmp.Or(tag.Line, text.Line), tag.Value, "the "+name+" tag must be "+wanted)
		}
	}
	read(tagSide, "first, second, both or none", func(value string) bool {
		s.Seats = game.SeatsFor(value)
		return s.Seats.String() == value
	})
	read(tagLevel, "a level", func(value string) bool {
		s.Level, _ = strconv.Atoi(value)
		return game.CheckLevel(s.Level) == nil
	})
	read(tagSeed, "a whole number", func(value string) bool {
		seed, err := strconv.ParseUint(value, 10, 64)
		s.Seed = seed
		return err == nil
	})
	read(tagBegan, "a time", func(value string) bool {
		began, err := time.Parse(time.RFC3339, value)
		s.Began = began
		return err == nil
	})
	read("TimeControl", "- or seconds+seconds", func(value string) (ok bool) {
		s.Control, ok = readControl(value, time.Second)
		return ok || value == "-"
	})
	read(tagSpent, "a number of seconds", func(value string) (ok bool) {
		s.Spent, ok = readAmount(cmp.Or(value, "0"), time.Second, 1<<62)
		return ok
	})
	s.Name = usertext.OneLine(text.Value(tagName))
	return s, err
}
