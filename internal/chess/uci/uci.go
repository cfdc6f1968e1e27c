// Package uci lets chess GUIs and match runners drive the engine through the Universal Chess Interface.
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxLine leaves room for the longest game that the rules allow, ten times over.
const maxLine = 1 << 20

// Options is what the program tells the protocol.
type Options struct {
	Name string // the engine's, with its version
	// OnThreads, if set, is called with the number of search threads before they start.
	OnThreads func(threads int)
}

// session is the state of one UCI connection. The goroutine that reads commands owns it;
// a search in progress only writes to out.
type session struct {
	options       Options
	out           output
	settings      settings
	situation     *human.Situation // nil after a position that was refused
	engine        *search.Engine
	weak          *level.Player  // for the levels below full strength; made when one is first set
	engineOptions search.Options // what the engine was made with
	running       *runningSearch
	files         files
}

// xboardGreeting is what a GUI sends before uci when it is finding out which protocol an engine speaks.
var xboardGreeting = []string{"xboard", "protover"}

// Opens reports whether a first word shows that a GUI or a script wants UCI.
func Opens(word string) bool {
	return slices.Contains(xboardGreeting, word) ||
		slices.Contains([]string{"uci", "debug", "isready", "setoption", "ucinewgame", "position", "go"}, word)
}

// Run answers commands until quit or the end of input.
func Run(ctx context.Context, options Options, in *bufio.Reader, out io.Writer) (err error) {
	start := human.Situation{Game: chess.NewGame(chess.Start())}
	s := &session{options: options, out: output{to: out}, settings: defaultSettings(), situation: &start}
	defer func() {
		s.stop()
		err = errors.Join(err, s.closeEngine(), s.files.close())
		if s.weak != nil {
			err = errors.Join(err, s.weak.Close())
		}
	}()
	for {
		line, err := usertext.ReadLine(in, maxLine)
		switch {
		case errors.Is(err, usertext.ErrLongLine):
			s.situation = nil // it can only have been a position
			s.out.reportError(fmt.Errorf("%w: the most is %d bytes", err, maxLine))
		case errors.Is(err, io.EOF):
			s.finishIfBounded()
			return nil
		case err != nil:
			return err
		case s.execute(ctx, strings.Fields(line)):
			return nil
		}
	}
}

// execute runs one line of input. The protocol says to skip unknown words until a command turns up.
func (s *session) execute(ctx context.Context, words []string) (quit bool) {
	for i, word := range words {
		var err error
		args := words[i+1:]
		switch word {
		case "uci":
			s.out.printf("id name %s\nid author The Plywood authors\n%suciok", s.options.Name, describeOptions())
		case "isready":
			if !s.searching() {
				err = s.prepareEngine()
			}
			s.out.printf("readyok")
		case "setoption":
			err = s.settings.set(args)
		case "ucinewgame":
			s.stop()
			s.settings.clearHash = true
			err = s.prepareEngine()
		case "position":
			s.situation, err = parsePosition(args, s.settings.variant())
		case "go":
			s.startSearch(ctx, args)
		case "genfens":
			err = s.generateOpenings(ctx, args)
		case "spsa":
			var lines string
			lines, err = describeTunables()
			s.out.write([]byte(lines))
		case "stop":
			s.stop()
		case "ponderhit":
			s.ponderHit()
		case "quit":
			return true
		case "debug", "register":
		default:
			continue
		}
		s.out.reportError(err)
		return false
	}
	if len(words) > 0 && !slices.Contains(xboardGreeting, words[0]) {
		s.out.reportError(fmt.Errorf("unknown command %s", usertext.Quote(words[0])))
	}
	return false
}

// prepareEngine applies the settings. That is put off until the engine is needed, so the handshake is quick
// and a search in progress is left alone.
func (s *session) prepareEngine() error {
	err := errors.Join(s.makeEngine(), s.files.open(&s.settings, &s.out))
	if s.engine != nil {
		s.engine.UseTables(s.files.tables)
	}
	if s.weak == nil && s.settings.rating() != 0 {
		weak, weakErr := level.NewPlayer()
		s.weak, err = weak, errors.Join(err, weakErr)
	}
	if s.settings.clearHash && s.engine != nil {
		s.engine.NewGame()
		s.settings.clearHash = false
	}
	return err
}

// makeEngine makes the engine, or remakes it for new settings. If the memory is refused, the old engine stays.
func (s *session) makeEngine() error {
	wanted := search.Options{Hash: s.settings.hash, Threads: s.settings.threads, Network: s.settings.network}
	if s.engine != nil && s.engineOptions == wanted {
		return nil
	}
	engine, err := search.New(wanted)
	if err != nil {
		fallback := defaultSettings()
		if s.engine != nil {
			fallback.hash, fallback.threads = s.engineOptions.Hash, s.engineOptions.Threads
		}
		s.settings.hash, s.settings.threads = fallback.hash, fallback.threads
		return fmt.Errorf("%w; Hash stays %d", err, s.settings.hash)
	}
	if s.options.OnThreads != nil {
		s.options.OnThreads(wanted.Threads)
	}
	err = s.closeEngine()
	s.engine, s.engineOptions = engine, wanted
	return err
}

func (s *session) closeEngine() error {
	if s.engine == nil {
		return nil
	}
	return s.engine.Close()
}

func parsePosition(args []string, variant chess.Variant) (*human.Situation, error) {
	var moves []string
	if at := slices.Index(args, "moves"); at >= 0 {
		args, moves = args[:at], args[at+1:]
	}
	start := chess.Start()
	fen := start.FEN()
	if len(args) > 0 && args[0] == "fen" {
		fen = strings.Join(args[1:], " ")
	} else if !slices.Equal(args, []string{"startpos"}) {
		return nil, errors.New("position takes startpos or fen FEN, and then moves")
	}
	start, err := chess.ParseFEN(fen, variant)
	if err != nil {
		return nil, err
	}
	s := human.Situation{Game: chess.NewGame(start)}
	for i, text := range moves {
		m, err := s.Game.Position.ParseUCI(text)
		if err == nil {
			s.Game, err = s.Game.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d of the list: %w", i+1, err)
		}
		s.Recent = s.Recent.After(m)
	}
	return &s, nil
}
