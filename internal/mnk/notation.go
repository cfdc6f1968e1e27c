package mnk

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// The groups are a letter and a row, or a row and a column.
var pointPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([a-z])[\s,]*(\d+)|([-+]?\d+)[\s,;]+([-+]?\d+))$`)
})

// ParsePoint reads a column letter and a row ("h8"), or a row and a column ("2 3", "2,3").
// The point may be off the board.
func ParsePoint(text string) (p Point, ok bool) {
	groups := pointPattern().FindStringSubmatch(strings.ToLower(strings.Trim(usertext.Plain(text), "()[] .")))
	if groups == nil {
		return p, false
	}
	index := func(digits string) int {
		n, _ := strconv.ParseInt(digits, 10, 16) // too large a number comes back as the largest
		return int(n) - 1
	}
	if groups[1] != "" {
		return Point{int(groups[1][0] - 'a'), index(groups[2])}, true
	}
	return Point{index(groups[4]), index(groups[3])}, true
}

// Diagram writes the position: the rows from row 1 on, parted by "/", with x for Black, o for White
// and a number for a run of empty points; then the side to move. "x2/1o1/3 x" is tic-tac-toe after a1 and b2.
func (b *Board) Diagram() string {
	var rows []string
	for y := range b.rules.Height {
		row, gap := "", 0
		for x := range b.rules.Width + 1 {
			side, taken := b.At(Point{x, y})
			if gap > 0 && (taken || x == b.rules.Width) {
				row, gap = row+strconv.Itoa(gap), 0
			}
			if taken {
				row += sideLetters[side : side+1]
			} else {
				gap++
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "/") + " " + sideLetters[b.turn:b.turn+1]
}

const sideLetters = "xo"

// ParseDiagram reads what Diagram writes. An empty point may also be a dot, and the side to move may
// be left out where the number of stones tells it.
func ParseDiagram(rules Rules, text string) (Board, error) {
	if err := rules.Check(); err != nil {
		return Board{}, err
	}
	diagram, turn, _ := strings.Cut(strings.ToLower(usertext.Plain(text)), " ")
	rows := strings.Split(diagram, "/")
	if len(rows) != rules.Height {
		return Board{}, refusal.DiagramRowCount.With(refusal.Facts{"Height": rules.Height, "Text": diagram, "Rows": len(rows)})
	}
	var stones Stones
	for y, row := range rows {
		if err := stones.readRow(rules.Width, y, row); err != nil {
			return Board{}, err
		}
	}
	switch turn, lead := strings.TrimSpace(turn), strings.Count(diagram, "x")-strings.Count(diagram, "o"); {
	case turn == "x" || turn == "" && lead == 0:
		return Arrange(rules, stones, Black)
	case turn == "o" || turn == "" && lead == 1:
		return Arrange(rules, stones, White)
	default:
		return Board{}, refusal.DiagramTurn.With(refusal.Facts{"Text": turn})
	}
}

func (s *Stones) readRow(width, y int, row string) error {
	x, gap := 0, 0
	for _, letter := range row {
		if letter >= '0' && letter <= '9' {
			gap = min(gap*10+int(letter-'0'), MaxSize+1)
			continue
		}
		x, gap = x+gap, 0
		if side := strings.IndexRune(sideLetters, letter); side >= 0 && x < width {
			s.Toggle(Side(side), Point{x, y})
		} else if side < 0 && letter != '.' {
			return refusal.DiagramLetter.With(refusal.Facts{"Row": y + 1, "Text": row, "Letter": letter})
		}
		x++
	}
	if x+gap != width {
		return refusal.DiagramRowLength.With(refusal.Facts{"Row": y + 1, "Text": row, "Width": width})
	}
	return nil
}
