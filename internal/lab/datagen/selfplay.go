package datagen

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/lab/peer"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// The mix of games. The network must also meet odd, lopsided and simplified positions, or it will not convert them.
const (
	chess960Share  = 0.15
	endgameShare   = 0.05
	minRandomPlies = 4
	maxRandomPlies = 11
	// In this share of the games, each move is a random one with the chance slipRate.
	slipperyShare = 0.4
	slipRate      = 0.02
)

// A game is stopped once more of it would teach little.
const (
	maxPlies                 = 400
	wonScore, wonPlies       = 1500, 6
	levelScore, levelPlies   = 8, 20
	levelAfterPly            = 60
	playedOutShare, farScore = 0.2, 2500 // some won games go on to a higher score
)

// opening returns a start for a game, some random plies away from a standard, Chess960 or sparse position.
func opening(random *rand.Rand) chess.Game {
	for {
		start := chess.Start()
		if roll := random.Float64(); roll < chess960Share {
			start = chess.Chess960Start(random.UintN(chess.Chess960Starts))
		} else if roll < chess960Share+endgameShare {
			start = randomEndgame(random)
		}
		game := chess.NewGame(start)
		for plies := minRandomPlies + random.IntN(maxRandomPlies-minRandomPlies+1); game.Ending() == chess.NotOver; plies-- {
			if plies == 0 {
				return chess.NewGame(game.Position)
			}
			game, _ = game.Play(randomMove(&game.Position, random)) // the move is from the legal list
		}
	}
}

func randomEndgame(random *rand.Rand) chess.Position {
	kinds := [...]chess.Kind{chess.Pawn, chess.Pawn, chess.Pawn, chess.Pawn, chess.Pawn, chess.Knight, chess.Bishop, chess.Rook, chess.Rook, chess.Queen}
	for {
		setup := chess.Setup{EnPassant: chess.NoSquare, Turn: chess.Color(random.IntN(2))}
		for c := range chess.Color(2) {
			for range 1 + random.IntN(4) {
				setup.Board[random.IntN(64)] = chess.NewPiece(c, kinds[random.IntN(len(kinds))])
			}
			setup.Board[random.IntN(64)] = chess.NewPiece(c, chess.King)
		}
		if p, err := setup.Position(chess.Standard); err == nil {
			return p
		}
	}
}

func randomMove(p *chess.Position, random *rand.Rand) chess.Move {
	moves := p.LegalMoves()
	return moves[random.IntN(len(moves))]
}

// playGame has the teacher play itself.
func playGame(t *peer.Engine, depth int, random *rand.Rand) (*shard.Game, error) {
	game := opening(random)
	record := &shard.Game{Start: game.Position, Result: shard.Drawn}
	if err := t.NewGame(game.Position.Variant() == chess.Chess960); err != nil {
		return nil, err
	}
	slippery := random.Float64() < slipperyShare
	referee := referee{wonScore: wonScore}
	if random.Float64() < playedOutShare {
		referee.wonScore = farScore
	}
	// The teacher parses every move that it is sent, so it gets only those since the last capture or pawn move.
	position := "fen " + game.Position.FEN() + " moves"
	for game.Ending() == chess.NotOver && len(record.Plies) < maxPlies {
		p := game.Position
		ply := shard.Ply{Score: shard.Unscored}
		if slippery && random.Float64() < slipRate {
			ply.Move = randomMove(&p, random)
		} else {
			text, score, err := t.Judge(position, "depth "+strconv.Itoa(depth))
			if err != nil {
				return nil, err
			}
			if ply.Move, err = p.ParseUCI(text); err != nil {
				return nil, fmt.Errorf("%s: %w", t.Name, err)
			}
			ply.Score = int16(score)
			if result, over := referee.verdict(p.Turn(), score, len(record.Plies)); over {
				record.Result = result
				return record, nil
			}
		}
		record.Plies = append(record.Plies, ply)
		game, _ = game.Play(ply.Move) // both branches give a legal move
		position += " " + ply.Move.UCI(p.Variant())
		if game.Position.QuietPlies() == 0 {
			position = "fen " + game.Position.FEN() + " moves"
		}
	}
	if game.Ending() == chess.Checkmate {
		record.Result = winFor(game.Position.Turn().Other())
	}
	return record, nil
}

func winFor(c chess.Color) shard.Result {
	if c == chess.White {
		return shard.WhiteWon
	}
	return shard.BlackWon
}

// referee ends a game whose scores have long said the same.
type referee struct {
	wonScore int
	winning  [2]int // plies in a row with each side far ahead
	level    int    // plies in a row with neither ahead
}

func (r *referee) verdict(mover chess.Color, score, ply int) (result shard.Result, over bool) {
	ahead := mover
	if score < 0 {
		ahead, score = mover.Other(), -score
	}
	r.winning[ahead.Other()] = 0
	r.winning[ahead] = streak(r.winning[ahead], score >= r.wonScore)
	r.level = streak(r.level, score <= levelScore && ply >= levelAfterPly)
	if r.winning[ahead] >= wonPlies {
		return winFor(ahead), true
	}
	return shard.Drawn, r.level >= levelPlies
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
