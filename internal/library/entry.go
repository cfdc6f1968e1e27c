package library

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// gameFiles is what the system says about the files of one ID.
type gameFiles struct {
	files  []fs.FileInfo // the one that Load reads first
	review fs.FileInfo
	failed []index.Problem
}

func (l *Library) statGame(id string, names []string) (g gameFiles) {
	if len(names) > 1 {
		names = slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return preference(a) - preference(b) })
	}
	for _, name := range names {
		info, err := os.Stat(l.games + string(filepath.Separator) + name)
		if err == nil {
			g.files = append(g.files, info)
		} else if !errors.Is(err, fs.ErrNotExist) {
			g.failed = append(g.failed, index.Problem{Name: name, Cause: withoutPath(err).Error()})
		}
	}
	if len(g.files) > 0 {
		g.review, _ = os.Stat(l.reviewPath(id)) // most games have none
	}
	return g
}

// stamp changes whenever one of the files does. It is 0 if there are none.
func (g gameFiles) stamp() int64 {
	if len(g.files)+len(g.failed) == 0 {
		return 0
	}
	var data []byte
	for _, info := range append(g.files, g.review) {
		if info != nil {
			data = binary.AppendVarint(binary.AppendVarint(append(data, extensionOf(info.Name())...), info.Size()), info.ModTime().UnixNano())
			data = binary.AppendUvarint(data, uint64(info.Mode()))
		}
	}
	return hashOf(data)
}

// hashOf is odd, and so never 0 or readAgain.
func hashOf[Text string | []byte](text Text) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash takes any write
	return int64(hash.Sum64()<<1 | 1)
}

// readAgain is the stamp of a game whose files could change without showing it.
const readAgain = 2

// What is most often wrong with a game's file.
const (
	otherFormat  refusal.Reason = "data_folder.other_format"
	sameName     refusal.Reason = "data_folder.same_name"
	noGame       refusal.Reason = "data_folder.no_game"
	cutShort     refusal.Reason = "data_folder.cut_short"
	severalGames refusal.Reason = "data_folder.several_games"
)

// causeOf returns a problem that the index keeps in English. Only one without facts can be known again, and translated.
func causeOf(p index.Problem) error {
	for _, reason := range []refusal.Reason{otherFormat, sameName, noGame, cutShort, severalGames} {
		if reason.Error() == p.Cause {
			return reason
		}
	}
	return errors.New(p.Cause)
}

// entryFor reads one ID's files.
func (l *Library) entryFor(id string, namesOf func(id string) []string) index.Entry {
	if written, found := l.written.LoadAndDelete(id); found {
		if e := written.(index.Entry); e.Stamp == l.statGame(id, usualNames(id)).stamp() {
			return e
		}
	}
	found := l.statGame(id, namesOf(id))
	e := index.Entry{ID: id, Stamp: found.stamp(), Problems: found.failed}
	for i, info := range found.files {
		var err error
		switch {
		case needsImport(info.Name()):
			err = otherFormat
		case i > 0:
			err = sameName
		default:
			e.Game, err = l.readGame(id, info, found.review != nil)
		}
		if err != nil {
			e.Problems = append(e.Problems, index.Problem{Name: info.Name(), Cause: withoutPath(err).Error()})
		}
		if _, systemFailed := errors.AsType[*fs.PathError](err); systemFailed || isRacy(info.ModTime()) {
			e.Stamp = readAgain
		}
	}
	return e
}

func (l *Library) readGame(id string, file fs.FileInfo, hasReview bool) (*index.Game, error) {
	data, err := readFile(filepath.Join(l.games, file.Name()))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil // the folder's stamp has moved too
	} else if err != nil {
		return nil, err
	}
	tree, err := l.decode(data)
	if err != nil {
		return nil, err
	}
	s := summaryOf(id, tree, file.ModTime())
	if s.Source == Played && !s.Begun() {
		return nil, nil // an earlier release kept such games
	}
	if hasReview { // one that is damaged is none, and is told of where it is opened
		s.Accuracy, _, err = l.LoadReview(id, tree)
		s.Reviewed = err == nil
	}
	return indexedGame(s, tree, identify(tree)).describe(s)
}

// The flags of a card.
const (
	flagPlayed uint8 = 1 << iota
	flagAnalysis
	flagOwn // played in some Plywood, here or elsewhere
	flagReviewed
	flagFirstIsPerson
	flagSecondIsPerson
)

func cardOf(s Summary) index.Card {
	card := index.Card{
		Date: s.Date.Time.Unix(), Saved: s.Saved.UnixNano(), Ended: s.Ended().UnixNano(), Tie: uint32(hashOf(s.ID) >> 1),
		Result: uint8(s.Result), Level: uint8(s.ScoredLevel()), Score: uint8(s.Score()),
	}
	if s.Rated {
		card.Opponent = uint16(s.ScoredElo())
	}
	if s.Date.Known() {
		card.Day = dayOf(s.Date.Time)
	}
	for bit, set := range []bool{s.Source == Played, s.Source == Analysis, s.Own, s.Reviewed, s.People[game.First], s.People[game.Second]} {
		if set {
			card.Flags |= 1 << bit
		}
	}
	return card
}

// dayOf writes 17 May 2024 as 20240517.
func dayOf(t time.Time) int32 {
	year, month, day := t.Date()
	return int32(year*10000 + int(month)*100 + day)
}

// goldenRatio mixes the low bits of a number into the high ones, as in Fibonacci hashing.
const goldenRatio = 0x9e3779b97f4a7c15

// positionHash tells games apart, and spreads the keys evenly over the index's buckets.
func positionHash(gameHash int64, p game.Position) uint64 {
	return (p.Key() ^ uint64(gameHash)) * goldenRatio
}

// undescribed is a game for the index that still lacks what depends on its file: its ID and when it was saved.
type undescribed index.Game

func (u undescribed) describe(s Summary) (g *index.Game, err error) {
	g = (*index.Game)(&u)
	g.Card = cardOf(s)
	g.Summary, err = json.Marshal(storedSummaryOf(s))
	return g, err
}

func indexedGame(s Summary, tree game.Tree, same identity) undescribed {
	id := s.Game.About().ID
	line, gameHash := make(index.Line, 0, 16*tree.Plies()+16), hashOf(id)
	for ply, n := range tree.MainLine() {
		line = line.Append(positionHash(gameHash, tree.After(ply)), string(n.Move))
	}
	return undescribed{
		Moves: same.moves, Serial: same.serial, Identity: same.facts.encode(),
		Line: line.Append(positionHash(gameHash, tree.Position()), ""),
		Words: index.Words{
			index.GameID: id, index.Owner: usertext.Fold(s.Name),
			index.FirstPlayer: usertext.Fold(s.Players[game.First]), index.SecondPlayer: usertext.Fold(s.Players[game.Second]),
			index.Opening: loosely(s.ECO + " " + s.Opening), index.Event: loosely(s.Event),
		},
	}
}

// loosely returns text as it is searched: folded, without accents and apostrophes, and with one spelling of "defence".
func loosely(text string) string {
	return strings.ReplaceAll(strings.Map(func(r rune) rune {
		if r == '\'' || r == '’' || r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(usertext.Fold(text))), "defence", "defense")
}

// tagText returns a tag's value, safe to print, or "" for one that says it is unknown.
func tagText(tags game.Tags, name string) string {
	if value := tags.Value(name); strings.Trim(value, "?-. ") != "" {
		return usertext.OneLine(value)
	}
	return ""
}
