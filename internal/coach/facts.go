package coach

import (
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// GameFacts is what one game says about one of its players. It is small, so that a thousand can be held at once.
type GameFacts struct {
	Example // of the whole game
	Result  game.Value
	// Departure is where the game left the named openings, if it was ever in them.
	Departure *Departure

	// The rest is set only for a game with a review.
	Reviewed                 bool
	Accuracy                 float64
	Phases                   [game.Endgame + 1]Stretch
	Mistakes                 []Fault         // and blunders
	Seen                     []finding.Motif // one for each chance that was taken
	Calm, Hurried            Rate            // the moves with a clock reading, by whether time was short
	WasWinning, EndedWinning bool
	LastWinning              Example // the player's last move in a winning position
	OpponentsMotifs          []finding.Motif
}

// Example is a move in a saved game.
type Example struct {
	ID       string
	Date     time.Time // zero if it is not known
	Color    game.Color
	Opponent string
	Ply      int // from 1

	Position     string // before the move
	Played, Best game.Move
}

// Fault is a mistake or a blunder, with its motifs.
type Fault struct {
	Example
	Drop     float64
	Hopeless bool
	// Missed holds the motifs of a chance that the move missed, and Motifs these and all others.
	Missed, Motifs []finding.Motif
}

// Rate counts the mistakes and blunders in some moves.
type Rate struct{ Moves, Mistakes int }

func (r *Rate) add(other Rate) { r.Moves, r.Mistakes = r.Moves+other.Moves, r.Mistakes+other.Mistakes }

// Stretch is a player's moves in one phase.
type Stretch struct {
	Rate
	Accuracy float64
}

// Departure is the first move after the last position with a name.
type Departure struct {
	Opening  string
	ByPlayer bool
	Example
}

// A position counts as winning from this win chance, which in chess is about four pawns.
const winningChance = 80

// hurriedShare is the part of the first clock reading below which a player is in time trouble.
const hurriedShare = 10

// FactsOf describes a game for the player of a colour. The record is nil if the game has no review.
func FactsOf(whole Example, tree game.Tree, record *Record, accuracy float64) GameFacts {
	f := GameFacts{Example: whole, Result: tree.Outcome().Result.For(whole.Color), Reviewed: record != nil, Accuracy: accuracy}
	_, hasBook := tree.Game.(game.OpeningCoder) // renju's names all end at the third stone
	if name, ply := tree.LastNamed(); name != "" && ply < tree.Plies() && hasBook {
		mover := tree.Position().Turn().ColorOf(tree.After(ply).Turn().Player)
		f.Departure = &Departure{name, mover == f.Color, whole.at(tree, ply, "")}
	}
	if record != nil {
		f.addMoves(tree, record)
		f.addPhases(tree, record)
		f.addClocks(tree, record)
	}
	return f
}

// at returns the example of the move after some plies.
func (e Example) at(tree game.Tree, ply int, best game.Move) Example {
	e.Ply, e.Position, e.Played, e.Best = ply+1, tree.Game.Setup(tree.After(ply)), tree.Node(ply+1).Move, best
	return e
}

func (f *GameFacts) addMoves(tree game.Tree, record *Record) {
	var seenBefore []finding.Motif
	lastWinning := -1
	for ply, m := range record.Moves {
		if m.Color != f.Color {
			if m.Judgement >= Mistake {
				f.OpponentsMotifs = append(f.OpponentsMotifs, m.Fault.MainMotifs()...)
			}
			continue
		}
		if chanceOf(f.Color, record.Chances[ply]) >= winningChance {
			lastWinning = ply
		}
		if m.Judgement >= Mistake {
			f.Mistakes = append(f.Mistakes, Fault{f.at(tree, ply, m.Best), m.Drop, m.Hopeless, m.Fault.MissedMotifs(), m.Fault.MainMotifs()})
		}
		for _, motif := range m.Seen {
			// The moves of one combination are one chance, but each block is a new one.
			if motif == finding.MissedBlock || !slices.Contains(seenBefore, motif) {
				f.Seen = append(f.Seen, motif)
			}
		}
		seenBefore = m.Seen
	}
	if lastWinning >= 0 {
		f.EndedWinning = chanceOf(f.Color, record.Chances[len(record.Moves)]) >= winningChance
		f.WasWinning, f.LastWinning = true, f.at(tree, lastWinning, record.Moves[lastWinning].Best)
	}
}

func (m RecordedMove) rate() Rate {
	if m.Judgement >= Mistake {
		return Rate{1, 1}
	}
	return Rate{Moves: 1}
}

// addPhases takes the mean of the mean and the harmonic mean, so that a phase's accuracy is on the scale of a game's.
func (f *GameFacts) addPhases(tree game.Tree, record *Record) {
	var sums, inverses [len(f.Phases)]float64
	phase := game.Opening
	for ply, m := range record.Moves {
		phase = max(phase, tree.Game.Phase(tree.After(ply)))
		if m.Color == f.Color {
			f.Phases[phase].add(m.rate())
			sums[phase] += m.Accuracy
			inverses[phase] += 1 / max(m.Accuracy, 1)
		}
	}
	for phase, stretch := range f.Phases {
		if moves := float64(stretch.Moves); moves > 0 {
			f.Phases[phase].Accuracy = (sums[phase]/moves + moves/inverses[phase]) / 2
		}
	}
}

// addClocks goes by the time that the player had before each move.
func (f *GameFacts) addClocks(tree game.Tree, record *Record) {
	var first, left time.Duration
	for ply, m := range record.Moves {
		clock := tree.Node(ply + 1).Clock
		if m.Color != f.Color || clock == nil {
			continue
		}
		if first == 0 {
			first, left = *clock, *clock
		}
		if left < first/hurriedShare {
			f.Hurried.add(m.rate())
		} else {
			f.Calm.add(m.rate())
		}
		left = *clock
	}
}
