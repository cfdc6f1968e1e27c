package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Settings says how a game is played here. They are zero for a game from elsewhere.
type Settings struct {
	Own      bool // the game was played in Plywood
	Imported bool // it came through an import, so an Own game was played in another data folder; no file holds this
	Seats    Seats
	Strength
	// Rated says that the game counts toward the person's rating. A hint, an undo or a change of level before its end takes that away.
	Rated bool
	// Sparring is the motif of which the computer offers chances, or empty in ordinary play.
	Sparring    finding.Motif
	Seed        uint64
	Name        string // the person's
	Began       time.Time
	TimeControl TimeControl
	Spent       time.Duration // by the player to move, on this move
	Origin      Origin
	Scored      Scored
}

// Origin is how a game was begun, as far as its moves do not show it.
type Origin struct {
	ByLot      bool // the sides were drawn
	GivenPlies int  // on the board before anybody moved
}

// Scored is what a game counts for on the scoreboard, where its level and result no longer tell. It is zero until they change.
type Scored struct {
	Level  int       // the lowest at which the computer moved
	Rating int       // the computer's in a rated game, if it has been changed since the result
	Result Value     // the person's first, in a rated game or once it has been taken back
	At     time.Time // when the game had that result
	Void   bool      // the sides were changed during play, or the moves began as somebody else's
}

// ScoredLevel returns the level that the game counts against.
func (s Settings) ScoredLevel() int { return cmp.Or(s.Scored.Level, s.Level) }

// ScoredElo returns the rating that a rated game counts against.
func (s Settings) ScoredElo() int { return cmp.Or(s.Scored.Rating, s.Elo()) }

// ScoredStrength is the Strength of the ScoredLevel.
func (s Settings) ScoredStrength() Strength {
	if s.ScoredLevel() == s.Level {
		return s.Strength
	}
	return AtLevel(s.Scored.Level)
}

// RatingOf returns the rating of a colour's player by the tags, or the computer's own. It is 0 if they do not tell.
func (t Tree) RatingOf(c Color) int {
	if t.Own && !t.People()[c] {
		return t.Elo()
	}
	rating, _ := strconv.Atoi(t.Tags.Value([...]string{"WhiteElo", "BlackElo"}[c])) // PGN has "?" and "-" for none
	return max(rating, 0)
}

// People returns the colours that people hold at the end of the main line.
func (t Tree) People() Colors { return t.Seats.Colors(t.Position().Turn()) }

// Flipped reports whether the people should see the board upside down.
func (t Tree) Flipped() bool { return t.Game.About().Style.Flips(t.People()) }

// Players returns the names of the players, by the colour that each holds at the end of the main line.
func (t Tree) Players() (names [2]string) {
	for color, name := range t.Tags.Players() {
		if name == UnknownPlayer && t.Own {
			name = t.playerName(t.Position().Turn().PlayerOf(Color(color)))
		}
		names[color] = name
	}
	return names
}

// playerName goes into files, and so is the same in every language.
func (t Tree) playerName(player Player) string {
	strength := t.Strength
	if t.Outcome().Over() {
		strength = t.ScoredStrength()
	}
	switch _, solo := t.Seats.Solo(); {
	case !t.Seats[player] && strength.Rating != 0:
		return "Plywood rated " + strength.String()
	case !t.Seats[player]:
		return "Plywood level " + strength.String()
	case t.Name != "" && (solo || player == Player1):
		return t.Name
	case solo:
		return "Player"
	default:
		return "Player " + strconv.Itoa(int(player)+1)
	}
}

// Tag is a fact about a game, under its name in PGN.
type Tag struct{ Name, Value string }

// Tags keep their order. Their names match in any letter case.
type Tags []Tag

// Index returns the place of the first tag with a name, or -1.
func (tags Tags) Index(name string) int {
	return slices.IndexFunc(tags, func(tag Tag) bool { return len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) })
}

// Value returns a tag's value, or "" if there is no such tag.
func (tags Tags) Value(name string) string {
	if at := tags.Index(name); at >= 0 {
		return tags[at].Value
	}
	return ""
}

// With returns the tags with one value for a name, in the place of the first that it had.
func (tags Tags) With(name, value string) Tags {
	at := tags.Index(name)
	if at < 0 {
		at = len(tags)
	}
	others := slices.DeleteFunc(slices.Clone(tags), func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
	return slices.Insert(others, at, Tag{name, value})
}

// UnknownPlayer is the name of a player whom the tags do not name.
const UnknownPlayer = "?"

// Players returns the names of First and Second.
func (tags Tags) Players() [2]string {
	name := func(tag string) string { return usertext.OneLine(cmp.Or(tags.Value(tag), UnknownPlayer)) }
	// One pair or the other, never a mix: in gomoku, White is the second player.
	if names := [2]string{name("First"), name("Second")}; names != [2]string{UnknownPlayer, UnknownPlayer} {
		return names
	}
	return [2]string{name("White"), name("Black")}
}
