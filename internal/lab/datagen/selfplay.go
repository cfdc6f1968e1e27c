package datagen

import (
	"context"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// The mix of games. The network must also meet odd, lopsided and simplified positions, or it will not convert them.
const (
	chess960Share  = 0.15
	endgameShare   = 0.05
	minRandomPlies = 4
	maxRandomPlies = 11
	// In this share of the games, each move is a random one with the chance randomMoveRate.
	randomMoveGameShare = 0.4
	randomMoveRate      = 0.02
	// In this share, a side that is behind by handicapLead searches deeper, and one that is ahead by twice that often
	// moves aimlessly. So more positions are level, and more games reach an ending.
	handicapShare, handicapLead, aimlessRate = 0.8, 100, 0.6
	// A network labels only this share of the positions in which a side leads by more than lopsidedScore.
	lopsidedShare, lopsidedScore = 0.3, 350
	// It labels this share of the positions on a crowded board, which are the most alike and the easiest to learn.
	crowdedShare, crowdedPieces = 0.25, 25
	// This share of the games is taken up again, retryPlies before it was last within levelScore.
	// Quick games seldom stay level for long, but a search spends most of its time on positions that are.
	retryShare, retryPlies, retryPieces, levelScore = 0.95, 3, 8, 70
)

// Adjudication: a game is stopped once more of it would teach little.
const (
	maxPlies, maxHalfmoveClock        = 400, 40
	winScore, winPlies                = 600, 6
	playedOutShare, playedOutWinScore = 0.08, 1800 // some won games go on to a higher score
	cutShortShare, cutShortWinScore   = 0.65, 150  // and most stop at a lower one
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

// generator plays and labels one worker's games.
type generator struct {
	Options
	teacher *uciclient.Engine // nil if the walker has a network to label with
	walker  *walker
	engine  *search.Engine
	random  *rand.Rand
	retry   *chess.Position // where the last game was still level, if it ever was
}

// start returns an opening, or the last game's level position after another move.
func (g *generator) start() chess.Game {
	p := g.retry
	g.retry = nil
	if p != nil && p.Occupied().Count() >= retryPieces && g.random.Float64() < retryShare {
		for range 4 {
			if m := g.walker.anyMove(p); g.walker.isSafe(p, m) {
				next, _ := p.Play(m) // the move is from the legal list
				return chess.NewGame(next)
			}
		}
	}
	return opening(g.random)
}

// isWanted reports whether a network should label the lines from a position.
func (g *generator) isWanted(p *chess.Position, score int) bool {
	share := 1.0
	if max(score, -score) > lopsidedScore {
		share = lopsidedShare / float64(g.Every)
	}
	if p.Occupied().Count() >= crowdedPieces {
		share *= crowdedShare
	}
	return g.random.Float64() < share
}

// play plays a game. A teaching engine moves in the positions that it labels, and Plywood in the rest:
// neighbouring positions are so alike that labelling each of them teaches little more.
func (g *generator) play(ctx context.Context) (*shard.Game, error) {
	game := g.start()
	record := &shard.Game{Start: game.Position, Result: shard.Drawn}
	if g.teacher != nil {
		if err := g.teacher.NewGame(game.Position.Variant() == chess.Chess960); err != nil {
			return nil, err
		}
	}
	g.engine.NewGame()
	hasRandomMoves := g.random.Float64() < randomMoveGameShare
	adjudicator := adjudicator{winScore: winScore}
	if roll := g.random.Float64(); roll < playedOutShare {
		adjudicator.winScore = playedOutWinScore
	} else if roll < playedOutShare+cutShortShare {
		adjudicator.winScore = cutShortWinScore
	}
	// The moves cost as much as the labels, so the searches are one or two plies deep.
	usualDepth, handicapped := 1+g.random.IntN(3)/2, g.random.Float64() < handicapShare
	untilLabel, score := g.random.IntN(g.Every), 0
	var played []chess.Position
	for game.Ending() == chess.NotOver && len(record.Plies) < maxPlies && game.Position.HalfmoveClock() < maxHalfmoveClock {
		var ply shard.Ply
		untilLabel--
		if untilLabel < 0 && g.teacher != nil {
			var err error
			if ply, score, err = g.labelPosition(&game.Position); err != nil {
				return nil, err
			}
		} else {
			lead := 0
			if handicapped {
				lead = -score // the score is the last mover's
			}
			ply.Move, score = g.chooseMove(ctx, &game, usualDepth, lead)
			if untilLabel < 0 && g.isWanted(&game.Position, score) {
				ply.Lines = g.walker.lines(&game.Position, ply.Move, min(g.Lines, shard.MaxLines))
			}
		}
		if untilLabel < 0 && (g.teacher != nil || ply.Lines != nil) {
			untilLabel = g.random.IntN(g.Every) + g.random.IntN(g.Every)
		}
		if hasRandomMoves && g.random.Float64() < randomMoveRate {
			ply.Move = randomMove(&game.Position, g.random)
		}
		record.Plies, played = append(record.Plies, ply), append(played, game.Position)
		if max(score, -score) <= levelScore && game.Position.HalfmoveClock() < maxHalfmoveClock/2 {
			g.retry = &played[max(len(played)-1-retryPlies, 0)]
		}
		if winner, over := adjudicator.adjudicate(game.Position.Turn(), score); over {
			record.Result = winFor(winner)
			return record, nil
		}
		game, _ = game.Play(ply.Move) // every branch gives a legal move
	}
	if game.Ending() == chess.Checkmate {
		record.Result = winFor(game.Position.Turn().Other())
	}
	return record, nil
}

// chooseMove returns Plywood's move and its score. The lead sets the mover's handicap.
func (g *generator) chooseMove(ctx context.Context, game *chess.Game, depth, lead int) (chess.Move, int) {
	if lead > 2*handicapLead && g.random.Float64() < aimlessRate {
		if m := g.walker.anyMove(&game.Position); g.walker.isSafe(&game.Position, m) {
			return m, lead
		}
	}
	if lead < -handicapLead {
		depth = 2
	}
	best := g.engine.Search(ctx, game, search.Limits{Depth: depth}, nil).Lines[0]
	return best.Moves[0], best.Score.Centipawns()
}

func winFor(c chess.Color) shard.Result {
	if c == chess.White {
		return shard.WhiteWon
	}
	return shard.BlackWon
}

// adjudicator ends a game in which one side has long been far ahead.
type adjudicator struct {
	winScore int
	ahead    chess.Color
	plies    int // in a row with that side far ahead
}

func (r *adjudicator) adjudicate(mover chess.Color, score int) (winner chess.Color, over bool) {
	if score < 0 {
		mover, score = mover.Other(), -score
	}
	r.plies++
	if mover != r.ahead || score < r.winScore {
		r.ahead, r.plies = mover, 0
	}
	return r.ahead, r.plies >= winPlies
}
