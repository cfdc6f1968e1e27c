package app

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// attackTime is how long a person waits for a search for fours or threats.
const attackTime = 4 * time.Second

// Attack returns the kind of win that an action asks for, if it asks for one.
func (a StudyAction) Attack() (kind game.Attack, asks bool) {
	if a.Action == "typed" {
		a = ReadStudyCommand(a.Text)
	}
	kind = game.Attack(a.Action)
	return kind, kind == game.VCF || kind == game.VCT
}

// FindAttack searches the position on the board for a win of one kind, and shows its line to the end.
func (s Study) FindAttack(ctx context.Context, kind game.Attack) (Study, error) {
	found, err := game.FindAttack(ctx, s.Tree.Game, s.Position(), kind, game.Limits{Time: attackTime})
	if err != nil {
		return s, err
	}
	searched, steps := s.Position(), game.Follow(s.Tree.Game, s.Position(), found.Moves)
	if len(steps) > 0 {
		s.ShowsFault, s.BranchDepth = false, 0
	}
	s = s.showing(steps, len(steps))
	s.Found = FoundAttack{found, searched}
	return s, nil
}

// FoundAttack is the answer to FindAttack, with the position that was searched.
type FoundAttack struct {
	game.FoundAttack
	From game.Position
}
