package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// A combination often has more in it than its first gain shows: the count of material stops early, the gain is paid
// for, or the engine declines a sacrifice that a person would take. This file reads the whole forcing line.

// longestCombination is in plies.
const longestCombination = 11

// decisiveFall is a fall in the score, in centipawns, that quiet play seldom explains.
const decisiveFall = 150

// forcingPart returns the variation up to the winner's largest lead, or to the end of its first run of checks and captures
// if that comes later. It claims no gain.
func (v *variation) forcingPart() *variation {
	const mostQuietMoves, longestRun, enough = 2, 7, 3
	part := *v
	part.gain, part.end = 0, 0
	if v.endsInMate() {
		part.end = len(v.moves)
		return &part
	}
	quiet, lead, secured := 0, 0, 0
	for ply := v.first; ply < min(len(v.moves), v.first+longestCombination) && quiet <= mostQuietMoves; ply += 2 {
		before, now := v.won(ply)-v.won(v.first), v.won(ply+1)-v.won(v.first)
		if ply > v.first && v.isQuiet(ply) && !v.positions[ply].InCheck() {
			secured = max(secured, min(before, v.keptFrom(ply)-v.won(v.first)))
		}
		switch {
		case !v.moves[ply].IsNoisy() && !v.positions[ply+1].InCheck():
			quiet++
		case secured >= enough && now < secured+enough:
			// What follows a clear gain is mopping up.
		case now > lead:
			lead, part.end = now, ply+1
		case ply-v.first < longestRun && quiet <= b2i(ply > v.first+2) && before <= 0:
			part.end = ply + 1
		}
	}
	return &part
}

func b2i(b bool) int {
	if b {
		return 1
	}
	return 0
}

// accepted returns the variation in which the loser takes a piece that the engine's line leaves alone, or nil.
// That is the defence that a person tries first, and it shows why the piece could go there.
func (c *comparison) accepted(v *variation) *variation {
	for ply := v.first; ply < min(len(v.moves)-1, v.first+3); ply += 2 {
		p, target := v.positions[ply+1], v.moves[ply].To()
		capture, _ := bestCapture(p, target)
		if capture == chess.NoMove || v.moves[ply+1].To() == target {
			continue
		}
		if rest := c.probe(after(p, capture), 2*probeNodes).Moves; len(rest) > 0 {
			taken := newVariation(c.start, slices.Concat(v.moves[:ply+1], []chess.Move{capture}, rest), v.first)
			taken.acceptedAt = ply + 1
			return taken
		}
	}
	return nil
}

// readings returns the forcing parts of a variation and of its accepted form, as far as they have a motif near their start.
func (c *comparison) readings(v *variation) (parts []*variation) {
	const nearStart = 4
	if v.read {
		return v.readings
	}
	for _, line := range []*variation{v, c.accepted(v)} {
		if line == nil {
			continue
		}
		part := line.forcingPart()
		if found := part.allTactics(); len(found) > 0 && (found[0].ply <= v.first+nearStart || part.isForcedUpTo(found[0].ply)) {
			parts = append(parts, part)
		}
	}
	v.read, v.readings = true, parts
	return parts
}

func (v *variation) allTactics() []tactic {
	if v.endsInMate() {
		return v.tactics(matingMotifs)
	}
	return v.tactics(winningMotifs)
}

func (v *variation) isForcedUpTo(end int) bool {
	for ply := v.first; ply < end; ply += 2 {
		if !v.isForcing(ply) {
			return false
		}
	}
	return true
}

// isNear reports whether a tactic can lead a sentence without a proven gain: it comes at once, or after one forcing move.
// Further down, the defence has had other choices.
func (v *variation) isNear(t tactic) bool {
	return t.ply <= v.first+2 && v.isForcedUpTo(t.ply)
}

// mostThemes is as many as are worth a mention beside the main point.
const mostThemes = 3

// themes returns the tactics of some readings whose motifs are not named yet.
func themes(readings []*variation, named []finding.Motif) (found []finding.Theme) {
	for _, part := range readings {
		for _, t := range part.allTactics() {
			theme := finding.Theme{Motif: t.Motif, Move: t.Move}
			if part.acceptedAt > 0 && t.ply >= part.acceptedAt-1 {
				theme.If = part.san(part.acceptedAt)
			}
			// A line is cleared by chance too often for that to be more than an aside.
			if len(found) < mostThemes && t.Motif != finding.Clearance && !slices.Contains(named, t.Motif) {
				found, named = append(found, theme), append(slices.Clip(named), t.Motif)
			}
		}
	}
	return found
}

// punishes reports whether the reply to the played move does real harm, and could not have come after the best move too.
func (c *comparison) punishes() bool {
	const stillFine = 50
	if len(c.refutation.moves) < 2 || c.fall() < decisiveFall || c.played.score() >= stillFine {
		return false
	}
	played, best := c.refutation.moves, c.bestLine.moves
	return len(best) < 4 || len(played) < 4 || best[1] != played[1] || best[3] != played[3]
}

// withThemes adds the motifs that come later in a finding's line. To one about a missed chance, it adds those that the move allows.
func (c *comparison) withThemes(e Explanation) Explanation {
	const longestMateWithThemes = 6
	isMiss := e.Line[0] != c.played.Moves[0]
	switch {
	case e.MateIn > longestMateWithThemes:
	case isMiss && (e.Kind == finding.Combination || e.Kind == finding.ForcedMate || e.Kind == finding.FreePiece || e.Kind == finding.WinsMaterial):
		e.Later = themes([]*variation{c.bestLine.forcingPart()}, e.Motifs)
	case !isMiss && e.Kind != finding.Zugzwang && e.Kind != finding.Stalemate && (c.punishes() || e.Kind == finding.Combination):
		e.Later = themes(c.readings(c.refutation), e.Motifs)
		if c.refutation.firstExchange() != nil {
			// Other defences do not matter once a piece has simply been taken.
			e.Later = slices.DeleteFunc(e.Later, func(t finding.Theme) bool { return t.If != "" })
		}
	}
	if isMiss && c.punishes() {
		e.Allowed = themes(c.readings(c.refutation), nil)
		if e.Kind == finding.MissesMove && len(e.Allowed) > 0 && e.Allowed[0].Move != c.refutation.san(1) {
			e.Allowed = nil // the names of later moves would outweigh the reason
		}
	}
	for _, theme := range slices.Concat(e.Later, e.Allowed) {
		if !e.Names(theme.Motif) {
			e.Motifs = append(e.Motifs, theme.Motif)
		}
	}
	if c.punishes() && c.refutation.takesFreePiece() && !e.Names(finding.HangingPiece) && !c.hangsAnyway() {
		e.Hangs, e.TakenBy, e.Motifs = c.refutation.firstVictim(), c.refutation.san(1), append(e.Motifs, finding.HangingPiece)
	}
	return e
}

// takesFreePiece reports whether the winner starts by taking an undefended piece, which is no mere recapture and is not won back at once.
func (v *variation) takesFreePiece() bool {
	if !v.takesUndefended() || v.firstVictimWorth() < 3 || v.startsByTakingBack() {
		return false
	}
	return v.won(v.first+3)-v.won(v.first) >= v.firstVictimWorth()-1
}

// startsByTakingBack reports whether the winner's first move only takes back a man that has just taken as much or more.
func (v *variation) startsByTakingBack() bool {
	return v.first == 1 && isRecapture(v.moves[0], v.moves[1]) && v.positions[0].Victim(v.moves[0]).Worth() >= v.firstVictimWorth()
}

// allowedAttack finds a forcing reply whose point is no lasting gain of material that could be counted.
func (c *comparison) allowedAttack() Explanation {
	if !c.punishes() {
		return Explanation{}
	}
	if v := *c.refutation; v.takesFreePiece() && !c.hangsAnyway() {
		v.gain, v.end = 0, 2
		e := v.lossExplanation(finding.LeavesUndefended, v.firstVictim(), finding.HangingPiece)
		e.Complete = true
		return e
	}
	if v := c.refutation; v.takesAPiece() && !isRecapture(v.moves[0], v.moves[1]) && !c.hangsAnyway() {
		if e := v.leftAttacked(); e.found() {
			return e
		}
		return c.allowedReply(true)
	}
	if e := c.motifIn(c.refutation); e.found() {
		return e.withFrame(finding.Allows, c.move())
	}
	e := c.allowedChecks()
	if e.found() {
		// The checks are only a result, if the move has let them in.
		for _, cause := range []func() Explanation{c.weakKing, c.withCheck} {
			if found := cause(); found.found() {
				return found
			}
		}
	}
	return e
}

// attack looks first at the line in which more of the fall lies.
func (c *comparison) attack() Explanation {
	first, second := c.allowedAttack, c.missedAttack
	if c.best.score() > -c.played.score()*2 {
		first, second = second, first
	}
	if e := first(); e.found() {
		return e
	}
	return second()
}

func (c *comparison) missedAttack() Explanation {
	if c.fall() < decisiveFall {
		return Explanation{}
	}
	if c.bestLine.takesAPiece() {
		return c.missedMove(true, false)
	}
	// Without a gain to show for it, a motif further down the line is no reason for the first move.
	if e := c.motifIn(c.bestLine); e.found() && len(e.Tactics[0].After) == 0 {
		return e.withFrame(finding.Misses, c.move())
	}
	return Explanation{}
}

// motifIn names the motifs near the start of a variation.
func (c *comparison) motifIn(v *variation) Explanation {
	for _, part := range c.readings(v) {
		// These say too little without a gain to show for them.
		found := slices.DeleteFunc(part.allTactics(), func(t tactic) bool {
			return t.Motif == finding.Intermezzo || t.Motif == finding.Clearance || t.isAboutAPawn() && !part.endsInMate()
		})
		if len(found) > 0 && part.isNear(found[0]) {
			return part.combination(found)
		}
	}
	return Explanation{}
}

// allowedChecks finds a run of checks that follows the played move, and not the best one.
func (c *comparison) allowedChecks() Explanation {
	v := c.refutation
	// Two checks in a row are an attack only while there are pieces to mate with.
	end := v.checksUntil()
	if end == 0 || c.otherwise.checksUntil() > 0 || c.start.Pieces(v.winner, chess.Queen) == 0 {
		return Explanation{}
	}
	attack := *v
	attack.gain, attack.end = 0, end
	return attack.explanation(finding.KingAttack, finding.KingSafety).withFrame(finding.Allows, c.move())
}

// checksUntil returns the plies up to the winner's second check among its first three moves, or 0.
func (v *variation) checksUntil() int {
	checks := 0
	for ply := v.first + 1; ply <= min(len(v.moves), v.first+5); ply += 2 {
		if s := v.step(ply - 1); s.kind() == chess.Queen && s.isTaken() {
			return 0 // the attack ends with the queen
		}
		checks += b2i(v.positions[ply].InCheck())
		if checks == 2 {
			return ply
		}
	}
	return 0
}
