package pgn

import (
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Decode replays a game's text, variations included, and corrects the spelling of its moves in place.
// The fallback is the game of a text that names none. A fault is a *game.ReadError.
func Decode(text *Text, games game.Registry, fallback game.Game) (game.Tree, error) {
	header, err := ReadHeader(text, games, fallback)
	if err != nil {
		return game.Tree{}, err
	}
	setup, _ := text.Setup()
	start, err := header.Game.Start(setup.Value)
	if err != nil {
		return game.Tree{}, text.fault(setup.Line, setup.Value, err)
	}
	root := &game.Node{Step: game.Step{Position: start}}
	end, err := text.replay(header.Game, text.Items, root, false)
	if err != nil {
		return game.Tree{}, err
	}
	beyond := &game.Node{Step: game.Step{Position: end.Position}}
	if header.HasUndone {
		if _, err := text.replay(header.Game, text.Undone, beyond, true); err != nil {
			return game.Tree{}, err
		}
	}
	tree := game.NewTree(header.Game, root, beyond.Children...)
	tree.Settings, tree.OffBoard = header.Settings, offBoard(text, header.Result, end.Position.Outcome().Result)
	tree.Seats = header.People.Seats(end.Position.Turn())
	tree.Tags = keptTags(text, tree)
	return tree, nil
}

// offBoard trusts a win on the board over the recorded result. A draw there may have gone unclaimed.
func offBoard(text *Text, recorded, onBoard game.Result) game.Outcome {
	if _, won := onBoard.Winner(); won || recorded == game.Unfinished || recorded == onBoard {
		return game.Outcome{}
	}
	ending := game.Ending(text.Value(tagEnding))
	if ending != game.Resignation && ending != game.Agreement && ending != game.OutOfTime {
		ending = game.AsRecorded
	}
	return game.Outcome{Result: recorded, Ending: ending}
}

// keptTags leaves out what a game played here writes anew each time, so that only a person's own tags stay.
func keptTags(text *Text, tree game.Tree) game.Tags {
	tags := text.plainTags()
	if !tree.Own {
		return tags
	}
	written := tagsOf(tree)
	return slices.DeleteFunc(tags, func(tag game.Tag) bool { return slices.Contains(written, tag) || isSetting(tag.Name) })
}

// line is the state of the main line or of one variation, as far as it has been read.
type line struct {
	parent, last *game.Node // last is nil until a variation has a move
	// Notes that come before a variation's first move, or after a variation, wait for the next move.
	waiting  bool
	comments []string
	nags     []game.NAG
}

// replay adds items below a root, and returns the end of their main line.
func (t *Text) replay(g game.Game, items []Item, root *game.Node, asVariation bool) (end *game.Node, err error) {
	at, outer := line{last: root}, []line(nil)
	if asVariation {
		at = line{parent: root, waiting: true}
	}
	for i, item := range items {
		switch item.Kind {
		case Move:
			if at.last != nil {
				at.parent = at.last
			}
			step, err := g.Replay(at.parent.Position, item.Text)
			if err != nil {
				return nil, t.fault(item.Line, item.Text, err)
			}
			items[i].Text = step.Label
			at = line{parent: at.parent, last: &game.Node{Step: step, StartingComments: at.comments, NAGs: at.nags}}
			at.parent.Children = append(at.parent.Children, at.last)
		case Open:
			if at.parent == nil || at.last == nil {
				return nil, t.fault(item.Line, item.Text, errors.New("a variation must follow the move that it replaces"))
			}
			at.waiting = true
			outer, at = append(outer, at), line{parent: at.parent, waiting: true}
		case Close:
			at.finish()
			outer, at = outer[:len(outer)-1], outer[len(outer)-1]
		case Comment:
			at.addComment(item.Text)
		case NAG:
			at.addNAG(game.NAG(item.Text))
		}
	}
	at.finish()
	return at.last, nil
}

func (l *line) addComment(comment string) {
	isComment := true
	if l.last != nil {
		comment, isComment = takeCommands(comment, l.last)
	}
	switch {
	case !isComment:
	case l.waiting:
		l.comments = append(l.comments, comment)
	default:
		l.last.Comments = append(l.last.Comments, comment)
	}
}

func (l *line) addNAG(nag game.NAG) {
	if l.last == nil {
		l.nags = append(l.nags, nag)
	} else {
		l.last.NAGs = append(l.last.NAGs, nag)
	}
}

// finish gives the last move the comments that no move followed.
func (l *line) finish() {
	if l.last != nil {
		l.last.Comments = append(l.last.Comments, l.comments...)
	}
}
