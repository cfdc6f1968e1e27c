package finding

// A chance is something on the board that a player either sees or misses: a tactic to play, or a row to complete or to block.

// Takes returns the motifs of the chance that a move takes, given the finding of its merit.
func (f Finding) Takes() []Motif {
	const leastForOpenRows = 4
	switch {
	case f.Kind == StopsDoubleThreat && f.InARow >= leastForOpenRows:
		return []Motif{OpenThree}
	case f.Kind == Recapture:
		return []Motif{Material}
	case f.Frame == Available || f.Kind == MakesRow || f.Kind == Blocks:
		return f.Motifs
	default:
		return nil
	}
}

// MissesChance reports whether a fault is that of missing a chance. Any other gives the opponent one, or is positional.
func (f Finding) MissesChance() bool {
	return f.Frame == Misses || f.Frame == IgnoresThree || f.Kind == MissesWin || f.Kind == MissesBlock || f.Kind == MissesRecapture
}
