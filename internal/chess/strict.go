package chess

import "strings"

// parseStrict is a quick way to the same answer as ParseMove, for the correct SAN that fills large
// files. It returns NoMove for anything else, castling included.
func (p *Position) parseStrict(text string) Move {
	kind, promotion := Pawn, NoKind
	text = strings.TrimRight(text, "+#")
	if len(text) > 3 && text[len(text)-2] == '=' {
		promotion = kindOfLetter(rune(text[len(text)-1]))
		if promotion < Knight || promotion > Queen {
			return NoMove
		}
		text = text[:len(text)-2]
	}
	if len(text) > 2 && strings.IndexByte("NBRQK", text[0]) >= 0 {
		kind, text = kindOfLetter(rune(text[0])), text[1:]
	}
	if len(text) < 2 {
		return NoMove
	}
	to := parseSquare(text[len(text)-2:])
	origin, captures := strings.CutSuffix(text[:len(text)-2], "x")
	if to == NoSquare || p.Side(p.turn).Has(to) {
		return NoMove
	}
	from := p.Pieces(p.turn, kind)
	switch {
	case kind == Pawn && !captures && origin == "":
		from &= fileSquares(to.File())
	case len(origin) == 1 && origin[0] >= 'a' && origin[0] <= 'h' && (kind != Pawn || captures && int(origin[0]-'a') != to.File()):
		from &= fileSquares(int(origin[0] - 'a'))
	case len(origin) == 1 && origin[0] >= '1' && origin[0] <= '8' && kind != Pawn:
		from &= rankSquares(int(origin[0] - '1'))
	case origin != "" || kind == Pawn:
		return NoMove
	}
	if kind != Pawn {
		from &= Attacks(NewPiece(p.turn, kind), to, p.Occupied())
	}
	found := NoMove
	for ; from != 0; from = from.Rest() {
		if m := p.MoveBetween(from.First(), to, promotion); p.IsLegal(m) && m.IsPromotion() == (promotion != NoKind) {
			if found != NoMove {
				return NoMove
			}
			found = m
		}
	}
	return found
}
