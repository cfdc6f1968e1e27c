package library

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Page is a stretch of the games that a filter picks.
type Page struct {
	Games []Summary
	Total int // on all pages
}

// Find returns at most limit games after the first offset, the latest first by their own dates. Those without a date come last.
func (l *Library) Find(f Filter, offset, limit int) (Page, error) {
	games, err := l.scan(f)
	rest := games[min(max(offset, 0), len(games)):]
	return Page{rest[:min(max(limit, 0), len(rest))], len(games)}, err
}

// All yields the games in Find's order. The loop may use and change the library. An error ends it.
func (l *Library) All(f Filter) iter.Seq2[Summary, error] { return l.each(f, slices.All) }

// AllEarliestFirst is All in reverse.
func (l *Library) AllEarliestFirst(f Filter) iter.Seq2[Summary, error] {
	return l.each(f, slices.Backward)
}

func (l *Library) each(f Filter, order func([]Summary) iter.Seq2[int, Summary]) iter.Seq2[Summary, error] {
	return func(yield func(Summary, error) bool) {
		games, err := l.scan(f)
		if err != nil {
			yield(Summary{}, err)
			return
		}
		for _, g := range order(games) {
			if !yield(g, nil) {
				return
			}
		}
	}
}

// Unfinished returns at most limit games in progress that fit a filter, the last to have been played on first.
func (l *Library) Unfinished(f Filter, limit int) ([]Summary, error) {
	f.InProgress = true
	games, err := l.scan(f)
	slices.SortStableFunc(games, func(a, b Summary) int { return b.Saved.Compare(a.Saved) })
	return games[:min(max(limit, 0), len(games))], err
}

// Problems returns an error for each file that cannot be read. An error for the folder itself comes first.
func (l *Library) Problems() []error {
	_, problems := l.List()
	return problems
}

func (l *Library) scan(f Filter) (games []Summary, err error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	from := l
	if f.Binned {
		from = l.bin()
	}
	all, problems := from.List()
	if len(problems) > 0 && errors.Is(problems[0], ErrUnreadableFolder) {
		return nil, problems[0]
	}
	exact := slices.ContainsFunc(all, func(g Summary) bool {
		return usertext.Fold(g.Players[0]) == usertext.Fold(f.Player) || usertext.Fold(g.Players[1]) == usertext.Fold(f.Player)
	})
	for _, g := range all {
		tree, _, err := from.Load(g.ID)
		if err != nil || g.Own && !g.Begun() && !IsAnalysis(tree) {
			continue
		}
		g.Date, g.Opening, g.Source, g.Event, g.ECO = DateOf(tree), tree.Opening(), SourceOf(tree), tree.Tags.Value("Event"), tree.Tags.Value("ECO")
		g.Accuracy, _, err = from.LoadReview(g.ID, tree)
		g.Reviewed = err == nil
		if f.matches(g, tree, exact) {
			games = append(games, g)
		}
	}
	slices.SortStableFunc(games, func(a, b Summary) int { return b.Date.Time.Compare(a.Date.Time) })
	return games, nil
}

// ExploredMove is a move that was played from a position, with the results of its games.
type ExploredMove struct {
	Move                        game.Move
	Games, First, Draws, Second int // Games also counts those without a result
}

// Explore returns the moves that were played from a position, the most played first. A game counts once, with the
// first move that it had there. Analyses never count. The filter's Game and Position are not used.
func (l *Library) Explore(g game.Game, p game.Position, f Filter) (moves []ExploredMove, err error) {
	f.Game, f.Position, f.WithoutAnalyses = g.About().ID, "", true
	games, err := l.scan(f)
	for _, saved := range games {
		tree, _, err := l.Load(saved.ID)
		if err != nil {
			continue
		}
		ply := slices.IndexFunc(tree.Node(0).MainLine(), func(n *game.Node) bool { return n.Position.Key() == p.Key() })
		if ply < 0 || ply == tree.Plies() {
			continue
		}
		move := tree.Node(ply + 1).Move
		at := slices.IndexFunc(moves, func(m ExploredMove) bool { return m.Move == move })
		if at < 0 {
			at, moves = len(moves), append(moves, ExploredMove{Move: move})
		}
		moves[at].count(saved.Result)
	}
	slices.SortFunc(moves, func(a, b ExploredMove) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move, b.Move)) })
	return moves, err
}

func (m *ExploredMove) count(result game.Result) {
	m.Games++
	switch result {
	case game.FirstWon:
		m.First++
	case game.SecondWon:
		m.Second++
	case game.Draw:
		m.Draws++
	default:
	}
}

// Close frees the index. A library that is used again opens it again.
func (l *Library) Close() error { return nil }
