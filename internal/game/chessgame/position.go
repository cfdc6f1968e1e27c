package chessgame

import (
	"errors"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

type position struct {
	game chess.Game
	last chess.Move
}

func (p *position) board() *chess.Position { return &p.game.Position }

func (p *position) Turn() game.Side { return game.Side(p.board().Turn()) }

func (p *position) Setup() string { return p.board().FEN() }

func (p *position) canonical(m chess.Move) game.Move { return game.Move(m.UCI(p.board().Variant())) }

func cellOf(s chess.Square) game.Cell { return game.Cell{Row: 7 - s.Rank(), Column: s.File()} }

// cells returns a move's two squares as its canonical form names them.
func (p *position) cells(m chess.Move) []game.Cell {
	return []game.Cell{cellOf(m.From()), cellOf(m.ShownTarget(p.board().Variant()))}
}

func pieceOf(piece chess.Piece) game.Piece {
	return game.Piece{Name: piece.Kind().String(), Letter: piece.Letter(), Side: game.Side(piece.Color()), Worth: piece.Kind().Worth()}
}

func (p *position) describe(m chess.Move) game.MoveInfo {
	board := p.board()
	info := game.MoveInfo{Move: p.canonical(m), Label: board.SAN(m), Cells: p.cells(m)}
	if m.IsCapture() {
		info.Captures = pieceOf(chess.NewPiece(board.Turn().Other(), board.Victim(m)))
	}
	if m.IsPromotion() {
		info.Becomes = pieceOf(chess.NewPiece(board.Turn(), m.Promotion()))
	}
	return info
}

func (p *position) Moves() []game.MoveInfo {
	if p.Outcome().Over() {
		return nil
	}
	var moves []game.MoveInfo
	for _, m := range p.board().LegalMoves() {
		moves = append(moves, p.describe(m))
	}
	slices.SortFunc(moves, func(a, b game.MoveInfo) int { return strings.Compare(a.Label, b.Label) })
	return moves
}

var refusals = [...]game.Refusal{chess.Malformed: game.Malformed, chess.Illegal: game.Illegal, chess.Ambiguous: game.Ambiguous}

func (p *position) Parse(text string) (game.MoveInfo, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return game.MoveInfo{}, game.ErrOver(outcome)
	}
	m, err := p.board().ParseMove(text)
	if refused, ok := errors.AsType[*chess.MoveError](err); ok {
		return game.MoveInfo{}, &game.MoveError{Refusal: refusals[refused.Refusal], Reason: refused.Reason, Choices: p.choices(refused.Choices), Help: moveHelp}
	}
	return p.describe(m), err
}

// choices lets each move be picked by its origin, its piece or its promotion, where no other move shares that.
func (p *position) choices(moves []chess.Move) []game.Choice {
	var choices []game.Choice
	uses := map[string]int{}
	for _, m := range moves {
		kind := p.board().At(m.From()).Kind()
		if m.IsPromotion() {
			kind = m.Promotion()
		}
		answers := []string{strings.ToLower(kind.Letter()), kind.String(), m.From().String()}
		for _, answer := range answers {
			uses[answer]++
		}
		choices = append(choices, game.Choice{MoveInfo: p.describe(m), Answers: answers})
	}
	for i := range choices {
		choices[i].Answers = slices.DeleteFunc(choices[i].Answers, func(answer string) bool { return uses[answer] > 1 })
	}
	return choices
}

func (p *position) Play(move game.Move) (game.Position, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return nil, game.ErrOver(outcome)
	}
	m, err := p.board().ParseUCI(string(move))
	if err != nil {
		return nil, err
	}
	next, err := p.game.Play(m)
	if err != nil {
		return nil, err
	}
	return &position{next, m}, nil
}

func (p *position) Replay(text string) (game.Step, error) {
	if text == "--" || text == "Z0" || text == "z0" || text == string(game.NullMove) {
		next, err := p.game.Pass()
		return game.Step{MoveInfo: game.MoveInfo{Move: game.NullMove, Label: "--"}, After: &position{game: next}}, err
	}
	m, err := p.board().ParseMove(text)
	if err != nil {
		if p.board().CountMoves() == 0 {
			err = game.ErrOver(p.Outcome())
		}
		return game.Step{}, err
	}
	next := &position{last: m}
	next.game, err = p.game.Play(m)
	return game.Step{MoveInfo: p.describe(m), After: next}, err
}

func (p *position) CanWin(side game.Side) bool { return p.board().CanMate(chess.Color(side)) }

func (p *position) MoveNumber() int { return p.board().MoveNumber() }

func (p *position) Outcome() game.Outcome {
	ending := p.game.Ending()
	outcome := game.Outcome{Result: game.Draw, Reason: ending.String()}
	switch ending {
	case chess.NotOver:
		outcome.Result = game.Unfinished
	case chess.Checkmate:
		outcome.Result = game.WinFor(p.Turn().Other())
	case chess.Stalemate:
		outcome.Detail = p.board().Turn().String() + " is not in check but has no legal move"
	case chess.InsufficientMaterial:
		outcome.Detail = "neither side has the pieces to give checkmate"
	case chess.FiftyMoves:
		outcome.Detail = "each side has made fifty moves with no capture and no pawn move"
	case chess.Repetition:
		outcome.Detail = "the same position has come up three times"
	}
	return outcome
}

func (p *position) View() game.View {
	board := p.board()
	view := game.View{Style: game.Chequered, Columns: strings.Split("abcdefgh", ""), Rows: strings.Split("87654321", "")}
	for rank := 7; rank >= 0; rank-- {
		row := make([]game.Piece, 8)
		for file := range row {
			if piece := board.At(chess.SquareAt(file, rank)); piece != chess.NoPiece {
				row[file] = pieceOf(piece)
			}
		}
		view.Pieces = append(view.Pieces, row)
	}
	if p.last != chess.NoMove {
		for _, cell := range p.cells(p.last) {
			view.Marks = append(view.Marks, game.Mark{Cell: cell, Kind: game.LastMove})
		}
	}
	if board.InCheck() {
		view.Marks = append(view.Marks, game.Mark{Cell: cellOf(board.King(board.Turn())), Kind: game.Check})
	}
	return view
}
