package pgn

import (
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Decode replays a game's text, variations included. If that succeeds, it corrects the spelling of the moves in place.
// The fallback is the game of a text that names none. A fault is a *game.ReadError.
func Decode(text *Text, games game.Registry, fallback game.Game) (game.Tree, error) {
	header, err := ReadHeader(text, games, fallback)
	if err != nil {
		return game.Tree{}, err
	}
	var best attempt
	for i, g := range text.candidates(games, header.Game) {
		if a := text.replayAs(g); i == 0 || a.isBetterThan(best) {
			best = a
		}
		if best.err == nil {
			break
		}
	}
	if best.err != nil {
		return game.Tree{}, best.err
	}
	var undone []*game.Node
	if header.HasUndone {
		beyond := text.replay(best.game, best.end.Position, text.Undone, movesOf(text.Undone), true)
		if beyond.err != nil {
			return game.Tree{}, beyond.err
		}
		undone = beyond.root.Children
	}
	tree := game.NewTree(best.game, best.root, undone...)
	tree.Settings, tree.Tags = header.Settings, text.plainTags()
	tree.Seats = header.People.Seats(best.end.Position.Turn())
	if err := text.conclude(&tree, best.fouled); err != nil {
		return game.Tree{}, err
	}
	tree.Tags = keptTags(tree)
	text.respell(best.labels)
	return tree, nil
}

func (a attempt) isBetterThan(other attempt) bool {
	return a.err == nil || len(a.labels) > len(other.labels)
}

// candidates returns the games to try. A position can show a variant that the tags leave open.
func (t *Text) candidates(games game.Registry, g game.Game) []game.Game {
	setup, given := t.Setup()
	if !given || t.Value(tagGame) != "" {
		return []game.Game{g}
	}
	return games.ForSetup(g, setup.Value)
}

// replayAs reads the moves in English, or else in the first language that fits them all. Failing that, it returns the reading that got furthest.
func (t *Text) replayAs(g game.Game) attempt {
	setup, given := t.Setup()
	var err error
	if rule, found := t.Find(TagOpeningRule); found && !given {
		if setup.Value, err = game.SetupFor(g, "", rule.Value); err != nil {
			return attempt{err: t.fault(rule.Line, rule.Value, err)}
		}
	}
	start, err := g.Start(setup.Value)
	if err != nil {
		return attempt{err: t.fault(setup.Line, setup.Value, err)}
	}
	moves := movesOf(t.Items)
	english := t.replay(g, start, t.Items, moves, false)
	translator, translates := g.(game.Translator)
	if !translates {
		return english
	}
	doubtful := slices.IndexFunc(moves, translator.MayBeForeign)
	if english.err == nil && doubtful < 0 || t.Value(tagFormat) != "" {
		return english
	}
	best := english
	for _, translation := range translator.Translations(moves) {
		a := t.replay(g, start, t.Items, translation.Moves, false)
		if a.err == nil {
			if english.err == nil || translation.LooksEnglish {
				t.warnOfLanguage(moves, translation)
			}
			return a
		}
		if english.err != nil && !translation.LooksEnglish && len(a.labels) >= len(best.labels) {
			best = a
		}
	}
	// The move that fails, or the doubtful one, may still be another language's, in a game with a slip elsewhere.
	if failed := len(english.labels); english.err == nil {
		if alone, fits := t.translateOne(g, start, moves, doubtful); fits {
			t.warnAtMove(doubtful, refusal.Reason("pgn.letters_doubtful").With(refusal.Facts{"Move": english.labels[doubtful], "Language": alone.Language}))
		}
	} else if failed < len(moves) && len(best.labels) == failed {
		if alone, fits := t.translateOne(g, start, moves, failed); fits && !alone.LooksEnglish {
			move := t.moveAt(failed)
			best.err = t.fault(move.Line, move.Text, refusal.Reason("pgn.letters_mixed").With(refusal.Facts{"Move": alone.Moves[0], "Language": alone.Language}))
		}
	}
	return best
}

// translateOne returns a language in which one move is legal, after those before it are read as English.
func (t *Text) translateOne(g game.Game, start game.Position, moves []string, at int) (_ game.Translation, fits bool) {
	for _, translation := range g.(game.Translator).Translations(moves[at : at+1]) {
		mixed := slices.Replace(slices.Clone(moves), at, at+1, translation.Moves...)
		if len(t.replay(g, start, t.Items, mixed, false).labels) > at {
			return translation, true
		}
	}
	return game.Translation{}, false
}

func (t *Text) warnOfLanguage(moves []string, translation game.Translation) {
	first := 0
	for moves[first] == translation.Moves[first] {
		first++
	}
	t.warnAtMove(first, refusal.Reason("pgn.letters_read").With(refusal.Facts{"Language": translation.Language, "Move": translation.Moves[first]}))
}

// moveAt counts the moves as movesOf does.
func (t *Text) moveAt(index int) Item {
	return slices.DeleteFunc(slices.Clone(t.Items), func(item Item) bool { return item.Kind != Move })[index]
}

func (t *Text) warnAtMove(index int, warning error) {
	move := t.moveAt(index)
	t.Warn(move.Line, move.Text, warning)
}

func (t *Text) respell(labels []string) {
	for i, item := range t.Items {
		if item.Kind == Move {
			t.Items[i].Text, labels = labels[0], labels[1:]
		}
	}
}

// keptTags leaves out what a game played here writes anew each time, so that only a person's own tags stay.
func keptTags(tree game.Tree) game.Tags {
	tags := tree.Tags
	if !tree.Own {
		return tags
	}
	tree.Tags = nil
	written := TagsOf(tree)
	return slices.DeleteFunc(tags, func(tag game.Tag) bool { return slices.Contains(written, tag) || isSetting(tag.Name) })
}
