package record

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// Extension is that of a game's files: PGN's own only where chess programs can read them.
func Extension(g game.Game) string {
	if g.About().PGNVariant != "" {
		return ".pgn"
	}
	return ".txt"
}

// Encode returns the game's file.
func (r *Record) Encode() []byte { return r.Format(r.Text()) }

// Format writes a text of this game, which may have been given more notes.
func (r *Record) Format(text *pgn.Game) []byte {
	text.Set(tagCheck, checksum(text))
	return text.Format(game.Ply(r.Start))
}

// Text returns the game's tags and moves, which the caller may change.
func (r *Record) Text() *pgn.Game {
	about, text := r.Game.About(), &pgn.Game{Result: Score(r.Outcome().Result), Closed: true}
	sideTags, setupTag := [2]string{"White", "Black"}, "FEN"
	if about.PGNVariant == "" {
		sideTags, setupTag = [2]string{"First", "Second"}, "Position"
	}
	// PGN wants these seven first, in this order.
	roster := []string{"Event", "Site", "Date", "Round", sideTags[0], sideTags[1], "Result"}
	for _, name := range roster {
		text.Set(name, "?")
	}
	text.Set("Date", "????.??.??")
	if r.Source != nil {
		r.copySource(text, roster)
	} else {
		r.describe(text, sideTags)
	}
	text.Set("Result", text.Result)
	if about.PGNVariant != "" && about.PGNVariant != "Standard" {
		text.Set("Variant", about.PGNVariant)
	}
	// Other programs want a FEN with every Chess960 game.
	if r.IsSetUp() || isDealt(r.Game) || setupOf(text).Name != "" {
		text.Set("SetUp", "1")
		text.Set(setupTag, r.Start.Setup())
	}
	text.Set(tagFormat, strconv.Itoa(FormatVersion))
	text.Set(tagGame, about.ID)
	return text
}

func (r *Record) copySource(text *pgn.Game, roster []string) {
	text.Items = slices.Clone(r.Source.Items)
	for _, tag := range r.Source.Tags {
		at := slices.IndexFunc(roster, func(name string) bool { return strings.EqualFold(name, tag.Name) })
		if first, _ := r.Source.Find(tag.Name); at >= 0 && first == tag {
			text.Tags[at].Value = tag.Value
		} else {
			text.Tags = append(text.Tags, tag)
		}
	}
}

func (r *Record) describe(text *pgn.Game, sideTags [2]string) {
	text.Set("Event", "Plywood game")
	text.Set("Date", r.Began.Format("2006.01.02"))
	text.Set("Round", "-")
	for side, name := range r.Players() {
		text.Set(sideTags[side], name)
	}
	text.Set("TimeControl", "-")
	if r.Control.Timed() {
		text.Set("TimeControl", seconds(r.Control.Base)+"+"+seconds(r.Control.Increment))
		text.Set(tagSpent, seconds(r.Spent))
	}
	if r.Ending.Reason == OutOfTime {
		text.Set("Termination", "time forfeit")
	}
	if r.Ending.Over() {
		text.Set(tagEnding, r.Ending.Reason)
	}
	text.Set(tagSide, r.Seats.String())
	text.Set(tagLevel, strconv.Itoa(r.Level))
	text.Set(tagSeed, strconv.FormatUint(r.Seed, 10))
	text.Set(tagBegan, r.Began.Format(time.RFC3339))
	if r.Name != "" {
		text.Set(tagName, r.Name)
	}
	for _, turn := range r.Turns {
		text.Items = append(text.Items, pgn.Item{Text: turn.Label})
		if r.Control.Timed() {
			text.Items = append(text.Items, pgn.Item{Kind: pgn.Comment, Text: clockComment(turn.Left)})
		}
	}
}

// Fingerprint is the same for two of Plywood's files that differ only in layout or format version.
func Fingerprint(text *pgn.Game) string {
	data := make([]byte, 0, 2048)
	add := func(piece string) {
		for word := range strings.FieldsSeq(piece) {
			data = append(append(data, word...), ' ')
		}
		data = append(data, 0)
	}
	for _, tag := range text.Tags {
		if tag.Name != tagCheck && tag.Name != tagFormat {
			add(tag.Name)
			add(tag.Value)
		}
	}
	for _, item := range text.Items {
		data = append(data, byte(item.Kind))
		add(cmp.Or(item.Text, "-"))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
