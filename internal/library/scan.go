package library

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
	"github.com/plywood-games/plywood/internal/usertext"
)

// slots has an answer for each game of a block.
type slots = [index.BlockSize]bool

// scan tests a filter against the index, a block at a time. It reads only the columns that the filter needs.
type scan struct {
	Filter
	db     *index.DB
	blocks int
	err    error // the first

	since, until int32
	isPlayer     func(name string) bool
	// reaching has an answer for each game's number, if the filter has a position.
	reaching []bool
	// sides says for each result which colours the person or the player may have held.
	sides [256]game.Colors
}

func newScan(db *index.DB, f Filter) *scan {
	s := &scan{Filter: f, db: db, until: 1<<31 - 1}
	s.blocks, s.err = db.Blocks()
	if !f.Since.IsZero() || !f.Until.IsZero() {
		s.since = max(1, dayOf(f.Since)) // a game without a date has day 0
	}
	if !f.Until.IsZero() {
		s.until = dayOf(f.Until)
	}
	for _, result := range append([]game.Result{game.Unfinished}, game.Results...) {
		for _, c := range []game.Color{game.First, game.Second} {
			s.sides[result][c] = cmp.Or(f.Color, c.String()) == c.String() && (!f.InProgress || result == game.Unfinished) &&
				(f.Result == "" || f.Result == result.String() || f.Result == result.For(c).String())
		}
	}
	if name := usertext.Fold(f.Player); name != "" {
		s.isPlayer = func(player string) bool { return player == name }
		if !s.anyWord(s.isPlayer, index.FirstPlayer, index.SecondPlayer) {
			s.isPlayer = nameHolds(name)
		}
	}
	return s
}

// nameHolds tests a folded name for a part, with or without their accents.
func nameHolds(part string) func(name string) bool {
	loose := cmp.Or(loosely(part), part)
	return func(name string) bool {
		// Most names have nothing to drop, and a scan meets them all.
		if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || r == '\'' }) {
			return strings.Contains(loosely(name), loose)
		}
		return strings.Contains(name, part) || strings.Contains(name, loose)
	}
}

func (s *scan) cards(block int) index.Cards {
	cards, err := s.db.Cards(block)
	s.err = cmp.Or(s.err, err)
	return cards
}

func (s *scan) match(field index.Field, block int, test func(word string) bool) slots {
	column, err := s.db.Column(field, block)
	if err != nil {
		s.err = cmp.Or(s.err, err)
		return slots{}
	}
	return column.Match(test)
}

// anyWord reports whether a word in some fields passes a test.
func (s *scan) anyWord(test func(word string) bool, fields ...index.Field) bool {
	for block := range s.blocks {
		for _, field := range fields {
			if s.cards(block).Len() == 0 {
				break
			} else if matches := s.match(field, block, test); slices.Contains(matches[:], true) {
				return true
			}
		}
	}
	return false
}

// onlyReaching narrows the scan to the games that reach a position. Further calls add further positions.
func (s *scan) onlyReaching(g game.Game, p game.Position, use func(number int, move []byte)) {
	if s.reaching == nil {
		s.reaching = make([]bool, s.blocks*index.BlockSize)
	}
	err := s.db.Reaching(positionHash(hashOf(g.About().ID), p), func(number int, move []byte) {
		if number < len(s.reaching) {
			s.reaching[number] = true
			use(number, move)
		}
	})
	s.err = cmp.Or(s.err, err)
}

// flags returns those that a card must have, and must not have.
func (s *scan) flags() (with, without uint8) {
	switch s.Source {
	case Played:
		with = flagPlayed
	case Analysis:
		with = flagAnalysis
	case Imported:
		without = flagPlayed | flagAnalysis
	case PlayedOrImported:
		without = flagAnalysis
	}
	switch s.Reviewed {
	case WithReview:
		with |= flagReviewed
	case WithoutReview:
		without |= flagReviewed
	}
	if s.InProgress {
		with |= flagOwn
	}
	if s.WithoutAnalyses || s.InProgress {
		without |= flagAnalysis
	}
	return with, without
}

// run passes on each game that the filter picks. The card is only lent.
func (s *scan) run(use func(number int, card *index.Card)) error {
	with, without := s.flags()
	var card index.Card
	for block := 0; block < s.blocks && s.err == nil; block++ {
		first := block * index.BlockSize
		if s.reaching != nil && !slices.Contains(s.reaching[first:][:index.BlockSize], true) {
			continue
		}
		cards := s.cards(block)
		if cards.Len() == 0 {
			continue
		}
		failed, players := s.failedWords(block), s.playersIn(block)
		for slot := range min(cards.Len(), index.BlockSize) {
			if failed[slot] || s.reaching != nil && !s.reaching[first+slot] {
				continue
			}
			cards.Read(slot, &card)
			if !card.Listed || card.Flags&with != with || card.Flags&without != 0 || card.Day < s.since || card.Day > s.until {
				continue
			}
			held, wanted := players.colors(slot, card.Flags), s.sides[card.Result]
			if held[game.First] && wanted[game.First] || held[game.Second] && wanted[game.Second] {
				use(first+slot, &card)
			}
		}
	}
	return s.err
}

// failedWords marks the games that fail by their game, opening or text.
func (s *scan) failedWords(block int) (failed slots) {
	requireOne := func(matches ...slots) {
		for slot := range failed {
			fits := false
			for i := range matches {
				fits = fits || matches[i][slot]
			}
			failed[slot] = failed[slot] || !fits
		}
	}
	containing := func(field index.Field, part string) slots {
		return s.match(field, block, func(word string) bool { return strings.Contains(word, part) })
	}
	if s.Game != "" {
		requireOne(s.match(index.GameID, block, func(id string) bool { return id == s.Game }))
	}
	for word := range strings.FieldsSeq(loosely(s.Opening)) {
		requireOne(containing(index.Opening, word))
	}
	for word := range strings.FieldsSeq(usertext.Fold(s.Text)) {
		loose := cmp.Or(loosely(word), word)
		requireOne(s.match(index.FirstPlayer, block, nameHolds(word)), s.match(index.SecondPlayer, block, nameHolds(word)), containing(index.Opening, loose), containing(index.Event, loose))
	}
	return failed
}

// players says who in a block's games is the filter's player, and who its person.
type players struct {
	byPlayer, byPerson bool
	isPlayer           [2]slots
	ownership          ownership
	isCalled           [2]slots
}

// ownership is Person.Played for a block's games.
type ownership struct{ here, elsewhere slots }

func (o *ownership) owns(slot int, flags uint8) bool {
	return o.elsewhere[slot] || o.here[slot] && flags&(flagPlayed|flagAnalysis) != 0
}

func (s *scan) ownership(block int, p Person) ownership {
	return ownership{s.match(index.Owner, block, p.Owns), s.match(index.Owner, block, p.IsCalled)}
}

func (s *scan) playersIn(block int) *players {
	p := &players{byPlayer: s.isPlayer != nil, byPerson: s.Person != nil}
	var names []string
	if p.byPerson {
		names, p.ownership = s.Person.Names(), s.ownership(block, *s.Person)
	}
	for c, field := range []index.Field{index.FirstPlayer, index.SecondPlayer} {
		if p.byPlayer {
			p.isPlayer[c] = s.match(field, block, s.isPlayer)
		}
		if len(names) > 0 {
			p.isCalled[c] = s.match(field, block, func(name string) bool { return slices.Contains(names, name) })
		}
	}
	return p
}

// colors returns those that the person, or else the player, held in a game. For the person it is Person.ColorIn.
func (p *players) colors(slot int, flags uint8) game.Colors {
	held := game.Colors{true, true}
	if p.byPlayer {
		held = game.Colors{p.isPlayer[game.First][slot], p.isPlayer[game.Second][slot]}
	}
	if !p.byPerson || held == (game.Colors{}) {
		return held
	}
	c, theirs := game.Colors{flags&flagFirstIsPerson != 0, flags&flagSecondIsPerson != 0}.Only()
	if theirs && flags&flagOwn != 0 {
		theirs = p.ownership.owns(slot, flags)
	} else {
		c, theirs = game.Colors{p.isCalled[game.First][slot], p.isCalled[game.Second][slot]}.Only()
	}
	held = game.Colors{}
	held[c] = theirs
	return held
}
