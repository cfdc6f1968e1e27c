package chess

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/refusal"
)

const (
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	castlingFEN  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
	promotionFEN = "k4r2/4P3/8/8/8/8/8/4K3 w - -"
	bishopOrPawn = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -"
	enPassantFEN = "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ fen, want, texts string }{
		{startFEN, "g1f3", "Nf3|nf3|NF3|g1f3|G1F3|g1-f3|g1 f3|Ng1f3|Ng1-f3|Ngf3|N1f3|Nf3!?|♘f3| Nf3 |g1–f3"},
		{startFEN, "b2b4", "b4|B4|b2b4|B2B4|Pb4"},
		{startFEN, "b1c3", "b1c3|B1C3|Nbc3"},
		{castlingFEN, "e1g1", "O-O|o-o|0-0|OO|00|e1g1|e1h1|O–O|0-0+"},
		{castlingFEN, "e1c1", "O-O-O|0-0-0|ooo|e1c1|e1a1"},
		{promotionFEN, "e7e8q", "e8Q|e8=Q|e8q|e7e8q|e8(Q)|e8/Q|e8=Q+"},
		{promotionFEN, "e7f8b", "exf8=B|ef8b|e7f8b"},
		{bishopOrPawn, "b2c3", "bxc3|b2c3|Pbc3|bc|xc3"},
		{bishopOrPawn, "d2c3", "Bc3|Bxc3|d2c3|bd2c3|B:c3"},
		{"4k3/8/8/8/8/8/1P1B4/4K3 w - -", "d2c3", "bc3|bxc3|BC3"},
		{"4k3/8/8/8/8/8/1P1B4/4K3 w - -", "d2b4", "bb4|Bb4"},
		{enPassantFEN, "e5d6", "exd6|ed6|ed|exd6 e.p.|exd6ep|e5d6"},
		{"4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1", "O-O|f1g1"},
	} {
		p := mustFEN(t, c.fen)
		for text := range strings.SplitSeq(c.texts, "|") {
			if m, err := p.ParseMove(text); err != nil || m.UCI(p.Variant()) != c.want {
				t.Errorf("%s: %q gives %s (%v), want %s", c.fen, text, m.UCI(p.Variant()), err, c.want)
			}
		}
	}
}

func TestRefusedMovesSayWhy(t *testing.T) {
	for _, c := range []struct {
		fen, text string
		class     refusal.Class
		want      string
	}{
		{startFEN, "hello", refusal.Malformed, `"hello" is not a chess move`},
		{startFEN, "e9", refusal.Malformed, "not a chess move"},
		{startFEN, "4 4", refusal.Malformed, "not a chess move"},
		{startFEN, "", refusal.Malformed, "not a chess move"},
		{startFEN, "e5", refusal.Illegal, "the pawn on e2 cannot reach e5"},
		{startFEN, "Nd2", refusal.Illegal, "your own pawn is on d2"},
		{startFEN, "Nd4", refusal.Illegal, "no knight can reach d4"},
		{startFEN, "bc4", refusal.Illegal, "the pawn on e2 is in the way of the bishop on f1"},
		{startFEN, "e3e4", refusal.Illegal, "there is no piece on e3"},
		{startFEN, "e7e5", refusal.Illegal, "the pawn on e7 is Black's, and it is White's turn"},
		{startFEN, "Qg1f3", refusal.Illegal, "the piece on g1 is a knight, not a queen"},
		{startFEN, "exd3", refusal.Illegal, "only to capture, and d3 is empty"},
		{startFEN, "e4=Q", refusal.Illegal, "only a pawn that reaches the last rank"},
		{startFEN, "O-O", refusal.Illegal, "the bishop on f1 and the knight on g1 in the way"},
		{castlingFEN, "Qd4", refusal.Illegal, "you have no queen"},
		{castlingFEN, "Kg1", refusal.Illegal, "to castle, type O-O"},
		{promotionFEN, "e8=K", refusal.Illegal, "can only become"},
		{enPassantFEN, "d6", refusal.Illegal, "to capture there, type exd6"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", refusal.Illegal, "only right after"},
		{"4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", refusal.Illegal, "in check from the rook on h5"},
		{"4k3/8/8/8/1b6/2N5/8/4K3 w - -", "Nd5", refusal.Illegal, "your king would be in check from the bishop on b4"},
		{"4k3/8/8/8/1b6/8/7P/4K3 w - -", "h3", refusal.Illegal, "would still be in check from the bishop on b4"},
		{"4k3/8/8/4p3/4P3/8/8/4K3 w - -", "e5", refusal.Illegal, "captures only diagonally"},
		{"4k3/8/8/8/8/4P3/8/4K3 w - -", "e5", refusal.Illegal, "only on its first move"},
		{"4kr2/8/8/8/8/8/8/4K2R w K -", "e1g1", refusal.Illegal, "across f1, which is attacked by the rook on f8"},
		{"4k1r1/8/8/8/8/8/8/4K2R w K -", "O-O", refusal.Illegal, "would be in check from the rook on g8"},
		{"3kr3/8/8/8/8/8/8/4K2R w K -", "O-O", refusal.Illegal, "while in check"},
		{"4k3/8/8/8/8/8/8/4K2R w - -", "e1g1", refusal.Illegal, "already moved"},
		{"4k3/8/8/8/8/5N2/8/1N2K3 w - -", "Nd2", refusal.Ambiguous, "two knights can reach d2: Nbd2 or Nfd2"},
		{bishopOrPawn, "bc3", refusal.Ambiguous, "a pawn or a bishop can reach c3: bxc3 or Bxc3"},
		{promotionFEN, "e8", refusal.Ambiguous, "e8=Q, e8=R, e8=B or e8=N"},
		{promotionFEN, "e7f8", refusal.Ambiguous, "exf8=Q"},
	} {
		p := mustFEN(t, c.fen)
		_, err := p.ParseMove(c.text)
		if refused, ok := errors.AsType[*MoveError](err); !ok || refused.Refusal.Reason.Class() != c.class || !strings.Contains(refused.Error(), c.want) {
			t.Errorf("%s: %q gives %#v, want %q", c.fen, c.text, err, c.want)
		}
	}
}

func TestWrittenMovesReadBack(t *testing.T) {
	randomPositions(10, func(p *Position) {
		for _, m := range p.LegalMoves() {
			strict, _ := p.ParseUCI(m.UCI(p.Variant()))
			for _, text := range []string{p.SAN(m), m.UCI(p.Variant())} {
				if got, err := p.ParseMove(text); got != m || strict != m {
					t.Fatalf("%s: %s does not read back (%v)", p.FEN(), text, err)
				}
			}
		}
	})
}

func TestEveryRefusalHasAReason(t *testing.T) {
	count, incomplete := 0, regexp.MustCompile(`nothing| $|on -|\{\{`)
	randomPositions(6, func(p *Position) {
		count++
		if count%40 != 0 {
			return
		}
		prefixes := strings.Split("|x|N|b|B|R|Q|K|a|e|bx|N1|Ra", "|")
		for from := range Square(64) {
			prefixes = append(prefixes, from.String())
		}
		for to := range Square(64) {
			for _, prefix := range prefixes {
				m, err := p.ParseMove(prefix + to.String())
				if err == nil && !p.IsLegal(m) || err != nil && (incomplete.MatchString(err.Error())) {
					t.Fatalf("%s: %s%s gives %v", p.FEN(), prefix, to, err)
				}
			}
		}
	})
}

func TestMovesAsPeopleSayThem(t *testing.T) {
	p := mustFEN(t, "4k3/P7/8/8/8/2n5/1P1B4/4K1NR w K -")
	for said, want := range map[string]string{
		"knight to f3": "g1f3", "Knight from g1 to h3": "g1h3", "b2 to b4": "b2b4", "pawn b3": "b2b3",
		"bishop takes c3": "d2c3", "BISHOP TAKES C3": "d2c3", "pawn takes c3": "b2c3", "a7 to a8 rook": "a7a8r",
	} {
		if m, err := p.ParseMove(said); err != nil || m.UCI(Standard) != want {
			t.Errorf("%q: %s, %v", said, m.UCI(Standard), err)
		}
	}
	if _, err := p.ParseMove("castles kingside"); err == nil || !strings.Contains(err.Error(), "knight on g1 in the way") {
		t.Error(err)
	}
}
