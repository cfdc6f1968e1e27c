package chessgame

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// outsideEngine is another program's UCI engine. It only analyses.
type outsideEngine struct {
	options game.EngineOptions
	client  *uciclient.Engine // nil until it is needed, and after it has failed
}

// CheckProgram starts a UCI engine, to see that it is one.
func CheckProgram(ctx context.Context, program string) error {
	client, err := uciclient.Start(ctx, program)
	if err == nil {
		client.Close()
	}
	return err
}

func (e *outsideEngine) Choose(context.Context, game.Position, game.Strength, game.Clock, *rand.Rand) (game.Decision, error) {
	return game.Decision{}, errors.ErrUnsupported
}

func (e *outsideEngine) Clear() { _ = e.Close() } // the next search starts it afresh

func (e *outsideEngine) Close() error {
	if e.client != nil {
		e.client.Close()
		e.client = nil
	}
	return nil
}

func (e *outsideEngine) start(ctx context.Context, variant chess.Variant) (err error) {
	if e.client, err = uciclient.Start(context.WithoutCancel(ctx), e.options.Program); err != nil {
		return err
	}
	if variant == chess.Chess960 && !e.client.Offers("UCI_Chess960") {
		return refusal.Reason("engine_fault.no_chess960").With(refusal.Facts{"Name": e.client.Name})
	}
	for option, value := range map[string]any{
		"Threads": e.options.Threads, "Hash": e.options.Megabytes, "UCI_AnalyseMode": true, "OwnBook": false, "SyzygyPath": e.options.Tables,
	} {
		if e.client.Offers(option) && value != "" && err == nil {
			err = e.client.Set(option, value)
		}
	}
	if err != nil {
		return err
	}
	return e.client.NewGame(variant == chess.Chess960)
}

func (e *outsideEngine) Search(ctx context.Context, at game.Position, limits game.Limits, progress func(game.Info)) (info game.Info, err error) {
	p := own(at)
	if p.Outcome().Over() {
		return info, nil
	}
	defer func() {
		if err != nil {
			e.Clear()
		}
	}()
	if e.client == nil {
		if err := e.start(ctx, p.board().Variant()); err != nil {
			return info, err
		}
	}
	lines := 1
	if e.client.Offers("MultiPV") {
		lines = min(max(limits.MultiPV, 1), p.board().CountMoves())
		if err := e.client.Set("MultiPV", lines); err != nil {
			return info, err
		}
	}
	last, err := e.client.Watch(ctx, "fen "+p.board().FEN(), goArguments(limits), lines, func(a uciclient.Analysis) {
		if info := p.translateOutside(a, e.client.Name); progress != nil && len(info.Lines) > 0 {
			progress(info)
		}
	})
	if info = p.translateOutside(last, e.client.Name); err == nil && len(info.Lines) == 0 {
		err = refusal.Reason("engine_fault.no_legal_line").With(refusal.Facts{"Name": e.client.Name})
	}
	return info, err
}

func goArguments(limits game.Limits) string {
	var words []string
	if limits.Depth > 0 {
		words = append(words, fmt.Sprint("depth ", limits.Depth))
	}
	if limits.Nodes > 0 {
		words = append(words, fmt.Sprint("nodes ", limits.Nodes))
	}
	if limits.Time > 0 {
		words = append(words, fmt.Sprint("movetime ", max(limits.Time.Milliseconds(), 1)))
	}
	if words == nil {
		return "infinite"
	}
	return strings.Join(words, " ")
}

// translateOutside trusts nothing: each line ends before its first illegal move, and one that repeats a move is left out.
func (p *position) translateOutside(a uciclient.Analysis, name string) game.Info {
	const longestName = 24
	runes := []rune(usertext.Printable(name))
	info := game.Info{Depth: a.Depth, Nodes: uint64(max(a.Nodes, 0)), Engine: string(runes[:min(len(runes), longestName)])}
	listed := map[game.Move]bool{}
	for _, found := range a.Lines {
		line, board := game.Line{Score: game.Score{Centipawns: found.Score}}, *p.board()
		if found.Mate != 0 {
			line.Score = game.Score{MateIn: found.Mate}
		}
		for text := range strings.FieldsSeq(found.Moves) {
			m, err := board.ParseUCI(text)
			if err != nil {
				break
			}
			board, _ = board.Play(m) // it was read as legal
			line.Moves = append(line.Moves, p.canonical(m))
		}
		if len(line.Moves) > 0 && !listed[line.Moves[0]] {
			info.Lines, listed[line.Moves[0]] = append(info.Lines, line), true
		}
	}
	return info
}
