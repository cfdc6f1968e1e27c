package gametest

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// SwapID names the game that WithSwap makes.
const SwapID = "swap"

// WithSwap gives a game an opening rule like swap2, for testing that nothing assumes alternating turns or fixed
// colours. Player1 places a stone of each colour, and Player2 then takes one of them: "first" or "second".
func WithSwap(inner game.Game) game.Game { return swapGame{inner} }

const openingStones = 2

type swapGame struct{ game.Game }

type swapPosition struct {
	game.Position
	plies   int
	swapped bool
}

func inner(p game.Position) game.Position { return p.(*swapPosition).Position }

func isChoosing(p game.Position) bool { return p.(*swapPosition).plies == openingStones }

func (p *swapPosition) Turn() game.Turn {
	turn := game.Turn{Color: p.Position.Turn().Color, Swapped: p.swapped}
	if p.plies > openingStones {
		turn.Player = turn.PlayerOf(turn.Color)
	} else if isChoosing(p) {
		turn.Player = game.Player2
	}
	return turn
}

func (p *swapPosition) Moves() []game.Move {
	if isChoosing(p) {
		return []game.Move{"first", "second"}
	}
	return p.Position.Moves()
}

func (p *swapPosition) Play(m game.Move) (game.Position, error) {
	if isChoosing(p) && slices.Contains(p.Moves(), m) {
		return &swapPosition{p.Position, p.plies + 1, m == "first"}, nil
	}
	next, err := p.Position.Play(m)
	return &swapPosition{next, p.plies + 1, p.swapped}, err
}

func (g swapGame) About() game.About {
	about := g.Game.About()
	about.ID = SwapID
	return about
}

func (g swapGame) Start(setup string) (game.Position, error) {
	p, err := g.Game.Start(setup)
	return &swapPosition{Position: p}, err
}

func (g swapGame) Parse(p game.Position, text string) (game.MoveInfo, error) {
	if isChoosing(p) && slices.Contains(p.Moves(), game.Move(text)) {
		return game.MoveInfo{Move: game.Move(text), Label: text}, nil
	}
	return g.Game.Parse(inner(p), text)
}

func (g swapGame) Replay(p game.Position, text string) (game.Step, error) {
	return game.PlayText(g, p, text)
}
func (g swapGame) MoveNumber(p game.Position) int            { return g.Game.MoveNumber(inner(p)) }
func (g swapGame) Setup(p game.Position) string              { return g.Game.Setup(inner(p)) }
func (g swapGame) View(p game.Position) game.View            { return g.Game.View(inner(p)) }
func (g swapGame) CanWin(p game.Position, c game.Color) bool { return g.Game.CanWin(inner(p), c) }

func (swapGame) Fault(game.Position, game.Line, game.Line, game.Prober) game.Explanation {
	return game.Explanation{}
}

func (swapGame) Merit(game.Position, game.Line) game.Explanation { return game.Explanation{} }

func (swapGame) Praise(game.Position, game.Line, func() bool) game.Explanation {
	return game.Explanation{}
}

func (swapGame) Opening(game.Position) string { return "" }

func (swapGame) Threats(game.Position, game.Move) []game.Threat { return nil }

func (g swapGame) NewEngine(options game.EngineOptions) (game.Engine, error) {
	engine, err := g.Game.NewEngine(options)
	return swapEngine{engine}, err
}

type swapEngine struct{ game.Engine }

// Search tries every move of the opening, and tells only wins, draws and losses apart there.
func (e swapEngine) Search(ctx context.Context, p game.Position, limits game.Limits, _ func(game.Info)) (game.Info, error) {
	if p.(*swapPosition).plies > openingStones {
		return e.Engine.Search(ctx, inner(p), limits, nil)
	}
	var best game.Line
	for _, m := range p.Moves() {
		next := must(p.Play(m))
		score := must(e.Search(ctx, next, limits, nil)).Lines[0].Score.BackedUp(p.Turn().Player, next.Turn())
		if best.Moves == nil || score.Forced() > best.Score.Forced() {
			best = game.Line{Moves: []game.Move{m}, Score: score}
		}
	}
	return game.Info{Lines: []game.Line{best}}, nil
}

func (e swapEngine) Choose(ctx context.Context, p game.Position, _ game.Strength, _ game.Clock, _ *rand.Rand) (game.Decision, error) {
	return game.Decision{Move: must(e.Search(ctx, p, game.Limits{Nodes: 1000}, nil)).Lines[0].Moves[0]}, nil
}
