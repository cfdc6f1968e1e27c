package library

import (
	"cmp"
	"iter"
	"math"
	"path/filepath"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
)

// Page is a stretch of the games that a filter picks.
type Page struct {
	Games []Summary
	Total int // on all pages
}

// Find returns at most limit games after the first offset, the latest first by their own dates. Those without a date come last.
func (l *Library) Find(f Filter, offset, limit int) (Page, error) {
	return l.page(f, offset, limit, byDate)
}

// Unfinished returns at most limit games in progress, the last to have been played on first.
func (l *Library) Unfinished(limit int) ([]Summary, error) {
	page, err := l.page(Filter{InProgress: true}, 0, limit, func(c *index.Card) rank { return rank{c.Saved, c.Date, int64(c.Tie)} })
	return page.Games, err
}

// rank orders games, the highest first.
type rank [3]int64

func byDate(c *index.Card) rank { return rank{c.Date, c.Saved, int64(c.Tie)} }

type ranked struct {
	rank   rank
	number int
}

func (a ranked) compare(b ranked) int {
	if a.rank[0] != b.rank[0] { // as nearly always, and a page deep in the list sorts every game
		return cmp.Compare(b.rank[0], a.rank[0])
	}
	return slices.Compare(b.rank[1:], a.rank[1:])
}

func (l *Library) page(f Filter, offset, limit int, order func(*index.Card) rank) (page Page, err error) {
	offset, limit = min(max(offset, 0), math.MaxInt32), min(max(limit, 0), math.MaxInt32)
	err = l.search(f, func(from *Library, s *scan) (err error) {
		var best []ranked
		if best, page.Total, err = s.best(offset+limit, order); err != nil {
			return err
		}
		best = best[min(offset, len(best)):]
		if page.Games, err = from.summaries(s.db, best); err == nil && len(page.Games) != len(best) {
			err = index.ErrDamaged
		}
		return err
	})
	return page, err
}

// best returns the first games in an order, and how many the filter picks.
func (s *scan) best(count int, order func(*index.Card) rank) (best []ranked, total int, err error) {
	var worstKept *ranked
	trim := func() {
		slices.SortFunc(best, ranked.compare)
		best = best[:min(count, len(best))]
	}
	err = s.run(func(number int, card *index.Card) {
		total++
		if g := (ranked{order(card), number}); count > 0 && (worstKept == nil || g.compare(*worstKept) < 0) {
			best = append(best, g)
		}
		if len(best) > 4*count+64 {
			trim()
			worstKept = new(best[count-1])
		}
	})
	trim()
	return best, total, err
}

func (l *Library) summaries(db *index.DB, games []ranked) (summaries []Summary, err error) {
	for _, g := range games {
		s, found, err := l.summaryAt(db, g.number)
		if err != nil {
			return nil, err
		} else if found {
			summaries = append(summaries, s)
		}
	}
	return summaries, nil
}

// search checks a filter, and gives its scan to read, with the library or the bin.
func (l *Library) search(f Filter, read func(from *Library, s *scan) error) error {
	if err := f.Check(); err != nil {
		return err
	}
	games := l.registry.Menu
	if f.Game != "" {
		g, err := l.registry.Find(f.Game)
		if err != nil {
			return err
		}
		f.Game, games = g.About().ID, []game.Game{g}
	}
	from := l
	if f.Binned {
		from = l.bin
	}
	var unknownPosition error
	if f.Position != "" {
		unknownPosition = checkPosition(games, f.Position)
	}
	err := from.query(func(db *index.DB) error {
		s := newScan(db, f)
		if f.Position != "" && s.onlyReachingSetup(l.registry) {
			unknownPosition = nil
		}
		return read(from, s)
	})
	return cmp.Or(err, unknownPosition)
}

// checkPosition returns the first game's reason if a setup is legal in none.
func checkPosition(games []game.Game, setup string) (first error) {
	for _, g := range games {
		_, err := g.Start(setup)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// onlyReachingSetup reads the filter's position in each game that the library has, and reports whether any took it.
func (s *scan) onlyReachingSetup(registry game.Registry) (legal bool) {
	s.reaching = make([]bool, s.blocks*index.BlockSize)
	ids := map[string]bool{}
	s.anyWord(func(id string) bool {
		ids[id] = true
		return false
	}, index.GameID)
	for id := range ids {
		g, err := registry.Find(id)
		if err != nil || s.Game != "" && s.Game != id {
			continue
		}
		if p, err := g.Start(s.Position); err == nil {
			legal = true
			s.onlyReaching(g, p, func(int, []byte) {})
		}
	}
	return legal
}

// All yields the games in Find's order. The loop may use and change the library. An error ends it.
func (l *Library) All(f Filter) iter.Seq2[Summary, error] { return l.each(f, byDate) }

// AllEarliestFirst is All in reverse.
func (l *Library) AllEarliestFirst(f Filter) iter.Seq2[Summary, error] {
	return l.each(f, func(c *index.Card) rank {
		r := byDate(c)
		return rank{-r[0], -r[1], -r[2]}
	})
}

func (l *Library) each(f Filter, order func(*index.Card) rank) iter.Seq2[Summary, error] {
	const batchSize = 256
	return func(yield func(Summary, error) bool) {
		var rest, done []ranked
		var batch []Summary
		var from *Library
		var epoch int64
		read := func(db *index.DB) (err error) {
			batch, err = from.summaries(db, rest[:min(batchSize, len(rest))])
			return err
		}
		// This also finds the place again in an index that was rebuilt, where the games have other numbers.
		start := func(in *Library, s *scan) (err error) {
			from, epoch = in, s.db.Epoch()
			if rest, _, err = s.best(math.MaxInt32, order); err != nil {
				return err
			}
			rest = slices.DeleteFunc(rest, func(g ranked) bool { return len(done) > 0 && g.compare(done[len(done)-1]) <= 0 })
			return read(s.db)
		}
		err := l.search(f, start)
		for err == nil && len(rest) > 0 {
			for _, g := range batch {
				if !yield(g, nil) {
					return
				}
			}
			taken := min(batchSize, len(rest))
			done, rest, batch = rest[:taken], rest[taken:], nil
			if len(rest) == 0 {
				return
			}
			rebuilt := false
			err = from.peek(func(db *index.DB) error {
				rebuilt = db.Epoch() != epoch
				return read(db)
			})
			if err == nil && rebuilt {
				err = l.search(f, start)
			}
		}
		if err != nil {
			yield(Summary{}, err)
		}
	}
}

// Summary returns one game as a list has it.
func (l *Library) Summary(id string) (s Summary, err error) {
	found := false
	err = l.query(func(db *index.DB) error {
		number, _, err := db.Lookup(id)
		if err == nil {
			s, found, err = l.summaryAt(db, number)
		}
		return err
	})
	if err == nil && !found {
		err = noSuchGame(id)
	}
	return s, err
}

// Problems returns an error for each file that cannot be read, or one for the folder itself.
func (l *Library) Problems() (problems []error) {
	var found []index.Problem
	err := l.query(func(db *index.DB) (err error) {
		found, err = db.Problems()
		return err
	})
	if err != nil {
		return []error{err}
	}
	for _, p := range found {
		problems = append(problems, damaged(filepath.Join(l.games, p.Name), causeOf(p)))
	}
	return problems
}
