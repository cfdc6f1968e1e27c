package lesson

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// writtenStep is a step as its file has it.
type writtenStep struct {
	Say, Then      string
	Game, Position string
	Stars          string
	X, O, Turn     string
	Moves          string
	Goal           string
	Lines, Shapes  []string
	Hold, Level    int
	Worth, Values  bool
}

func (w writtenStep) step(games game.Registry) (s Step, err error) {
	s = Step{Say: usertext.OneLine(w.Say), Then: usertext.OneLine(w.Then), Worth: w.Worth, Values: w.Values}
	if s.Game = games.Mini(w.Game); s.Game == nil {
		if s.Game, err = games.Find(w.Game); err != nil {
			return s, err
		}
	}
	if s.Start, err = w.start(s.Game, games); err != nil {
		return s, err
	} else if outcome := s.Start.Position.Outcome(); outcome.Over() {
		return s, game.ErrOver(outcome)
	}
	view := s.Game.View(s.Start.Position)
	for _, text := range w.Shapes {
		shape, ok := view.ReadShape(text)
		if !ok {
			return s, refusal.Reason("lesson_file.shape").With(refusal.Facts{"Text": text})
		}
		s.Shapes = append(s.Shapes, shape)
	}
	var lines exercise.Lines
	for _, text := range w.Lines {
		steps, err := game.PlayList(s.Game, s.Start.Position, text)
		if err != nil || len(steps) == 0 {
			return s, refusal.Reason("lesson_file.line").Because(cmp.Or[error](err, refusal.Reason("lesson_file.empty_line")), refusal.Facts{"Text": text})
		}
		moves := game.MovesOf(steps)
		if slices.ContainsFunc(lines, func(other []game.Move) bool {
			shared := min(len(other), len(moves))
			return slices.Equal(other[:shared], moves[:shared])
		}) {
			return s, refusal.Reason("lesson_file.same_lines").With(refusal.Facts{"Text": text})
		}
		lines = append(lines, moves)
	}
	s.GoalName, s.Goal, err = w.goal(lines)
	return s, err
}

func (w writtenStep) start(g game.Game, games game.Registry) (start game.Step, err error) {
	setup := strings.TrimSpace(w.Position + " " + w.Stars)
	if w.X+w.O+w.Turn != "" {
		if setup, err = w.stones(g, games); err != nil {
			return start, err
		}
	}
	if start.Position, err = g.Start(setup); err != nil {
		return start, err
	}
	steps, err := game.PlayList(g, start.Position, w.Moves)
	if len(steps) > 0 {
		start = steps[len(steps)-1]
	}
	return start, err
}

func (w writtenStep) stones(g game.Game, games game.Registry) (setup string, err error) {
	turn := strings.Index("xo", cmp.Or(w.Turn, "x"))
	if g.About().InARow == 0 || w.Position+w.Stars != "" || turn < 0 || len(w.Turn) > 1 {
		return "", refusal.Reason("lesson_file.stones")
	}
	empty, err := g.Start("")
	if err != nil {
		return "", err
	}
	view, stones := g.View(empty), map[game.Cell]game.Color{}
	for color, names := range [...]string{w.X, w.O} {
		for name := range strings.FieldsSeq(names) {
			cell, found := view.Find(name)
			if _, taken := stones[cell]; !found || taken {
				return "", refusal.Reason("lesson_file.cell").With(refusal.Facts{"Text": name})
			}
			stones[cell] = game.Color(color)
		}
	}
	return games.Arrange(g, stones, game.Color(turn))
}

func (w writtenStep) goal(lines exercise.Lines) (name string, goal exercise.Goal, err error) {
	const usualHold = 8
	name = w.Goal
	switch {
	case name != "" && w.Game == "stars":
		return "", nil, refusal.Reason("lesson_file.stars_goal")
	case w.Game == "stars":
		return w.Game, exercise.PlayOut{Method: lines}, nil
	case name == "" && lines != nil:
		return "lines", lines, nil
	case name == "win" || name == "promote":
		return name, exercise.PlayOut{Promote: name == "promote", Method: lines}, nil
	case name == "draw" && w.Hold >= 0:
		return name, exercise.PlayOut{Hold: cmp.Or(w.Hold, usualHold), Method: lines}, nil
	case name == "beat":
		level := cmp.Or(w.Level, game.MinLevel)
		return name, exercise.Beat{Level: level}, game.CheckLevel(level)
	}
	for _, reach := range []exercise.Reach{exercise.AnyMove, exercise.Check, exercise.Mate, exercise.Stalemate} {
		if name == string(reach) {
			return name, reach, nil
		}
	}
	return "", nil, refusal.Reason("lesson_file.no_goal")
}
