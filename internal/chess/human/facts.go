package human

import (
	"cmp"
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// view is a situation as the mover sees it, with what all its moves have in common.
type view struct {
	*Situation
	p          *chess.Position
	us, them   chess.Color
	candidates []Candidate

	best                     Candidate // each of its scores is the best of any move
	ourHanging, theirHanging chess.Bitboard
	moveNumber               int
	ourRisk, theirRisk       int
	phase, balance           value
}

func newView(s *Situation, candidates []Candidate) *view {
	p := &s.Game.Position
	v := &view{Situation: s, p: p, us: p.Turn(), them: p.Turn().Other(), candidates: candidates, best: candidates[0]}
	for _, c := range candidates {
		v.best = Candidate{Static: max(v.best.Static, c.Static), Depth1: max(v.best.Depth1, c.Depth1), Depth2: max(v.best.Depth2, c.Depth2), Deep: max(v.best.Deep, c.Deep)}
	}
	// Many a FEN says move 1 whatever is on the board, so the pieces that have left home set a least number.
	const whiteHome, blackHome chess.Bitboard = 0xffff, 0xffff << 48
	v.moveNumber = max(p.MoveNumber(), (32-(p.Side(chess.White)&whiteHome|p.Side(chess.Black)&blackHome).Count())/2)
	v.ourHanging, v.ourRisk = hanging(p, v.us)
	v.theirHanging, v.theirRisk = hanging(p, v.them)
	v.phase, v.balance = band(material(p, v.us)+material(p, v.them), 28, 58), band(material(p, v.us)-material(p, v.them), -2, 3)
	return v
}

// square is seen from the mover's side of the board.
func (v *view) square(s chess.Square) value { return value{int(s.Relative(v.us)), 64} }

func risk(pawns int) value { return band(pawns, 1, 2, 4, 6) }

func (v *view) encodePosition(e *encoder) {
	for s := range chess.Square(64) {
		s = s.Relative(v.us)
		e.oneIf(v.p.Occupied().Has(s), flag(v.p.Side(v.us).Has(s)), piece(v.p.At(s).Kind()))
	}
	last := v.Recent[0]
	e.oneIf(last != chess.NoMove, kind(v.p.At(last.To()).Kind()), v.square(last.To()))
	e.one(flag(last.IsCapture()), flag(v.Recent[1].IsCapture()), flag(v.p.InCheck()))
	e.one(value{int(v.Pace), int(Taught) + 1})
	e.one(flag(v.us == chess.White), band(v.moveNumber, 2, 3, 4, 6, 8, 11, 15, 20, 30, 40, 60))
	e.one(band(int(v.best.Depth2), -2000, -800, -400, -200, -80, 0, 80, 200, 400, 800, 2000))
	e.one(band(material(v.p, v.us)-material(v.p, v.them), -8, -4, -2, -1, 0, 1, 2, 3, 5, 9))
	e.one(band(v.p.Occupied().Count(), 6, 10, 14, 18, 22, 26, 30))
	e.one(risk(v.ourRisk), risk(v.theirRisk))
}

// move is a candidate with the position after it.
type move struct {
	Candidate
	from, to chess.Square
	mover    value
	next     chess.Position
}

func (v *view) encodeMove(e *encoder, c Candidate) {
	m := move{Candidate: c, from: c.Move.From(), to: c.Move.To(), mover: piece(v.p.At(c.Move.From()).Kind())}
	if c.Move.IsCastle() {
		m.to, _ = c.Move.CastleTargets()
	}
	v.p.PlayUnchecked(c.Move, &m.next)
	v.encodeScores(e, &m)
	v.encodeShape(e, &m)
	v.encodeSurroundings(e, &m)
	v.encodeSafety(e, &m)
	v.encodeThreats(e, &m)
	v.encodeHistory(e, &m)
	v.encodeReply(e, &m)
}

// Flatten puts centipawns on a scale that flattens as a game is decided.
func Flatten(cp int16) float64 {
	const bend = 300
	return bend * math.Asinh(float64(cp)/bend)
}

func loss(best, score int16) value {
	return band(int(Flatten(best)-Flatten(score)+0.5), 1, 6, 12, 20, 30, 42, 58, 80, 110, 150, 200, 270, 370, 520, 750)
}

func (v *view) encodeScores(e *encoder, m *move) {
	var better1, better2, betterDeep int
	for _, other := range v.candidates {
		better1 += max(cmp.Compare(other.Depth1, m.Depth1), 0)
		better2 += max(cmp.Compare(other.Depth2, m.Depth2), 0)
		betterDeep += max(cmp.Compare(other.Deep, m.Deep), 0)
	}
	e.one(loss(v.best.Static, m.Static))
	e.one(loss(v.best.Depth1, m.Depth1))
	e.one(loss(v.best.Depth2, m.Depth2))
	e.oneIf(m.Deep != NotSearched, loss(v.best.Deep, m.Deep))
	e.one(band(better1, 1, 2, 4, 8), band(better2, 1, 2, 4, 8), upTo(betterDeep, deepMoves))
	e.one(band(int(m.Static-m.Depth2), -200, -60, -20, 20, 60, 150, 300, 600))
	const nearMate = mateScore - 2*perMoveToMate
	e.one(band(int(m.Depth2), -nearMate, nearMate, mateScore))
}

func (v *view) encodeShape(e *encoder, m *move) {
	forward := m.to.Relative(v.us).Rank() - m.from.Relative(v.us).Rank()
	ownKing, theirKing := v.p.King(v.us), v.p.King(v.them)
	check := flag(m.next.InCheck())
	e.one(m.mover, v.square(m.from))
	e.one(m.mover, v.square(m.to), flag(v.phase.index == 0))
	e.oneIf(v.moveNumber <= 12, v.square(m.from), v.square(m.to))
	e.one(m.mover, kind(v.p.Victim(m.Move)), check)
	e.one(kind(m.Move.Promotion()), flag(m.Move.IsCastle()), flag(m.Move.IsEnPassant()))
	e.one(m.mover, upTo(forward+7, 14), upTo(max(m.to.File()-m.from.File(), m.from.File()-m.to.File()), 7))
	e.one(m.mover, upTo(m.to.Distance(theirKing), 7), band(m.to.Distance(theirKing)-m.from.Distance(theirKing), 0, 1), v.phase)
	e.one(m.mover, upTo(m.from.Distance(ownKing), 3), upTo(m.to.Distance(ownKing), 3), v.phase)
	e.one(m.mover, flag(isPassed(&m.next, m.to, v.us)), upTo(m.to.Relative(v.us).Rank(), 7), v.phase)
	e.one(m.mover, pawnsOn(v.p, m.from, v.us), pawnsOn(&m.next, m.to, v.us))
	e.one(m.mover, band((attacksFrom(&m.next, m.to)&^m.next.Side(v.us)).Count()-(attacksFrom(v.p, m.from)&^v.p.Side(v.us)).Count(), -4, -1, 0, 1, 3, 6))
	e.one(m.mover, upTo(nearestPawn(v.p, m.to, v.them), 4), band(nearestPawn(v.p, m.to, v.them)-nearestPawn(v.p, m.from, v.them), 0, 1), v.phase)
}

// encodeSurroundings places the move among the kings, its neighbours and the last move.
func (v *view) encodeSurroundings(e *encoder, m *move) {
	wing := func(c chess.Color) value { return band(v.p.King(c).File(), 3, 5) }
	e.one(m.mover, v.square(m.to), wing(v.us))
	e.one(m.mover, v.square(m.to), wing(v.them))
	to, last := m.to.Relative(v.us), v.Recent[0].To().Relative(v.us)
	e.oneIf(v.Recent[0] != chess.NoMove, m.mover, upTo(to.File()-last.File()+4, 8), upTo(to.Rank()-last.Rank()+4, 8))
	for _, step := range [...]int{-9, -8, -7, -1, 1, 7, 8, 9} {
		s := chess.Square((int(to) + step) & 63).Relative(v.us)
		e.oneIf((chess.KingAttacks(m.to) & m.next.Occupied()).Has(s), m.mover, flag(m.next.Side(v.us).Has(s)), piece(m.next.At(s).Kind()))
	}
}

// pawnsOn tells whether a square's file is open, half open or closed.
func pawnsOn(p *chess.Position, s chess.Square, us chess.Color) value {
	pawns := p.OfKind(chess.Pawn) & fileOf(s) &^ s.Bit()
	return value{2*flag(pawns&p.Side(us) != 0).index + flag(pawns&p.Side(us.Other()) != 0).index, 4}
}

func nearestPawn(p *chess.Position, s chess.Square, side chess.Color) int {
	nearest := 8
	for rest := p.Pieces(side, chess.Pawn); rest != 0; rest = rest.Rest() {
		nearest = min(nearest, s.Distance(rest.First()))
	}
	return nearest
}

// encodeSafety is about the mover's own pieces.
func (v *view) encodeSafety(e *encoder, m *move) {
	chasers, takers, guards := attackers(v.p, m.from, v.them), attackers(&m.next, m.to, v.them), attackers(&m.next, m.to, v.us)
	stillHanging, stillAtRisk := hanging(&m.next, v.us)
	victim, ownRisk := v.p.Victim(m.Move), atRisk(&m.next, m.to)
	e.one(m.mover, kind(cheapest(v.p, chasers)), flag(attackers(v.p, m.from, v.us) != 0))
	e.one(m.mover, kind(cheapest(&m.next, takers)), upTo(guards.Count(), 2))
	e.one(upTo(takers.Count(), 3), upTo(guards.Count(), 3), flag(m.Move.IsCapture()))
	e.oneIf(victim != chess.NoKind, m.mover, kind(victim), flag(takers != 0), v.balance)
	e.one(band(victim.Worth()-ownRisk, -5, -2, -1, 0, 1, 2, 3, 5), flag(m.next.InCheck()), flag(victim != chess.NoKind))
	e.one(risk(v.ourRisk), risk(stillAtRisk), flag(v.ourHanging.Has(m.from)), flag(victim != chess.NoKind))
	e.one(kind(dearest(&m.next, stillHanging&^v.ourHanging&^m.to.Bit())), kind(dearest(v.p, v.ourHanging&^stillHanging&^m.from.Bit())))
	e.one(m.mover, kind(dearest(&m.next, attacksFrom(&m.next, m.to)&v.ourHanging&^m.from.Bit())))
	e.oneIf(v.p.InCheck(), m.mover, flag(victim != chess.NoKind), flag(guards != 0))
	// Does it offer a trade?
	e.one(m.mover, flag(takers&m.next.OfKind(m.next.At(m.to).Kind()) != 0), flag(chasers&v.p.OfKind(v.p.At(m.from).Kind()) != 0), v.balance)
}

// encodeThreats is about the opponent's pieces.
func (v *view) encodeThreats(e *encoder, m *move) {
	reach, theirKing := attacksFrom(&m.next, m.to), v.p.King(v.them)
	targets, safe := reach&m.next.Side(v.them)&^attacksFrom(v.p, m.from), flag(atRisk(&m.next, m.to) == 0)
	nowHanging, nowAtRisk := hanging(&m.next, v.them)
	e.one(m.mover, kind(dearest(&m.next, targets&^theirKing.Bit())), safe, flag(targets&nowHanging != 0))
	e.one(upTo((targets&(nowHanging|theirKing.Bit())).Count(), 2), upTo(targets.Count(), 3), safe, flag(m.next.InCheck()))
	e.one(risk(v.theirRisk), risk(nowAtRisk), flag(v.theirHanging.Has(m.to)))
	e.one(kind(dearest(&m.next, nowHanging&^v.theirHanging&^reach)), flag(m.next.InCheck() && !reach.Has(theirKing)))

	zone, backed := reach&chess.KingAttacks(theirKing), 0
	for rest := zone; rest != 0; rest = rest.Rest() {
		backed = max(backed, attackers(&m.next, rest.First(), v.us).Count())
	}
	e.one(m.mover, upTo(zone.Count(), 3), upTo(backed, 3), safe)
	// What stands behind the pieces that it attacks tells of pins, skewers and batteries.
	behind := chess.Attacks(m.next.At(m.to), m.to, m.next.Occupied()&^reach) &^ reach
	e.one(m.mover, kind(dearest(&m.next, behind&m.next.Side(v.them))))
	e.one(m.mover, kind(dearest(&m.next, reach&m.next.Side(v.us)&^m.next.King(v.us).Bit())))
}

// encodeHistory relates the move to the last ones, since people look where the play has been.
func (v *view) encodeHistory(e *encoder, m *move) {
	theirs, ours, earlier := v.Recent[0], v.Recent[1], v.Recent[3]
	known := theirs != chess.NoMove && !theirs.IsCastle()
	var theirReach chess.Bitboard
	if known {
		theirReach = attacksFrom(v.p, theirs.To())
	}
	e.oneIf(known, flag(m.to == theirs.To()), flag(theirs.IsCapture()), m.mover, flag(m.Move.IsCapture()))
	e.oneIf(known, upTo(m.to.Distance(theirs.To()), 4), upTo(m.from.Distance(theirs.To()), 4), flag(m.to == theirs.From()))
	e.oneIf(known, m.mover, flag(theirReach.Has(m.from)), flag(v.ourHanging.Has(m.from)), flag(attacksFrom(&m.next, m.to).Has(theirs.To())))
	e.oneIf(known, flag(attacksFrom(&m.next, m.to)&theirReach&v.p.Side(v.us)&^m.from.Bit() != 0), flag(v.ourHanging&theirReach != 0), flag(chess.Between(m.from, m.to).Has(theirs.From())))

	known = ours != chess.NoMove
	e.oneIf(known, m.mover, flag(m.from == ours.To()), flag(m.to == ours.From()), flag(m.Move.IsCapture()), flag(ours.IsCapture()))
	e.oneIf(known, m.mover, kind(v.p.At(ours.To()).Kind()), flag(chess.Between(m.from, m.to).Has(ours.From()) || m.to == ours.From()))
	e.oneIf(known, upTo(m.from.Distance(ours.To()), 4), upTo(m.to.Distance(ours.To()), 4), flag(v.p.Side(v.us).Has(ours.To()) && attacksFrom(v.p, ours.To()).Has(m.to)))
	e.oneIf(earlier != chess.NoMove, m.mover, flag(m.from == earlier.To()), flag(m.to == earlier.From()))
	e.oneIf(slices.Contains(v.Game.RepetitionKeys(), m.next.Key()), v.balance)
}

// encodeReply tells how easy the best answer is to see.
func (v *view) encodeReply(e *encoder, m *move) {
	reply, known := m.Reply, m.Reply != chess.NoMove
	var after chess.Position
	if known {
		m.next.PlayUnchecked(reply, &after)
	}
	costly, replier := band(int(v.best.Depth2)-int(m.Depth2), 80, 250), piece(m.next.At(reply.From()).Kind())
	takes := known && reply.IsCapture()
	e.oneIf(known, costly, replier, flag(takes), flag(takes && reply.To() == m.to), flag(after.InCheck()))
	e.oneIf(known, costly, upTo(reply.From().Distance(reply.To()), 5), flag(reply.To().Relative(v.them).Rank() < reply.From().Relative(v.them).Rank()), flag(takes))
	e.oneIf(known, costly, flag(v.ourHanging.Has(reply.To())), flag(reply.From() == v.Recent[0].To()), flag(chess.Between(reply.From(), reply.To()).Has(m.from)), flag(takes))
}
