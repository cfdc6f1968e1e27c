package app

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// How many lines live analysis shows.
const (
	usualLines = 3
	MaxLines   = 5
)

const linesPreference = "lines"

// CheckLines refuses a number of lines that live analysis does not show. Zero is the usual number.
func CheckLines(count int) (int, error) {
	if count == 0 {
		return usualLines, nil
	} else if count < 1 || count > MaxLines {
		return usualLines, refusal.LineCount.With(refusal.Facts{"Most": MaxLines, "Text": strconv.Itoa(count)})
	}
	return count, nil
}

func (a *App) preferredLines() int {
	if a == nil {
		return usualLines
	}
	count, _ := strconv.Atoi(a.Person().Preferences[linesPreference])
	count, _ = CheckLines(count) // a file that was edited by hand may hold anything
	return count
}

// SetLines shows the engine's lines, and remembers a number of them for the person. Without a number, it keeps the one that it has.
func (s Study) SetLines(text string) (Study, error) {
	if text = usertext.Plain(text); text == "" {
		if s.Lines == 0 {
			s = s.TogglePause()
		}
		return s.ShowPanel(LinesPanel), nil
	}
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 || count > MaxLines {
		return s, refusal.LineCount.With(refusal.Facts{"Most": MaxLines, "Text": text})
	}
	if s.Lines = count; s.app != nil {
		_ = s.app.People.Update(s.app.Person().ID, func(p *library.Person) error { // the number holds on this board anyway
			if p.Preferences == nil {
				p.Preferences = map[string]string{}
			}
			p.Preferences[linesPreference] = strconv.Itoa(count)
			return nil
		})
	}
	return s.ShowPanel(LinesPanel), nil
}

// TogglePause stops live analysis, or starts it again.
func (s Study) TogglePause() Study {
	if s.Lines > 0 {
		s.Lines = 0
	} else {
		s.Lines = s.app.preferredLines()
	}
	return s
}

// Chance is First's chance of winning, from 0 to 100, by a score for the player to move.
func Chance(g game.Game, p game.Position, score game.Score) float64 {
	score = score.For(p.Turn().PlayerOf(game.First), p.Turn())
	if score.Forced() != 0 {
		return float64(50 + 50*score.Forced())
	}
	return coach.CurveOf(g).WinChance(score)
}

// Chance returns First's on the board, if the rules or the review tell it.
func (s Study) Chance() (chance float64, known bool) {
	if outcome := s.Position().Outcome(); outcome.Over() {
		return Chance(s.Tree.Game, s.Position(), game.Score{Proven: outcome.Result.For(s.Position().Turn().Held())}), true
	} else if s.Review != nil && s.Depth == 0 {
		return s.Review.Chances[s.Ply], true
	}
	return 0, false
}

// PlayOn starts a game from the position on the board, after the moves that led there. It does not count on the scoreboard.
// The side is one of game.SideChoices, or "" for the one to move. The zero Strength is the suggested one.
func (a *App) PlayOn(s Study, side string, strength game.Strength, config PlayConfig) (*Play, error) {
	g, p, nodes := s.Tree.Game, s.Position(), s.Nodes()
	if p.Outcome().Over() {
		return nil, game.ErrOver(p.Outcome())
	}
	if side == "" {
		side = p.Turn().Held().String()
	}
	if strength == (game.Strength{}) {
		strength = a.Suggested(g)
	}
	if err := game.CheckSide(side); err != nil {
		return nil, err
	} else if err := strength.Check(g); err != nil {
		return nil, err
	}
	// A record may pass, or go on past a draw. A game that is played here may not, so it starts after that.
	steps := game.Follow(g, nodes[0].Position, movesOf(nodes[1:]))
	tree := game.TreeOf(g, nodes[0].Position, steps)
	if len(steps) < len(nodes)-1 {
		start, err := g.Start(g.Setup(p))
		if err != nil {
			return nil, err
		}
		tree = game.TreeOf(g, start, nil)
	}
	seed := rand.Uint64()
	tree.Settings = game.Settings{
		Own: true, Seats: drawColors(side, rand.New(rand.NewPCG(seed, 0))).Seats(p.Turn()), Strength: strength, Seed: seed, Name: a.PlayerName(), Began: time.Now(),
		Origin: game.Origin{ByLot: side == game.RandomSide, GivenPlies: tree.Plies()}, Scored: game.Scored{Void: true},
	}
	return a.startPlay(tree, a.Library.NewSlot(), config), nil
}

// ReadPlayOn reads a level or a rating, and a side, for PlayOn, in any order. Either may be left out.
func ReadPlayOn(g game.Game, text string) (side string, strength game.Strength, err error) {
	for word := range strings.FieldsSeq(strings.ToLower(usertext.Plain(text))) {
		number, notNumber := strconv.Atoi(word)
		color, isColor := colorNamed(g, word)
		switch {
		case word == "level" || word == "rating" || word == "as":
		case notNumber == nil && strength == game.Strength{}:
			strength = game.AtLevel(number)
			if number >= game.MinRating {
				strength = game.AtRating(number)
			}
			if err := strength.Check(g); err != nil {
				return "", game.Strength{}, err
			}
		case isColor && side == "":
			side = color.String()
		case slices.Contains(game.SideChoices, word) && side == "":
			side = word
		default:
			return "", game.Strength{}, refusal.PlayOnHow.With(refusal.Facts{"Text": word})
		}
	}
	return side, strength, nil
}

// colorNamed reads "first" or "second", a colour's own name, or its mark.
func colorNamed(g game.Game, word string) (c game.Color, found bool) {
	about := g.About()
	for _, c := range []game.Color{game.First, game.Second} {
		names := []string{c.String(), about.Colors[c]}
		if about.Style != game.Chequered {
			names = append(names, "xo"[c:c+1])
		}
		if about.Style == game.Boxes {
			names = append(names, "*#"[c:c+1])
		}
		if word != "" && slices.Contains(names, word) {
			return c, true
		}
	}
	return c, false
}
