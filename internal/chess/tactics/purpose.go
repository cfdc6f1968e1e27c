package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// step is one move on the board, with what follows it in its line.
type step struct {
	before, after *chess.Position
	move          chess.Move
	rest          []chess.Move
}

func (v *variation) step(ply int) step {
	return step{v.positions[ply], v.positions[ply+1], v.moves[ply], v.moves[ply+1:]}
}

func (s step) side() chess.Color { return s.before.Turn() }

func (s step) kind() chess.Kind { return s.before.At(s.move.From()).Kind() }

// purposes says what a move does, the most forcing thing first.
func (s step) purposes() (all []*finding.Purpose) {
	if s.move.IsCastle() {
		return []*finding.Purpose{s.aim(finding.Castles)}
	}
	finders := []func() *finding.Purpose{s.threatOfMate, s.capture, s.attackOnPinned, s.attack, s.rescue, s.pin, s.queenTrade, s.stopOfCastling, s.pawnPlay, s.kingPlay, s.piecePlay}
	// What a man would do on its new square never happens if it is taken there.
	if s.isTaken() && s.move.IsCapture() {
		finders = []func() *finding.Purpose{s.capture, s.rescue}
	} else if s.isTaken() {
		finders = []func() *finding.Purpose{s.threatOfMate, s.attack, s.queenTrade, s.pawnBreak, s.offer}
	}
	for _, find := range finders {
		if found := find(); found != nil {
			all = append(all, found)
		}
	}
	return all
}

// foremost returns the first of a move's purposes, or nil. An attack that is easily met says little, and so does the capture of a pawn, so the next purpose comes with it.
func foremost(all []*finding.Purpose) *finding.Purpose {
	if len(all) == 0 {
		return nil
	}
	if first := all[0]; first.Aim == finding.Takes && isAboutPawns(first) && len(all) > 1 && !all[1].Aim.IsDefensive() && all[1].Aim.IsForcing() {
		first.Also = all[1]
	} else if first.Aim.IsForcing() && !first.Aim.IsDecisive() {
		isAnother := func(p *finding.Purpose) bool {
			return !p.Aim.IsForcing() && !slices.Contains(p.Pieces, first.Pieces[0])
		}
		if at := slices.IndexFunc(all, isAnother); at > 0 {
			first.Also = all[at]
		}
	}
	return all[0]
}

// recapture returns the move that takes the man on its new square, at once or after one pair of moves in between, or NoMove.
func (s step) recapture() chess.Move {
	to := s.move.To()
	switch {
	case len(s.rest) > 0 && s.rest[0].IsCapture() && s.rest[0].VictimSquare() == to:
		return s.rest[0]
	case len(s.rest) > 2 && s.move.IsCapture() && s.rest[2].To() == to && s.rest[1].From() != to && slices.Contains(s.after.LegalMoves(), s.rest[2]):
		return s.rest[2]
	default:
		return chess.NoMove
	}
}

func (s step) isTaken() bool { return s.recapture() != chess.NoMove }

// winsAtLeast reports whether the move comes out ahead by taking a man that is worth so many pawns.
func (s step) winsAtLeast(pawns int) bool {
	return s.move.IsCapture() && s.before.Victim(s.move).Worth() >= pawns && see(s.before, s.move) > 0
}

// achieves reports whether the move does what another from the same position is meant for.
func (s step) achieves(other step, purpose *finding.Purpose) bool {
	if purpose.Aim == finding.Takes && s.winsAtLeast(s.before.Victim(other.move).Worth()) && other.attack() == nil {
		return true
	}
	switch purpose.Aim {
	case finding.Escapes:
		if from := other.move.From(); s.move.From() != from {
			return !s.after.InCheck() && loses(s.after, from) == 0
		}
		return see(s.before, s.move) >= 0 || s.move.IsCapture()
	case finding.Defends:
		square := other.rescued()
		return s.move.From() == square || !s.after.InCheck() && loses(s.after, square) == 0
	default:
		return slices.ContainsFunc(s.purposes(), func(own *finding.Purpose) bool {
			return own.Aim.Motif() == purpose.Aim.Motif() && slices.Equal(own.Pieces, purpose.Pieces) && (own.Aim == purpose.Aim || len(own.Pieces) > 0)
		})
	}
}

// aim names pieces as they stand after the move, or before it if they are taken.
func (s step) aim(aim finding.Aim, squares ...chess.Square) *finding.Purpose {
	found := &finding.Purpose{Aim: aim, Move: s.before.SAN(s.move), Mover: finding.Piece{Kind: s.kind().String(), Square: s.move.To().String()}}
	for _, square := range squares {
		if s.move.IsCapture() && square == s.move.VictimSquare() {
			found.Pieces = append(found.Pieces, s.before.Placed(square))
		} else {
			found.Pieces = append(found.Pieces, s.after.Placed(square))
		}
	}
	return found
}

func (s step) capture() *finding.Purpose {
	if !s.move.IsCapture() {
		return nil
	}
	victim, them := s.move.VictimSquare(), s.side().Other()
	if !s.isTaken() {
		return s.aim(finding.Takes, victim)
	}
	if back := s.regains(); back != "" {
		found := s.aim(finding.WinsBack, victim)
		found.Threat = back
		return found
	}
	retaken, recapture := after(s.after, s.recapture()), s.recapture()
	switch byPawn := s.after.At(recapture.From()).Kind() == chess.Pawn; {
	case byPawn && isShield(s.after, them, recapture.From()) || s.before.At(victim).Kind() == chess.Pawn && isShield(s.before, them, victim):
		return s.aim(finding.OpensKing)
	case see(s.before, s.move) > 0:
		return s.aim(finding.Takes, victim)
	case see(s.before, s.move) < 0:
		return s.aim(finding.Sacrifices, victim)
	case s.kind() == chess.Queen && materialBalance(s.before, s.side()) > 0:
		return s.aim(finding.TradesQueensAhead)
	case s.kind() == chess.Queen:
		return s.aim(finding.TradesQueens)
	case byPawn && doubledPawns(retaken, them).Count() > doubledPawns(s.before, them).Count():
		return s.aim(finding.DoublesPawns, victim)
	case byPawn && isolatedPawns(retaken, them).Count() > isolatedPawns(s.before, them).Count():
		return s.aim(finding.SplitsPawns, victim)
	case s.kind() != chess.Pawn && victim.Relative(them).Rank() >= 4:
		return s.aim(finding.Trades, victim)
	case s.kind() != chess.Pawn && materialBalance(s.before, s.side()) >= 2:
		return s.aim(finding.Simplifies)
	case s.kind() == chess.Pawn && centre.Has(victim):
		return s.aim(finding.OpensCentre)
	default:
		return nil
	}
}

// regains returns the move, among its side's next two, that wins back for good what a capture gives up, or "".
func (s step) regains() string {
	if see(s.before, s.move) >= 0 {
		return ""
	}
	v := newVariation(s.before, slices.Concat([]chess.Move{s.move}, s.rest), 0)
	for ply := 2; ply < min(len(v.moves), 5); ply += 2 {
		if v.won(ply) < 0 && v.keptFrom(ply+1) >= 0 {
			return v.san(ply)
		}
	}
	return ""
}

// rescued returns the square of the most valuable man that could be won before the move and cannot after it, or NoSquare.
func (s step) rescued() chess.Square {
	if s.before.InCheck() || s.after.InCheck() {
		return chess.NoSquare
	}
	for _, square := range byValue(s.before, s.before.Side(s.side())&^s.before.OfKind(chess.King)) {
		now := square
		if square == s.move.From() {
			now = s.move.To()
		}
		if loses(s.before, square) > 0 && loses(s.after, now) == 0 {
			return square
		}
	}
	return chess.NoSquare
}

func (s step) rescue() *finding.Purpose {
	switch square := s.rescued(); square {
	case chess.NoSquare:
		return nil
	case s.move.From():
		return s.aim(finding.Escapes)
	default:
		return s.aim(finding.Defends, square)
	}
}

// pin finds a new pin of a piece against the king or the queen.
func (s step) pin() *finding.Purpose {
	for _, a := range xRays(s.after, s.side()) {
		isNew := a.slider == s.move.To() && !guards(s.before, s.move.From(), a.front)
		if isNew && pieces(s.after, s.side().Other()).Has(a.front) && valueAt(s.after, a.behind) > max(valueAt(s.after, a.slider), chess.Rook.Worth(), valueAt(s.after, a.front)) {
			return s.aim(finding.PinsPiece, a.front, a.behind)
		}
	}
	return nil
}

// stopOfCastling finds a move after which the other king, which was ready to castle, cannot.
func (s step) stopOfCastling() *finding.Purpose {
	if s.before.InCheck() || s.after.InCheck() || s.move.IsCapture() {
		return nil
	}
	if slices.ContainsFunc(passed(s.before).LegalMoves(), chess.Move.IsCastle) && !slices.ContainsFunc(s.after.LegalMoves(), chess.Move.IsCastle) {
		return s.aim(finding.StopsCastling)
	}
	return nil
}

// freesABishop reports whether a pawn opens the way for a bishop that is still at home.
func (s step) freesABishop() bool {
	for b := undeveloped(s.before, s.side()) & s.before.OfKind(chess.Bishop); b != 0 && s.kind() == chess.Pawn; b = b.Rest() {
		if mobility(s.after, b.First()) > mobility(s.before, b.First())+1 {
			return true
		}
	}
	return false
}

// openedFile finds a pawn's capture that uncovers a rook behind it.
func (s step) openedFile() *finding.Purpose {
	file := fileOf(s.move.From())
	if rooks := file & s.after.Pieces(s.side(), chess.Rook); s.kind() == chess.Pawn && rooks != 0 && file&s.after.Pieces(s.side(), chess.Pawn) == 0 {
		return s.aim(finding.OpensFile, rooks.First())
	}
	return nil
}

// isStorm reports whether a pawn advances on the wing of the other king, with the queen behind it and its own king elsewhere.
func (s step) isStorm() bool {
	king, own, to := s.after.King(s.side().Other()), s.after.King(s.side()), s.move.To()
	return (fileOf(king) | adjacentFiles(king)).Has(to) && to.Relative(s.side()).Rank() >= 3 && king.File() != 3 && king.File() != 4 &&
		king.File()/4 != own.File()/4 && s.after.Pieces(s.side(), chess.Queen) != 0
}

// levers returns the pawns that a pawn attacks from its new square.
func (s step) levers() chess.Bitboard {
	if s.kind() != chess.Pawn {
		return 0
	}
	return targets(s.after, s.move.To()) & s.after.OfKind(chess.Pawn)
}

// pawnBreak finds a pawn that offers itself for another, and says what that opens.
func (s step) pawnBreak() *finding.Purpose {
	levers, file := s.levers(), fileOf(s.move.To())
	rooks := file & s.after.Pieces(s.side(), chess.Rook)
	switch {
	case levers == 0:
		return nil
	case isShield(s.after, s.side().Other(), levers.First()) && s.after.Pieces(s.side(), chess.Queen) != 0:
		return s.aim(finding.StormsKing)
	case rooks != 0 && !(file & s.after.Pieces(s.side(), chess.Pawn)).MoreThanOne():
		return s.aim(finding.PriesFileOpen, levers.First(), rooks.First())
	case levers&centre != 0:
		return s.aim(finding.ChallengesCentre, (levers & centre).First())
	default:
		return s.aim(finding.Challenges, levers.First())
	}
}

// offer finds a pawn that is given up to set the pieces free, or a piece that offers a trade to the side that is behind.
func (s step) offer() *finding.Purpose {
	switch loss := see(s.before, s.move); {
	case s.kind() == chess.Pawn && loss < 0 && !isEndgame(s.before):
		return s.aim(finding.GambitsPawn)
	case s.kind() != chess.Pawn && loss == 0 && materialBalance(s.before, s.side()) >= 2:
		return s.aim(finding.Simplifies)
	default:
		return nil
	}
}

// queenTrade finds a queen that steps up to the other one, where the side that is ahead wants them off.
func (s step) queenTrade() *finding.Purpose {
	if s.kind() != chess.Queen || !s.isTaken() || s.after.At(s.recapture().From()).Kind() != chess.Queen || see(s.before, s.move) != 0 {
		return nil
	}
	if materialBalance(s.before, s.side()) > 0 {
		return s.aim(finding.TradesQueensAhead)
	}
	return s.aim(finding.TradesQueens)
}

func (s step) pawnPlay() *finding.Purpose {
	if s.kind() != chess.Pawn {
		return nil
	}
	switch to := s.move.To(); {
	case s.move.IsPromotion():
		return s.aim(finding.Queens)
	case passedPawns(s.before, s.side()).Has(s.move.From()):
		return s.aim(finding.PushesPassedPawn)
	case passedPawns(s.after, s.side()).Has(to):
		return s.aim(finding.MakesPassedPawn)
	case s.levers()&centre != 0:
		return s.pawnBreak()
	case centre.Has(to) && !isEndgame(s.before):
		return s.aim(finding.TakesCentre)
	case s.isStorm():
		return s.aim(finding.StormsKing)
	case s.levers() != 0:
		return s.pawnBreak()
	case s.freesABishop():
		return s.aim(finding.FreesBishop)
	default:
		return nil
	}
}

func (s step) kingPlay() *finding.Purpose {
	if s.kind() != chess.King || !isEndgame(s.before) {
		return nil
	}
	from, to, them := s.move.From(), s.move.To(), s.side().Other()
	other := s.before.King(them)
	if pieces(s.before, chess.White)|pieces(s.before, chess.Black) == 0 && to.Distance(other) == 2 && (to.File() == other.File() || to.Rank() == other.Rank()) {
		return s.aim(finding.TakesOpposition)
	}
	for b := passedPawns(s.before, them); b != 0; b = b.Rest() {
		pawn := b.First()
		if goal := chess.SquareAt(pawn.File(), 7).Relative(them); pawn.Relative(them).Rank() >= 3 && to.Distance(goal) < from.Distance(goal) && to.Distance(pawn) <= from.Distance(pawn) {
			return s.aim(finding.MeetsPassedPawn, pawn)
		}
	}
	if centreDistance(to) < centreDistance(from) || ahead(s.side(), from).Has(to) && centreDistance(to) == centreDistance(from) {
		return s.aim(finding.ActivatesKing)
	}
	return nil
}

func (s step) piecePlay() *finding.Purpose {
	const moreSquares = 4
	from, to, kind, side := s.move.From(), s.move.To(), s.kind(), s.side()
	attackers := kingAttackers(s.after, side)
	switch {
	case kind == chess.Pawn || kind == chess.King:
		return nil
	case kind == chess.Knight && isOutpost(s.after, side, to):
		return s.aim(finding.TakesOutpost)
	case kind == chess.Rook && rankOf(side, 6).Has(to) && !rankOf(side, 6).Has(from):
		return s.aim(finding.TakesSeventh)
	case undeveloped(s.before, side).Has(from):
		return s.aim(finding.Develops)
	case attackers.MoreThanOne() && attackers.Has(to) && !kingAttackers(s.before, side).Has(from) && s.after.Pieces(side, chess.Queen) != 0:
		return s.aim(finding.JoinsAttack)
	case kind == chess.Rook && fileOf(to)&s.after.OfKind(chess.Pawn) == 0 && from.File() != to.File() && s.after.OfKind(chess.Pawn).Count() >= 6:
		return s.aim(finding.TakesOpenFile)
	case kind != chess.Queen && !s.after.InCheck() && mobility(s.after, to) >= mobility(s.before, from)+moreSquares:
		return s.aim(finding.Activates)
	default:
		return nil
	}
}
