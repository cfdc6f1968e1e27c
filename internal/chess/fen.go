package chess

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxCounter bounds a FEN's two counters, far above any game and far below an overflow.
const maxCounter = 1_000_000

// ParseFEN reads a FEN, X-FEN, Shredder-FEN or EPD line and checks the position.
func ParseFEN(text string, variant Variant) (Position, error) {
	setup, err := ParseSetup(text)
	if err != nil {
		return Position{}, err
	}
	return setup.Position(variant)
}

// ParseSetup reads a FEN as people type and paste it. Fields after the side to move may be
// left out, and EPD operations are skipped.
func ParseSetup(text string) (Setup, error) {
	s := Setup{EnPassant: NoSquare, MoveNumber: 1}
	fields := strings.Fields(strings.Trim(usertext.Plain(text), `"'`))
	if len(fields) == 0 {
		return s, refusal.FENEmpty
	}
	readers := []func(string) error{s.readBoard, s.readTurn, s.readCastling, s.readEnPassant, s.readHalfmoveClock, s.readMoveNumber}
	for i, field := range fields {
		if i >= 4 && (field[0] == ';' || unicode.IsLetter(rune(field[0])) && strings.Contains(text, ";")) {
			break
		}
		if i == len(readers) {
			return s, refusal.FENExtraField.With(refusal.Facts{"Text": field})
		}
		field, _, ends := strings.Cut(field, ";")
		if err := readers[i](field); err != nil {
			return s, err
		}
		if ends && i > 0 {
			break
		}
	}
	if len(fields) == 1 {
		return s, refusal.FENNoTurn
	}
	return s, nil
}

func (s *Setup) readBoard(field string) error {
	ranks := strings.Split(strings.TrimSuffix(field, "/"), "/")
	if len(ranks) != 8 {
		return refusal.FENRankCount.With(refusal.Facts{"Text": field, "Ranks": len(ranks)})
	}
	for i, text := range ranks {
		rank, file := 7-i, 0
		for _, letter := range text {
			switch kind := kindOfLetter(letter); {
			case letter >= '1' && letter <= '9':
				file += int(letter - '0')
			case kind == NoKind:
				return refusal.FENLetter.With(refusal.Facts{"Letter": letter, "Rank": rank + 1})
			default:
				c := White
				if unicode.IsLower(letter) {
					c = Black
				}
				s.Board[SquareAt(min(file, 7), rank)] = NewPiece(c, kind)
				file++
			}
		}
		if file != 8 {
			return refusal.FENRankLength.With(refusal.Facts{"Rank": rank + 1, "Text": text, "Squares": file})
		}
	}
	return nil
}

func (s *Setup) readTurn(field string) error {
	switch strings.ToLower(field) {
	case "w":
		s.Turn = White
	case "b":
		s.Turn = Black
	default:
		return refusal.FENTurn.With(refusal.Facts{"Text": field})
	}
	return nil
}

func (s *Setup) readCastling(field string) error {
	if strings.Trim(field, "-KQkqABCDEFGHabcdefgh") != "" {
		return refusal.FENCastling.With(refusal.Facts{"Text": field})
	}
	s.Castling = strings.ReplaceAll(field, "-", "")
	return nil
}

func (s *Setup) readEnPassant(field string) error {
	s.EnPassant = parseSquare(strings.ToLower(field))
	if s.EnPassant == NoSquare && field != "-" {
		return refusal.FENEnPassant.With(refusal.Facts{"Text": field})
	}
	return nil
}

func (s *Setup) readHalfmoveClock(field string) (err error) {
	s.HalfmoveClock, err = parseCounter(refusal.FENHalfmoveClock, field)
	return err
}

func (s *Setup) readMoveNumber(field string) (err error) {
	s.MoveNumber, err = parseCounter(refusal.FENMoveNumber, field)
	return err
}

func parseCounter(reason refusal.Reason, field string) (int, error) {
	if field == "-" {
		return 0, nil
	}
	n, err := strconv.Atoi(field)
	if err != nil || n < 0 || n > maxCounter {
		return 0, reason.With(refusal.Facts{"Most": maxCounter, "Text": field})
	}
	return n, nil
}

// parseSquare reads a name such as e4, and returns NoSquare for anything else.
func parseSquare(name string) Square {
	if len(name) != 2 || name[0]-'a' > 7 || name[1]-'1' > 7 {
		return NoSquare
	}
	return SquareAt(int(name[0]-'a'), int(name[1]-'1'))
}

// FEN writes the position, as X-FEN where Chess960 needs that. The counters stop at the most that can be read back.
func (p *Position) FEN() string {
	fen := make([]byte, 0, 96)
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece := p.At(SquareAt(file, rank)); {
			case piece != NoPiece:
				fen = append(fen, piece.Letter()...)
			case file > 0 && p.At(SquareAt(file-1, rank)) == NoPiece:
				fen[len(fen)-1]++
			default:
				fen = append(fen, '1')
			}
		}
		fen = append(fen, '/')
	}
	return fmt.Sprintf("%s %c %s %s %d %d", fen[:len(fen)-1], "wb"[p.turn], p.castlingField(), p.enPassant,
		min(p.halfmoveClock, maxCounter), min(p.moveNumber, maxCounter))
}

func (p *Position) castlingField() string {
	var field []byte
	for c := range Color(2) {
		rooks := p.Pieces(c, Rook) & homeRank(c)
		for b := p.castleRooks & p.Side(c); b != 0; b ^= b.Last().Bit() {
			rook := b.Last()
			letter := 'A' + byte(rook.File())
			if kingside := rook > p.King(c); kingside && rook == rooks.Last() {
				letter = 'K'
			} else if !kingside && rook == rooks.First() {
				letter = 'Q'
			}
			field = append(field, letter+byte(c)*('a'-'A'))
		}
	}
	if field == nil {
		return "-"
	}
	return string(field)
}
