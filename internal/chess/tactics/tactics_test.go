package tactics

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

func lineOf(t *testing.T, p chess.Position, moves string, points int) Line {
	line := Line{Centipawns: points}
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		line.Moves, p = append(line.Moves, m), *after(&p, m)
	}
	return line
}

func findsNothing(*chess.Position, uint64) Line { return Line{} }

func TestAPawnGivenBackLaterDoesNotHideAWonQueen(t *testing.T) {
	p, _ := chess.ParseFEN("rnbqkb1r/pppp1ppp/8/4N3/4n3/8/PPPPQPPP/RNB1KB1R b KQkq - 1 4", chess.Standard)
	played := lineOf(t, p, "Nf6 Nc6+ Qe7 Nxe7 Bxe7 Kd1 Nc6 g4 a6 c3 Nxg4 Qe1 Nf6", -470)
	got := Fault(&p, chess.NoMove, played, lineOf(t, p, "Qe7 Qxe4 d6 d4 dxe5", -70), findsNothing)
	check := finding.Tactic{Motif: finding.DiscoveredAttack, Pattern: finding.DiscoversCheck, Move: "Nc6+", Pieces: []finding.Piece{{Kind: "queen", Square: "e2"}}}
	gain := finding.Gain{Won: []finding.Count{{Kind: "queen", Number: 1}}, Given: []finding.Count{{Kind: "knight", Number: 1}}, Pawns: 6}
	if got.Color != "white" || !reflect.DeepEqual(got.Tactics, []finding.Tactic{check}) || !reflect.DeepEqual(got.Gain, gain) {
		t.Errorf("%+v", got)
	}
}

// Each line is the textbook example of its motif, and its gain is plain to count.
func TestCombinationsAreNamed(t *testing.T) {
	for _, c := range []struct {
		motif     finding.Motif
		fen, line string
		mateIn    int
	}{
		{finding.Deflection, "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", 0},
		{finding.Attraction, "6k1/5p2/3q4/4N3/8/8/8/2K4R w", "Rh8+ Kxh8 Nxf7+ Kg7 Nxd6", 0},
		{finding.CapturingDefender, "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w", "Bxf6 gxf6 Rxd5", 0},
		{finding.DoubleCheck, "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq", "Qd8+ Kxd8 Bg5+ Kc7 Bd8#", 3}, // Réti v Tartakower, 1910
		{finding.SmotheredMate, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#", 2},
		{finding.ArabianMate, "7k/R7/5N2/8/8/8/8/6K1 w", "Rh7#", 1},
		{finding.AnastasiaMate, "5r2/4Nppk/8/8/8/R7/8/6K1 w", "Rh3#", 1},
		{finding.BodenMate, "2kr4/3n4/2p5/8/5B2/8/8/5BK1 w", "Ba6#", 1},
	} {
		p, err := chess.ParseFEN(c.fen, chess.Standard)
		if err != nil {
			t.Fatal(err)
		}
		line := lineOf(t, p, c.line, 900)
		line.MateIn = c.mateIn
		if got := Merit(&p, chess.NoMove, line); !got.Names(c.motif) {
			t.Errorf("%s: %+v", c.motif, got.Finding)
		}
	}
}

func TestMaterialIsClaimedOnlyWhereItIsTheReason(t *testing.T) {
	for name, c := range map[string]struct{ fen, played, best string }{
		"the rook could step aside": {"r1bqkb1r/ppp3p1/2n2n1p/3p1P2/4p1PN/1PN5/PBPP1P1P/R2QKB1R b KQkq", "Bc5 Ng6 h5 h3 hxg4 Nxh8", "h5 g5 Ng4"},
		"both take a piece":         {"r3k1nr/ppp2ppp/3pB3/2b5/3NPp1q/5Q2/PPP3PP/RNB2K1R b kq", "fxe6 Nxe6 Bb6 Nxg7+ Kd7", "Bxd4 Bb3 Nf6"},
		"the pawn hangs after both": {"rnbqkbnr/ppp1p1pp/8/4Pp2/2pP4/8/PP3PPP/RNBQKBNR b KQkq", "g6 Bxc4 e6 Nf3", "Nc6 Nf3 Be6 Nc3"},
	} {
		p, _ := chess.ParseFEN(c.fen, chess.Standard)
		if got := Fault(&p, chess.NoMove, lineOf(t, p, c.played, -100), lineOf(t, p, c.best, 0), findsNothing); got.Gain.Pawns > 0 || got.Names(finding.Material) {
			t.Errorf("%s: %+v", name, got.Finding)
		}
	}
}

// Nxc3 uncovers the rook on e8. The engine's line gives the piece up in another way, and hides that.
func TestADeclinedCaptureStillShowsItsTactic(t *testing.T) {
	p, _ := chess.ParseFEN("r1bqr1k1/pppn1pbp/3p2p1/8/2PPn3/1QN2NB1/PP2BPPP/R3K2R w KQ", chess.Standard)
	afterRecapture := func(at *chess.Position, _ uint64) Line {
		if _, err := at.ParseMove("Rxe2"); err != nil || at.Turn() != chess.Black {
			return Line{}
		}
		return lineOf(t, *at, "Rxe2 Rfe1", 400)
	}
	got := Fault(&p, chess.NoMove, lineOf(t, p, "O-O Nxc3 Bd3 Ne2+ Bxe2 Rxe2", -340), lineOf(t, p, "Nxe4 Rxe4 Qd3", -30), afterRecapture)
	if !got.Names(finding.DiscoveredAttack) || !got.Names(finding.CapturingDefender) {
		t.Errorf("%+v", got.Finding)
	}
}

func TestWhatBothMovesDoIsNoReason(t *testing.T) {
	for name, c := range map[string]struct{ fen, played, best string }{
		"both guard g2":       {"rnb1kb1r/ppp1pppp/5n2/3q4/8/8/PPPPBPPP/RNBQK1NR w KQkq", "Bf3 Qd6 d4", "Nf3 Bf5 d4"},
		"both save the queen": {"rnb1kb1r/ppp1pppp/5n2/3q4/8/5B2/PPPP1PPP/RNBQK1NR b KQkq", "Qe5+ Ne2 Qa5", "Qd6 d4 Bf5"},
	} {
		p, _ := chess.ParseFEN(c.fen, chess.Standard)
		got := Fault(&p, chess.NoMove, lineOf(t, p, c.played, -45), lineOf(t, p, c.best, 15), findsNothing)
		for _, purpose := range []*finding.Purpose{got.Reply, got.Purpose} {
			if purpose != nil && purpose.Aim.IsDefensive() {
				t.Errorf("%s: %+v", name, purpose)
			}
		}
	}
}

func TestAMissedChanceAlsoNamesWhatTheMoveAllows(t *testing.T) {
	p, _ := chess.ParseFEN("5q1k/6pp/p7/8/P7/5QP1/1P1R2KP/6r1 w", chess.Standard)
	got := Fault(&p, chess.NoMove, lineOf(t, p, "Kf2 Rf1+ Kxf1 Qxf3+ Kg1 h6", -370), lineOf(t, p, "Kxg1 Qe8 Re2 Qc8", 970), findsNothing)
	if got.Kind != finding.FreePiece || !slices.Contains(got.Allowed, finding.Theme{Motif: finding.Deflection, Move: "Rf1+"}) {
		t.Errorf("%+v", got.Finding)
	}
}

// Each position is from an amateur's game, with the engine's two lines.
func TestTheNearestPointLeads(t *testing.T) {
	for name, c := range map[string]struct {
		fen, played, best      string
		playedScore, bestScore int
		kind                   finding.Kind
		motif                  finding.Motif
	}{
		"a queen left to a knight": {
			"r4r2/p1p3k1/1pN1pppq/8/2P3P1/3Pn2P/PP3RK1/4RQ2 w", "Kg1 Nxf1 Nd4 Qxh3 Nxe6+ Kg8 Nxf8 Ne3 Rfe2", "Rxe3 Qxe3 b4 Rae8 Rf3 Qd2+ Rf2 Qc3", -584, -187,
			finding.LeavesAttacked, finding.Material,
		},
		"a bishop is taken before the pawn promotes": {
			"rnb1kbnr/3N2pp/8/2p5/1pP1p3/1P2Pp2/PBP1BPPP/2KR3R b kq", "Bxd7 gxf3 exf3 Bxf3 Rxa2 Rhg1 Nf6", "fxe2 Nb6 exd1=Q+ Rxd1 Ra6 Nxc8 Nf6 f4 exf3", 352, 645,
			finding.MissesMove, finding.Material,
		},
		"a fork that costs the exchange": {
			"r4r2/p1p2pk1/1p2p1pq/3n4/3N2P1/3P3P/PPP2RK1/4RQ2 w", "Nc6 Ne3+ Rxe3 Qxe3 b4 Rae8 Re2 Qg5", "Rf3 c5 c4 Nb4 a3 cxd4 axb4 Rae8", -163, 20,
			finding.Combination, finding.Fork,
		},
		"a perpetual check, and not the pawn that it takes": {
			"8/6pk/p6p/5R2/1pP1P2r/1B6/P4r1P/4R2K b", "Rxf5 exf5 Rd4 c5 Rd7 c6 Rc7", "Rfxh2+ Kg1 Rh1+ Kf2 R4h2+ Kg3 Rh3+ Kf2", -612, 0,
			finding.Perpetual, finding.PerpetualCheck,
		},
		"a pinned knight, and not the rook that is given up later": {
			"r1bqkb1r/2pp1ppp/p4n2/1p2n3/8/1B6/PPPP1PPP/RNBQR1K1 w kq", "Rxe5+ Be7 a4 b4 d4 O-O Bg5", "d4 d6 dxe5 dxe5 Bxf7+ Ke7 Qf3 Kxf7 Qxa8", 17, 150,
			finding.MissesMove, finding.Pin,
		},
		"a knight that is lost, and not the bishop that both moves take": {
			"3r4/2p1Nkp1/pp2pp1p/4P3/5P2/4B2P/PPP3P1/R4bK1 w", "Kxf1 Kxe7 exf6+ gxf6 Ke2", "Nc6 Rd7 Kxf1 fxe5 Nxe5+", 150, 520,
			finding.FreePiece, finding.HangingPiece,
		},
		"a trade into a lost pawn ending": {
			"8/8/r4k1p/PR4p1/2P5/3K4/6PP/8 b", "Rc6 Rb6 Re6 Rxe6+ Kxe6 a6 Kf7 a7 h5", "Ke7 Rd5 Rf6 Kd4 Ra6 Kc3 Ra8", -988, -397,
			finding.LostPawnEnding, finding.Trade,
		},
	} {
		p, _ := chess.ParseFEN(c.fen, chess.Standard)
		got := Fault(&p, chess.NoMove, lineOf(t, p, c.played, c.playedScore), lineOf(t, p, c.best, c.bestScore), findsNothing)
		if got.Kind != c.kind || !got.Names(c.motif) {
			t.Errorf("%s: %+v", name, got.Finding)
		}
	}
}

// After Nxf7 the queen can step to e7, and only the rook falls.
func TestAQueenLeftByChoiceIsNotClaimed(t *testing.T) {
	p, _ := chess.ParseFEN("r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq", chess.Standard)
	got := Fault(&p, chess.NoMove, lineOf(t, p, "h6 Nxf7 Na5 Nxd8 Nxc4 d3 Nb6", -430), lineOf(t, p, "d5 exd5 Na5", 0), findsNothing)
	if !got.Names(finding.Fork) || len(got.Gain.Won) > 0 {
		t.Errorf("%+v", got.Finding)
	}
}

func TestAHiddenThreatIsFoundByPassing(t *testing.T) {
	p, _ := chess.ParseFEN("r3k3/pp3ppp/8/8/8/2N5/PP3PPP/6K1 w", chess.Standard)
	fork := func(at *chess.Position, _ uint64) Line {
		if _, err := at.ParseMove("Nc7+"); err != nil {
			return Line{}
		}
		return lineOf(t, *at, "Nc7+ Kd7 Nxa8 a6 Nb6+", 400)
	}
	got := Fault(&p, chess.NoMove, lineOf(t, p, "h3 Kd7 Kf1", -300), lineOf(t, p, "Nd5 Kd7 Kf1", -200), fork)
	if got.Reply == nil || got.Reply.Aim != finding.PreparesGain || got.Reply.Threat != "Nc7+" {
		t.Errorf("%+v", got.Finding)
	}
}

// In each line the mover does the harm itself, with a later move that it need not play.
func TestWhatTheMoverChoosesLaterIsNoReason(t *testing.T) {
	for name, c := range map[string]struct {
		fen, played, best string
		fall              int
		wrong             finding.Kind
	}{
		"g3 keeps castling": {
			"b5nr/2q1bk1p/1p1p2p1/pB1P1p2/4PPn1/2N5/PPP2QPP/R1B1K2R w KQ", "Qd4 Bh4+ Kf1 Bf6 Qc4", "Qe2 Bh4+ g3 Bf6 Bd2", 80, finding.LosesCastling,
		},
		"Bd2 keeps the bishops": {
			"3rr1k1/pp2ppbp/1qp2np1/8/3P4/1PPB1Q1P/P4PP1/R1B1R1K1 w", "Bg5 Qa5 Bxf6 Bxf6 Rac1 e6", "Bc4 e6 a4 Qc7", 80, finding.GivesBishopPair,
		},
		"the rook need not take the knight": {
			"rn4k1/pbpn2bp/1p1p1qp1/1N1Ppr2/1P6/P4N2/B1P2PPP/R1BQR1K1 b", "Na6 Rb1 Rf8 Bc4 Rxf3 Qxf3 Qe7 Qe2", "e4 Nfd4 Re5", 200, finding.LosesMaterial,
		},
	} {
		p, _ := chess.ParseFEN(c.fen, chess.Standard)
		if got := Fault(&p, chess.NoMove, lineOf(t, p, c.played, -c.fall), lineOf(t, p, c.best, 0), findsNothing); got.Kind == c.wrong {
			t.Errorf("%s: %+v", name, got.Finding)
		}
	}
}

func TestAPieceThatIsWonBackIsNoSacrifice(t *testing.T) {
	p, _ := chess.ParseFEN("r5nr/pb1k1ppp/5q2/2b2N2/4p1Q1/8/PPPP1PPP/RNB1K2R b KQ", chess.Standard)
	got := newVariation(&p, lineOf(t, p, "Bxf2+ Kxf2 Ne7 Rf1 Nxf5 Kg1 g6", 0).Moves, 0).step(0).capture()
	if got.Aim != finding.WinsBack || got.Threat != "Nxf5" {
		t.Errorf("%+v", got)
	}
}

// Each line has the shape of the motif, but wins by something else.
func TestALikenessOfAMotifIsNotNamed(t *testing.T) {
	for _, c := range []struct {
		motif             finding.Motif
		fen, played, best string
		mateIn            int
	}{
		{finding.Pin, "r1b4k/pp3Qp1/1q3P2/2bpp1N1/6P1/7K/PP3r1P/R1B4R b", "Qxf6 Qe8+ Bf8 Qh5+ Qh6 Nf7+ Rxf7 Bxh6", "Rxf6 Qe8+ Rf8", 0},
		{finding.Fork, "r4knr/pp1q1p2/3p1P2/2p1p1Q1/4P2p/3P3P/PPP3B1/R4RK1 b", "Rh6 Qg7+ Ke8 Qxg8#", "Qe6 Qg7+ Ke8", -2},
		{finding.Fork, "r2q1rk1/p4ppp/1p2p3/b1n5/2P5/P3P3/1B1NBPbP/1R1QK1R1 b", "Be4 Rxg7+ Kh8 Rxf7+ Kg8 Rg7+ Kh8 Rd7+ Kg8 Rxd8", "Bb7 Rxg7+ Kh8", 0},
		{finding.CapturingDefender, "1r4rk/1p3ppn/p1qP3p/5Q1P/P1n1N3/3B1p2/2P3RK/6R1 b", "fxg2 Qxh7+ Kxh7 Ng5+ Kh8 Nxf7#", "Nf8 Rg3 Nxd6", -3},
		{finding.Deflection, "8/1K3kp1/2Nr1n2/8/8/8/4R3/8 b", "Re6 Nd8+ Kg6 Nxe6 Kf5", "Rd7+ Kc8 Rd6", 0},
		{finding.Pin, "r4rk1/pp3ppp/1qbb4/4P3/6n1/2N2N2/PPP2PPP/R1BQR1K1 w", "exd6 Qxf2+ Kh1 Bxf3 Rg1 Qh4 a3 Qxh2#", "Be3 Nxe3 Rxe3", -4},
		{finding.HangingPiece, "2k2b1r/ppp2p1p/3p2p1/3Pq3/8/5Q1P/PPP2B2/R1K1rB1R w", "Bxe1 Qxe1+ Qd1 Bh6+ Kb1 Qxd1#", "Qd1 Rxd1+ Kxd1", -3},
	} {
		p, _ := chess.ParseFEN(c.fen, chess.Standard)
		played := lineOf(t, p, c.played, -700)
		played.MateIn = c.mateIn
		if got := Fault(&p, chess.NoMove, played, lineOf(t, p, c.best, 0), findsNothing); got.Kind == "" || got.Names(c.motif) {
			t.Errorf("%s: %+v", c.motif, got.Finding)
		}
	}
}

// The pin comes seven plies on, after several choices of the defence.
func TestADistantMotifDoesNotLead(t *testing.T) {
	p, _ := chess.ParseFEN("rnbqkb1r/ppN2ppp/8/8/2B1nB2/8/PP4PP/R2QK1NR b KQkq", chess.Standard)
	got := Fault(&p, chess.NoMove, lineOf(t, p, "Ke7 Qh5 Nd6 Bxd6+ Qxd6 Qxf7+ Kd8 Rd1 Bd7 Rxd6 Bxd6", -800), lineOf(t, p, "Qxc7 Bxc7 Bb4+", -300), findsNothing)
	if got.Kind == "" || len(got.Tactics) > 0 && got.Tactics[0].Motif == finding.Pin {
		t.Errorf("%+v", got.Finding)
	}
}
