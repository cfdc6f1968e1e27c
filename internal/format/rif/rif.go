// Package rif reads RenjuNet's database: XML with tables of rules, players and tournaments, and then the games.
package rif

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

var (
	opening = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)^(<\?xml.*?\?>\s*)?(<!.*?>\s*)*<database[\s>]`) })
	charset = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`) })
)

// Starts reports whether a text starts as the database does.
func Starts(text string) bool { return opening().MatchString(text) }

// Charset returns the encoding that the start of a file declares, or "".
func Charset(start string) string {
	if found := charset().FindStringSubmatch(start); found != nil {
		return found[1]
	}
	return ""
}

// row is an entry of one of the tables that games refer to.
type row struct {
	ID      string `xml:"id,attr"`
	Name    string `xml:"name,attr"`
	Surname string `xml:"surname,attr"`
	Start   string `xml:"start,attr"`
}

type entry struct {
	ID         string `xml:"id,attr"`
	Tournament string `xml:"tournament,attr"`
	Round      string `xml:"round,attr"`
	Rule       string `xml:"rule,attr"`
	Black      string `xml:"black,attr"`
	White      string `xml:"white,attr"`
	Score      string `xml:"bresult,attr"`
	Offered    string `xml:"alt,attr"`
	Swap       string `xml:"swap,attr"`
	Moves      string `xml:"move"`
	Info       string `xml:"info"`
}

// The tables stay in memory, and so does every element that is open.
const (
	maxRows = 500_000
	maxRow  = 1 << 20 // bytes
)

type key struct{ table, id string }

type reader struct {
	games game.Registry
	named game.Game
	rows  map[key]row
}

// Read yields the games of a database in UTF-8. Named, which may be nil, is the game where the tables lack a rule.
func Read(in io.Reader, games game.Registry, named game.Game) iter.Seq2[*pgn.Text, error] {
	return func(yield func(*pgn.Text, error) bool) {
		limited := &io.LimitedReader{R: in, N: maxRow}
		decoder := xml.NewDecoder(limited)
		// Text that people typed may have HTML's entities, or bare ampersands.
		decoder.Strict, decoder.Entity = false, xml.HTMLEntity
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		r := reader{games, named, map[key]row{}}
		for {
			found, line, err := r.next(decoder, limited)
			switch {
			case err != nil && limited.N == 0:
				yield(nil, refusal.Reason("rif.large").AtMost(maxRow))
			case err != nil && !errors.Is(err, io.EOF):
				yield(nil, inOneLine(err))
			}
			if err != nil || !yield(r.convert(found, line)) {
				return
			}
		}
	}
}

// inOneLine tidies an error that repeats the file's bytes. Any other stays as it is, and so can be translated.
func inOneLine(err error) error {
	if text := usertext.OneLine(err.Error()); text != err.Error() {
		return errors.New(text)
	}
	return err
}

// next notes the rows up to the next game, and returns that.
func (r reader) next(decoder *xml.Decoder, limited *io.LimitedReader) (found entry, line int, err error) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return found, 0, err
		}
		element, _ := token.(xml.StartElement)
		line, _ = decoder.InputPos()
		switch table := element.Name.Local; table {
		case "game":
			limited.N = maxRow
			err = decoder.DecodeElement(&found, &element)
			return found, line, err
		case "rule", "player", "tournament":
			limited.N = maxRow
			var one row
			if err := decoder.DecodeElement(&one, &element); err != nil {
				return found, line, err
			}
			if len(r.rows) == maxRows || len(one.ID+one.Name+one.Surname+one.Start) > pgn.MaxTag {
				return found, line, refusal.Reason("rif.large_tables").With(refusal.Facts{"Line": line, "Rows": maxRows, "Bytes": pgn.MaxTag})
			}
			r.rows[key{table, one.ID}] = one
		}
	}
}

var results = map[string]game.Result{"1": game.FirstWon, "0": game.SecondWon, "0.5": game.Draw, "": game.Unfinished}

func (r reader) convert(e entry, line int) (*pgn.Text, error) {
	players := [2]string{cmp.Or(r.player(e.Black), game.UnknownPlayer), cmp.Or(r.player(e.White), game.UnknownPlayer)}
	result, known := results[strings.TrimSuffix(strings.Replace(e.Score, ",", ".", 1), ".0")]
	if !known {
		return nil, &game.ReadError{Line: line, Token: e.Score, Cause: refusal.Reason("rif.result"), Players: players}
	}
	rule, listed := r.rows[key{"rule", e.Rule}]
	text := &pgn.Text{Line: line, Result: result.Notation(), Game: r.named}
	switch {
	case strings.HasPrefix(strings.ToLower(rule.Name), "gomoku"):
		text.Game = r.games.ByRule("standard")
	case listed: // the others are renju's opening rules
		text.Game = r.games.ByRule("renju")
	case r.named == nil:
		return nil, &game.ReadError{Line: line, Token: e.Rule, Cause: refusal.Reason("rif.no_rule"), Players: players}
	}
	tournament := r.rows[key{"tournament", e.Tournament}]
	text.AddTag("Event", tournament.Name)
	text.AddTag("Round", e.Round)
	text.AddTag("First", r.player(e.Black))
	text.AddTag("Second", r.player(e.White))
	text.AddTag("EventDate", strings.ReplaceAll(tournament.Start, "-", "."))
	text.AddTag("Rule", rule.Name)
	text.AddTag("FifthMoves", e.Offered)
	text.AddTag("Swap", e.Swap)
	text.AddTag("RenjuNetGame", e.ID)
	if info := strings.TrimSpace(e.Info); info != "" {
		text.Add(pgn.Comment, line, info)
	}
	for move := range strings.FieldsSeq(e.Moves) {
		text.Add(pgn.Move, line, move)
	}
	return text, nil
}

// player writes a name as PGN does, with the surname first.
func (r reader) player(id string) string {
	player := r.rows[key{"player", id}]
	if player.Name == "" || player.Surname == "" {
		return cmp.Or(player.Surname, player.Name)
	}
	return player.Surname + ", " + player.Name
}
