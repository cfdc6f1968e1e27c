package coach

import (
	"reflect"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/rating"
)

func TestAWellKnownTrapIsCommonAndAnOddBlunderIsNot(t *testing.T) {
	c := newCoach(t)
	last := func(moves string, plies int) Move {
		review := must(c.ReviewAt(t.Context(), lastMoves("chess", "", moves, plies), [2]int{1040, 1040}, nil))
		if again := must(Decode(must(review.Encode()), review.Tree)); !reflect.DeepEqual(again.Moves[plies-1].Peers, review.Moves[plies-1].Peers) {
			t.Error("the stored review differs")
		}
		return review.Moves[plies-1]
	}
	// Legal's mate: the queen is too tempting.
	if m := last("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1", 2); m.Judgement == OK || !m.Peers.Common() || m.Peers.Rating != 1000 {
		t.Errorf("%+v", m)
	}
	if m := last("e4 e5 Nf3 Qh4 a3", 2); m.Judgement != Blunder || m.Peers.Common() || m.Peers.HardToFind() {
		t.Errorf("%+v", m)
	}
	// The Opera Game's queen sacrifice.
	const opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 a3"
	if m := last(opera, 2); m.Best.Label != "Qb8+" || m.Peers.Best > 0.3 {
		t.Errorf("%+v", m)
	}
}

func TestOfEquallyGoodMovesTheLikeliestIsRecommended(t *testing.T) {
	// Rd8 and Rb8 both mate, and Rb7 does not.
	tree := lastMoves("chess", "6k1/5ppp/8/8/8/8/r4PPP/1R1R2K1 w - - 0 30", "h3", 1)
	must(0, newCoach(t).inSession(t.Context(), tree.Game, func(s *session) {
		p := tree.After(0)
		played, best := s.lineAfter(p, "h2h3", firstPassNodes), s.lineAfter(p, "b1b8", firstPassNodes)
		predictions := []game.Prediction{{Move: "b1b7", Probability: 0.5}, {Move: "d1d8", Probability: 0.3}, {Move: "b1b8", Probability: 0.1}}
		if got := s.naturalBest(p, played, best, predictions).Moves[0]; got != "d1d8" {
			t.Error(got)
		}
		if got := s.naturalBest(p, played, best, []game.Prediction{predictions[0], predictions[2]}).Moves[0]; got != "b1b8" {
			t.Error(got)
		}
	}))
}

func TestAMasterIsEstimatedAboveABeginner(t *testing.T) {
	estimate := func(id, moves string, plies int) rating.Estimate {
		r := reviewer{Tree: lastMoves(id, "", moves, plies)}
		return must(r.predict(t.Context(), [2]int{})).estimates[game.First]
	}
	master := estimate("chess", "d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3+ Qxc3 b6 Bg5 Bb7 f3 h6 Bh4 d5 e3 Nbd7 cxd5 Nxd5 Bxd8 Nxc3 Bh4 Nd5 Bf2 c5", 28)
	beginner := estimate("chess", "e3 e5 Qh5 Nc6 h4 Nf6 Qf3 d5 a4 Bg4 Qg3 Bd6 Ra3 Bxa3 Nxa3 O-O Rh3 Bxh3 Qxh3 Qd7 Qxd7 Nxd7 f3 f5 g4 fxg4", 26)
	if master.Low <= beginner.High || beginner.Rating == 0 {
		t.Errorf("%+v and %+v", master, beginner)
	}
	if short, stones := estimate("chess", "e4 e5", 2), estimate("gomoku", "h8 h9", 2); short != stones || short.Rating != 0 {
		t.Errorf("%+v and %+v", short, stones)
	}
}
