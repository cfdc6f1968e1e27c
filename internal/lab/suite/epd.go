package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
)

// BestMove asks a UCI engine for the move in a line of EPD, which must have a bm or an am operation.
func BestMove(engine *uciclient.Engine, limit time.Duration) Check {
	return func(line string) (string, error) {
		p, listed, err := parseEPD(line)
		if err != nil {
			return "", err
		}
		analysis, err := analyseInNewGame(engine, &p, fmt.Sprint("movetime ", limit.Milliseconds()))
		if err != nil {
			return "", err
		}
		m, err := p.ParseUCI(analysis.Move)
		if err != nil || !slices.Contains(listed["am"], m) && (listed["bm"] == nil || slices.Contains(listed["bm"], m)) {
			return "", err
		}
		return p.SAN(m) + " in " + line, nil
	}
}

func analyseInNewGame(engine *uciclient.Engine, p *chess.Position, limit string) (uciclient.Analysis, error) {
	if err := engine.NewGame(false); err != nil {
		return uciclient.Analysis{}, err
	}
	return engine.Analyse("fen "+p.FEN(), limit)
}

// splitEPD returns the position, and the operands of each operation.
func splitEPD(line string) (p chess.Position, operations map[string]string, err error) {
	const positionFields = 4
	fields := strings.Fields(line)
	cut := min(positionFields, len(fields))
	operations = map[string]string{}
	for operation := range strings.SplitSeq(strings.Join(fields[cut:], " "), ";") {
		name, operands, _ := strings.Cut(strings.TrimSpace(operation), " ")
		operations[name] += " " + operands
	}
	p, err = chess.ParseFEN(strings.Join(fields[:cut], " "), chess.Standard)
	return p, operations, err
}

// parseEPD returns the position, and the moves of its bm and am operations.
func parseEPD(line string) (p chess.Position, listed map[string][]chess.Move, err error) {
	p, operations, err := splitEPD(line)
	if err != nil {
		return p, nil, err
	}
	listed = map[string][]chess.Move{}
	for _, name := range []string{"bm", "am"} {
		for text := range strings.FieldsSeq(operations[name]) {
			m, err := p.ParseMove(text)
			if err != nil {
				return p, nil, err
			}
			listed[name] = append(listed[name], m)
		}
	}
	if len(listed) == 0 {
		err = errors.New("it names no best move (bm) and none to avoid (am)")
	}
	return p, listed, err
}
