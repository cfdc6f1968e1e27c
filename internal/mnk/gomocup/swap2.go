package gomocup

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// withSwap2Line adds the next stone of an opening, as the brain has it while it holds White.
func (pos position) withSwap2Line(line string) (position, error) {
	at, err := readNumbers(line, "a point, such as 7,7", 2)
	if err != nil {
		return pos, err
	}
	return pos.with(stone{mnk.Point{X: at[0], Y: at[1]}, len(pos.stones)%2 == 1})
}

// swap2Board makes all the moves of the brain's turn in a swap2 opening.
func (b *brain) swap2Board(ctx context.Context, _ string) (string, error) {
	pos, err := b.readPosition("SWAP2BOARD", position.withSwap2Line)
	given := len(pos.stones)
	switch {
	case err != nil:
		return "", err
	case !slices.Contains([]int{0, 3, 5}, given):
		return "", fmt.Errorf("SWAP2BOARD takes 0, 3 or 5 stones, not %d", given)
	}
	board, err := b.boardToSearch(pos)
	if err != nil {
		return "", err
	}
	state := opening.Start(board, opening.Swap2)
	if given > 0 {
		state.Task = opening.Choose
	}
	var turn []opening.Move
	b.think(ctx, board.Empty(), func(ctx context.Context, limits search.Limits) { turn = b.swap2Turn(ctx, state, limits) })

	var points []string
	for _, m := range turn {
		if m.Choice == "" {
			pos.stones, points = append(pos.stones, stone{m.Point, len(pos.stones)%2 == 1}), append(points, formatPoint(m.Point))
		}
	}
	// Whoever places the first stones holds Black until told otherwise.
	if given == 0 || points == nil {
		for i := range pos.stones {
			pos.stones[i].ours = !pos.stones[i].ours
		}
	}
	b.position = pos
	if points == nil {
		return "SWAP", nil
	}
	return strings.Join(points, " "), nil
}

// swap2Turn returns the moves up to the opponent's turn.
func (b *brain) swap2Turn(ctx context.Context, state opening.State, limits search.Limits) (turn []opening.Move) {
	for {
		if state.Task == opening.Done {
			return append(turn, opening.Move{Point: b.player.Choose(ctx, &state.Board, b.Level, limits, b.random)})
		}
		// A choice may be followed by stones, which need the other half of the time.
		own := limits
		if state.Task == opening.Choose {
			own.Deadline = time.Now().Add(time.Until(limits.Deadline) / 2)
		}
		m := b.player.ChooseOpening(ctx, &state, b.Level, own, b.random)
		state, _ = state.Play(m) // the player's moves are legal
		turn = append(turn, m)
		if m.Choice == opening.TakeBlack || state.Task == opening.Choose {
			return turn
		}
	}
}
