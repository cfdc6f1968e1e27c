// Package psq reads and writes the records of Gomocup's manager, Piskvork, and of its judge: a header, a line for
// each move, and then perhaps the players' names, a status, and the judge's "result,league".
package psq

import (
	"cmp"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	// The groups are the width, the height and which name began.
	headerLine  = pattern(`(?i)^piskvorky\s+(\d+)\s*x\s*(\d+)(?:\s*,\s*\d+\s*:\s*\d+\s*,\s*(\d))?`)
	moveLine    = pattern(`^(\d+)\s*,\s*(\d+)\s*(,\s*-?\d*)?$`)
	statusLine  = pattern(`^-?\d+$`)
	verdictLine = pattern(`^(-1|[012])\s*,\s*(.+)$`)
	// likeMove is a line that is nearer to a move than to a name.
	likeMove = pattern(`^[-\d\s,;.:]+$|^\d+\s*[,;]|,\s*\d+$|^\d+[\s.]+\w{1,2}\b|^[a-zA-Z]\d\d?$|,.*,.*\d|\d.*,.*,`)
)

// The statuses that Piskvork writes without names: a normal end, none recorded, and a timeout.
var usualStatuses = []string{"0", "-1", "15"}

// The judge's numbers for a result.
var results = map[string]game.Result{"0": game.Draw, "1": game.FirstWon, "2": game.SecondWon}

const errNoMove refusal.Reason = "psq.no_move"

// Starts reports whether a text starts as a record does.
func Starts(text string) bool { return headerLine().MatchString(text) }

// Read yields the records of a file: as a rule one, but files may have been joined. Named, which may be nil,
// gives the rules where no league does.
func Read(in io.Reader, games game.Registry, named game.Game) iter.Seq2[*pgn.Text, error] {
	return func(yield func(*pgn.Text, error) bool) {
		limited := &io.LimitedReader{R: in, N: pgn.MaxSize + 1}
		lines, number := usertext.NewLineScanner(limited, 2*pgn.MaxSize), 0
		var r *record
		for lines.Scan() && limited.N > 0 {
			number++
			line := usertext.Plain(usertext.Text(lines.Bytes()))
			if line == "" {
				continue
			}
			switch header := headerLine().FindStringSubmatch(line); {
			case header != nil && r != nil:
				if !yield(r.finish(games, named)) {
					return
				}
				r, limited.N = newRecord(number, header), pgn.MaxSize+1
			case header != nil:
				r = newRecord(number, header)
			case r != nil && r.fault == nil:
				r.fault = r.readLine(number, line)
			}
		}
		switch {
		case lines.Err() != nil:
			yield(nil, lines.Err())
		case limited.N == 0:
			yield(nil, fault(max(number, 1), "Piskvorky", pgn.ErrLarge))
		case r == nil:
			yield(nil, fault(1, "Piskvorky", refusal.Reason("psq.no_size")))
		default:
			yield(r.finish(games, named))
		}
	}
}

func fault(line int, token string, cause error) error {
	return &game.ReadError{Line: line, Token: token, Cause: cause}
}

type line struct {
	number int
	text   string
}

// record is a game's lines, sorted by what they are.
type record struct {
	text     pgn.Text
	header   []string
	timed    int  // moves with a time
	lastMove line // as it is written
	ending   line // the first line after the moves
	names    []line
	status   string
	league   line
	fault    error
}

func newRecord(number int, header []string) *record {
	return &record{text: pgn.Text{Line: number}, header: header}
}

func (r *record) readLine(number int, text string) error {
	if move := moveLine().FindStringSubmatch(text); move != nil {
		return r.readMove(line{number, text}, move)
	}
	r.ending = cmp.Or(r.ending, line{number, text})
	isFirst := r.ending.number == number
	switch verdict := verdictLine().FindStringSubmatch(text); {
	case statusLine().MatchString(text):
		if isFirst && !slices.Contains(usualStatuses, text) {
			return fault(number, text, errNoMove)
		}
		r.status = text
	case verdict != nil && (r.status != "" || len(r.names) == 2 || len(verdict[2]) > 3 && !strings.Contains(verdict[2], ",")):
		r.text.Result, r.league = results[verdict[1]].Notation(), line{number, verdict[2]}
	case r.status != "" && !statusLine().MatchString(r.ending.text):
		// Other programs add lines of their own after the names and the status.
	case likeMove().MatchString(text):
		return fault(number, text, errNoMove)
	case len(r.names) == 2:
		return fault(r.names[0].number, r.names[0].text, refusal.Reason("psq.before_names"))
	default:
		r.names = append(r.names, line{number, text})
	}
	return nil
}

func (r *record) readMove(at line, move []string) error {
	if r.ending.number > 0 {
		return fault(r.ending.number, r.ending.text, refusal.Reason("psq.before_moves"))
	}
	x, _ := strconv.Atoi(move[1])
	if x < 1 || x > 26 {
		return fault(at.number, at.text, refusal.Reason("psq.column"))
	}
	if move[3] != "" {
		r.timed++
	}
	r.lastMove = at
	r.text.Add(pgn.Move, at.number, string(rune('a'+x-1))+move[2])
	return nil
}

func (r *record) finish(games game.Registry, named game.Game) (*pgn.Text, error) {
	if r.fault != nil {
		return nil, r.fault
	}
	// Cut from 9,10,0, the last line 9,1 would be another move.
	if r.ending.number == 0 && r.timed > 0 && r.timed == len(r.text.Items)-1 && strings.Count(r.lastMove.text, ",") == 1 {
		return nil, fault(r.lastMove.number, r.lastMove.text, refusal.Reason("psq.cut_short"))
	}
	switch len(r.names) {
	case 1:
		return nil, fault(r.names[0].number, r.names[0].text, refusal.Reason("psq.one_name"))
	case 2:
		if r.header[3] == "1" {
			slices.Reverse(r.names)
		}
		r.text.AddTag("First", r.names[0].text)
		r.text.AddTag("Second", r.names[1].text)
	}
	return &r.text, r.chooseGame(games, named)
}

func (r *record) chooseGame(games game.Registry, named game.Game) (err error) {
	// A league is a tournament's name, so it need not tell the rules.
	if inLeague := games.ByRule(r.league.text); inLeague != nil && inLeague.About().League != "Freestyle" {
		named = inLeague
	} else if inLeague == nil && named == nil && r.league.text != "" {
		r.text.Warn(r.league.number, r.league.text, refusal.Reason("psq.league"))
	}
	width, _ := strconv.Atoi(r.header[1]) // too many digits give the largest number, which no board has
	height, _ := strconv.Atoi(r.header[2])
	r.text.Game, err = games.OnBoard(named, width, height)
	if err == nil && r.text.Game == nil {
		err = refusal.Reason("reading.other_board").With(refusal.Facts{"Game": named.About().ID})
	}
	if err != nil {
		return fault(r.text.Line, r.header[0], err)
	}
	return nil
}
