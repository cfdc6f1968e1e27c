package coach

import (
	"math"

	"github.com/plywood-games/plywood/internal/game"
)

// The formulas are Lichess's, so that a review reads like the ones that players know.

// Judgement is how bad a move is.
type Judgement uint8

// The judgements.
const (
	OK Judgement = iota
	Inaccuracy
	Mistake
	Blunder
)

func (j Judgement) String() string { return [...]string{"ok", "inaccuracy", "mistake", "blunder"}[j] }

// Symbol is the mark that follows such a move in a book.
func (j Judgement) Symbol() string { return [...]string{"", "?!", "?", "??"}[j] }

// decisive is the score from which a game of chess counts as won, in centipawns.
const decisive = 1000

// Curve turns a game's scores into win chances. It is the logits that one point of score is worth.
type Curve float64

// ChessCurve is that of chess.
const ChessCurve Curve = 0.00368208

// CurveOf returns a game's.
func CurveOf(g game.Game) Curve {
	if points := g.About().PointsPerLogit; points != 0 {
		return Curve(1 / points)
	}
	return ChessCurve
}

// centipawns returns the score in chess that has the same win chance, so that one set of thresholds serves every game.
func (c Curve) centipawns(s game.Score) float64 {
	if s.Forced() != 0 {
		return float64(s.Forced() * decisive)
	}
	return float64(s.Centipawns) * float64(c/ChessCurve)
}

func chessChance(centipawns float64) float64 {
	return 100 / (1 + math.Exp(-float64(ChessCurve)*centipawns))
}

// WinChance is the mover's chance of winning, from 0 to 100, with a draw counted as half. It clamps the score, as graphs and accuracy do.
func (c Curve) WinChance(s game.Score) float64 {
	return chessChance(min(max(c.centipawns(s), -decisive), decisive))
}

func (c Curve) unclampedChance(s game.Score) float64 { return chessChance(c.centipawns(s)) }

// drop is the win chance that a move gives up. Only scores that are estimates can pass the clamp.
func (c Curve) drop(best, played game.Score) float64 {
	if best.Forced() != 0 || played.Forced() != 0 {
		return max(c.WinChance(best)-c.WinChance(played), 0)
	}
	return max(c.unclampedChance(best)-c.unclampedChance(played), 0)
}

// dropPerJudgement is the loss of win chance that makes a move one step worse.
const dropPerJudgement = 5

// Judge compares a move's score with the best move's.
func (c Curve) Judge(best, played game.Score) Judgement {
	// A forced win matters less where the game is as good as won without it.
	byMargin := func(centipawns float64) Judgement {
		switch {
		case centipawns >= decisive:
			return Inaccuracy
		case centipawns > 700:
			return Mistake
		default:
			return Blunder
		}
	}
	switch {
	case played.Forced() >= best.Forced() && (played.Forced() != 0 || best.Forced() != 0):
		return OK
	case played.Forced() < 0:
		return byMargin(-c.centipawns(best))
	case best.Forced() > 0:
		return byMargin(c.centipawns(played))
	default:
		return Judgement(min(c.drop(best, played)/dropPerJudgement, float64(Blunder)))
	}
}

func moveAccuracy(drop float64) float64 {
	if drop <= 0 {
		return 100
	}
	return min(max(103.16681*math.Exp(-0.04354415*drop)-2.16692, 0), 100)
}

// gameAccuracy returns each colour's accuracy. The chances are First's, before each move and after the
// last; moves in sharp phases weigh more. A colour without a move has made no error.
func gameAccuracy(chances []float64, moves []Move) (accuracy [2]float64) {
	window := min(max(len(moves)/10, 2), 8)
	var weighted, weights, inverses, counts [2]float64
	for ply, m := range moves {
		start := max(ply-(window-2), 0)
		weight := min(max(deviation(chances[start:min(start+window, len(chances))]), 0.5), 12)
		weighted[m.Color] += weight * m.Accuracy
		weights[m.Color] += weight
		inverses[m.Color] += 1 / max(m.Accuracy, 1)
		counts[m.Color]++
	}
	for side := range accuracy {
		accuracy[side] = 100
		if counts[side] > 0 {
			accuracy[side] = (weighted[side]/weights[side] + counts[side]/inverses[side]) / 2
		}
	}
	return accuracy
}

func deviation(values []float64) float64 {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+v, squares+v*v
	}
	n := float64(len(values))
	return math.Sqrt(max(squares/n-sum*sum/(n*n), 0))
}
