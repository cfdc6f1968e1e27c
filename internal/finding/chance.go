package finding

import "slices"

// A chance is something on the board that a player either sees or misses: a tactic to play, or a row to complete or to block.

// Takes returns the motifs of the chance that a move takes, given the finding of its merit.
func (f Finding) Takes() []Motif {
	const leastForOpenRows = 4
	switch {
	case f.Kind == StopsDoubleThreat && f.InARow >= leastForOpenRows:
		return []Motif{OpenThree}
	case f.Kind == Recapture:
		return []Motif{Material}
	case f.Frame == Available || f.Kind == MakesRow || f.Kind == Blocks || f.Kind == ClosesRow:
		return f.Motifs
	default:
		return nil
	}
}

// MainMotifs returns a fault's motifs, each once, without those that merely come later in its line.
func (f Finding) MainMotifs() (motifs []Motif) {
	for _, motif := range f.Motifs {
		if !slices.Contains(motifs, motif) && !hasMotif(f.Later, motif) {
			motifs = append(motifs, motif)
		}
	}
	return motifs
}

// MissedMotifs returns those of the chance that a fault misses. Its other motifs are the opponent's chances, or positional.
func (f Finding) MissedMotifs() []Motif {
	if !f.missesChance() {
		return nil
	}
	return slices.DeleteFunc(f.MainMotifs(), func(motif Motif) bool {
		isAllowed := hasMotif(f.Allowed, motif) || motif == HangingPiece && f.Hangs.Kind != ""
		isMissed := slices.Contains(f.TacticMotifs(), motif) || motif == f.Motifs[0]
		return !slices.Contains(chanceMotifs, motif) || isAllowed && !isMissed
	})
}

func hasMotif(themes []Theme, motif Motif) bool {
	return slices.ContainsFunc(themes, func(t Theme) bool { return t.Motif == motif })
}

// IsBroad reports whether a motif names a result, which other motifs may explain.
func (m Motif) IsBroad() bool { return m == Mate || m == Material || m == Threat }

func (f Finding) missesChance() bool {
	return f.Frame == Misses || f.Frame == IgnoresThree || f.Kind == MissesWin || f.Kind == MissesBlock || f.Kind == MissesRecapture || f.Kind == MissesMove
}

// chanceMotifs are those that Takes can return. Of the others, only the failures are seen.
var chanceMotifs = slices.Concat(ChessChances, []Motif{MissedWin, MissedBlock, OpenThree, OpenFour, DoubleThreat, RunOfFours, ForbiddenBlock, WinningAttack})

// ChessChances are those of chess.
var ChessChances = []Motif{
	HangingPiece, Material, Fork, Pin, Skewer, DiscoveredAttack, DoubleCheck, TrappedPiece, Promotion,
	Deflection, Attraction, CapturingDefender, Intermezzo, Interference, Clearance,
	Mate, BackRankMate, SmotheredMate, ArabianMate, AnastasiaMate, BodenMate,
}

// Motifs holds all that a fault can have. The last three are the names of endings.
var Motifs = slices.Concat(chanceMotifs, []Motif{
	Exchange, StalemateMotif, PerpetualCheck, ZugzwangMotif, WastedThreat, WrongBlockMotif, Initiative, Shape,
	Threat, SacrificeMotif, Prophylaxis, Tempo, Development, Centre, KingSafety, PieceActivity, Outpost, OpenFile, SeventhRank,
	PawnWeakness, PawnBreak, PassedPawn, Trade, BishopPair, ActiveKing, Opposition,
	"threefold repetition", "fifty-move rule", "insufficient material",
})
