package chessgame

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// mini is a small game of chess pieces for the lessons. It has no check, castling or en passant, and a pawn always becomes a queen.
//
// In "stars" White makes every move, and wins by collecting the stars and taking all black pieces. Black moves only to take a piece, which wins.
// In "race" the sides take turns, and win by taking everything or by getting a pawn to the last rank.
type mini struct{ id string }

const starsID, raceID = "stars", "race"

// Mini returns the small game with an ID, or nil.
func Mini(id string) game.Game {
	if id != starsID && id != raceID {
		return nil
	}
	return mini{id}
}

type miniPosition struct {
	board  [64]chess.Piece
	stars  chess.Bitboard
	turn   chess.Color
	solo   bool
	last   miniMove
	won    game.Outcome // by the last move
	number int
}

type miniMove struct{ from, to chess.Square }

func (m miniMove) canonical() game.Move { return game.Move(m.from.String() + m.to.String()) }

func (g mini) About() game.About {
	return game.About{ID: g.id, Rules: g.id, Style: game.Chequered, Width: 8, Height: 8, Colors: [2]string{"white", "black"}, DefaultLevel: game.MinLevel}
}

func (mini) RandomSetup(*rand.Rand) string { return "" }

// Start reads a FEN's board, and then the squares of the stars. White moves first, unless a "b" comes between.
func (g mini) Start(setup string) (game.Position, error) {
	words := strings.Fields(setup)
	if len(words) == 0 {
		words = []string{"8/pppppppp/8/8/8/8/PPPPPPPP/8"}
	}
	read, err := chess.ParseSetup(words[0] + " w - - 0 1")
	if err != nil {
		return nil, err
	}
	p := &miniPosition{board: read.Board, solo: g.id == starsID, number: 1}
	for _, word := range words[1:] {
		square, isSquare := squareNamed(word)
		switch {
		case word == "b":
			p.turn = chess.Black
		case isSquare && p.solo && p.board[square] == chess.NoPiece:
			p.stars |= square.Bit()
		case word != "w":
			return nil, refusal.NoStarThere.With(refusal.Facts{"Text": word})
		}
	}
	return p, nil
}

func squareNamed(name string) (chess.Square, bool) {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return 0, false
	}
	return chess.SquareAt(int(name[0]-'a'), int(name[1]-'1')), true
}

func (mini) Setup(at game.Position) string {
	p, text := at.(*miniPosition), ""
	for rank := 7; rank >= 0; rank-- {
		for _, piece := range p.board[8*rank : 8*rank+8] {
			if last := len(text) - 1; piece != chess.NoPiece {
				text += piece.Letter()
			} else if last >= 0 && text[last] >= '1' && text[last] <= '7' {
				text = text[:last] + string(text[last]+1)
			} else {
				text += "1"
			}
		}
		text += "/"
	}
	text = strings.TrimSuffix(text, "/") + " " + "wb"[p.turn:p.turn+1]
	for stars := p.stars; stars != 0; stars = stars.Rest() {
		text += " " + stars.First().String()
	}
	return text
}

func (p *miniPosition) side(c chess.Color) (squares chess.Bitboard) {
	for square, piece := range p.board {
		if piece != chess.NoPiece && piece.Color() == c {
			squares |= chess.Square(square).Bit()
		}
	}
	return squares
}

// moves is the legal ones, whether or not the game is over.
func (p *miniPosition) moves() (moves []miniMove) {
	us, them := p.side(p.turn), p.side(p.turn.Other())
	for movers := us; movers != 0; movers = movers.Rest() {
		from := movers.First()
		targets := chess.Attacks(p.board[from], from, us|them) &^ us
		if rank := from.Relative(p.turn).Rank(); p.board[from].Kind() == chess.Pawn && rank < 7 {
			ahead := func(steps int) chess.Bitboard {
				return chess.SquareAt(from.File(), rank+steps).Relative(p.turn).Bit() &^ (us | them)
			}
			targets = targets&them | ahead(1)
			if rank == 1 && ahead(1) != 0 {
				targets |= ahead(2)
			}
		}
		if p.solo && p.turn == chess.Black {
			targets &= them
		}
		for ; targets != 0; targets = targets.Rest() {
			moves = append(moves, miniMove{from, targets.First()})
		}
	}
	return moves
}

func (p miniPosition) after(m miniMove) *miniPosition {
	mover, piece := p.turn, p.board[m.from]
	promotes := piece.Kind() == chess.Pawn && m.to.Relative(mover).Rank() == 7
	if promotes {
		piece = chess.NewPiece(mover, chess.Queen)
	}
	p.board[m.from], p.board[m.to], p.stars, p.last, p.turn = chess.NoPiece, piece, p.stars&^m.to.Bit(), m, mover.Other()
	switch win := game.WinFor(game.Color(mover)); {
	case p.solo && mover == chess.Black:
		p.won = game.Outcome{Result: win, Ending: game.PieceTaken}
	case p.side(p.turn)|p.stars == 0:
		p.won = game.Outcome{Result: win, Ending: game.AllTaken}
	case promotes && !p.solo:
		p.won = game.Outcome{Result: win, Ending: game.LastRank}
	case p.solo && p.moves() == nil:
		p.turn = mover
	}
	if p.turn == chess.White {
		p.number++
	}
	return &p
}

func (p *miniPosition) Turn() game.Turn { return game.TurnOf(game.Color(p.turn)) }

func (p *miniPosition) Outcome() game.Outcome {
	if !p.won.Over() && p.moves() == nil {
		return game.Outcome{Result: game.Draw, Ending: game.Stuck}
	}
	return p.won
}

func (p *miniPosition) Key() uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, mini{}.Setup(p)) // a hash takes any write
	return hash.Sum64()
}

func (p *miniPosition) Moves() (moves []game.Move) {
	for _, m := range (mini{}).LegalMoves(p) {
		moves = append(moves, m.Move)
	}
	return moves
}

func (p *miniPosition) Play(move game.Move) (game.Position, error) {
	step, err := mini{}.Replay(p, string(move))
	return step.Position, err
}

func (mini) CanWin(at game.Position, c game.Color) bool {
	return at.(*miniPosition).side(chess.Color(c)) != 0
}

func (mini) View(at game.Position) game.View {
	p := at.(*miniPosition)
	view := viewOf(func(s chess.Square) chess.Piece { return p.board[s] })
	if p.last != (miniMove{}) {
		view.Marks = []game.Mark{{Cell: cellOf(p.last.from), Kind: game.LastMove}, {Cell: cellOf(p.last.to), Kind: game.LastMove}}
	}
	for stars := p.stars; stars != 0; stars = stars.Rest() {
		view.Marks = append(view.Marks, game.Mark{Cell: cellOf(stars.First()), Kind: game.Star})
	}
	return view
}

func (mini) Pieces() []game.Piece { return rules{}.Pieces() }

func (g mini) Arrangement(at game.Position) game.Arrangement {
	return game.Arrangement{Pieces: g.View(at).Pieces, Turn: at.Turn().Color}
}

func (g mini) Arrange(a game.Arrangement) (game.Position, error) {
	p := &miniPosition{turn: chess.Color(a.Turn), solo: g.id == starsID, number: 1}
	for square := range p.board {
		cell := cellOf(chess.Square(square))
		if at := slices.Index(g.Pieces(), a.Pieces[cell.Row][cell.Column]); at >= 0 {
			p.board[square] = chess.NewPiece(chess.Color(at%2), chess.King-chess.Kind(at/2))
		}
	}
	return p, nil
}

// The small games have no castling, premoves, patterns, openings or phases.

func (mini) CastlingRights(game.Arrangement) string                 { return "" }
func (mini) OtherGestures(game.Position) []game.Gesture             { return nil }
func (mini) Premoves(game.Position, game.Color) []game.Gesture      { return nil }
func (mini) Threats(game.Position, game.Move) []game.Threat         { return nil }
func (mini) Opening(game.Position) string                           { return "" }
func (mini) Phase(game.Position) game.Phase                         { return game.Endgame }
func (mini) Merit(game.Position, game.Line) (none game.Explanation) { return none }

func (mini) Praise(game.Position, game.Line, func() bool) (none game.Explanation) { return none }

func (mini) Fault(game.Position, game.Line, game.Line, game.Prober) (none game.Explanation) {
	return none
}
