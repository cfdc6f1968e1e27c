package solve

// A duel asks one question of a position with at most 64 cells that matter: can the attacker force a win?
// The defender's own rows count only as threats that gain time.

type role uint8

const (
	attacker role = iota
	defender
)

// node is a position, reduced to what each side's rows lack.
type node struct {
	rows       [2]rows
	turn       role
	ply        int
	symmetries uint8 // a bit for each of duel.mirrors that leaves the position as it is
}

// result is a node's answer.
type result struct {
	// zone goes with a failed attack, which would fail even if the attacker were given every cell outside it.
	// It is everywhere if the defence rests on threats of its own.
	zone cells
	move int // a cell's index; of use only to a side that succeeds
	wins bool
	sure bool // no move that could change the answer was left out
}

// pass is one attempt, in which each side tries only so many of its best moves.
// A narrow defence proves draws cheaply, and a narrow attack wins.
type pass struct {
	number int
	widths [2]int
	// weights orders the moves, by what the attacker's rows and the defender's are worth.
	weights [2]scale
}

type duel struct {
	pass
	table   table
	mirrors [][64]uint8
	arena   rows
	surveys [66]survey // by ply
	meter   *meter
}

func won(move int) result              { return result{move: move, wins: true, sure: true} }
func held(zone cells, move int) result { return result{zone: zone, move: move, sure: true} }

// succeeds is the result in which a side is sure to complete a row.
func succeeds(who role, move int) result {
	if who == attacker {
		return won(move)
	}
	return held(everywhere, move)
}

// search answers for a node. Once the meter has stopped, its results mean nothing.
func (d *duel) search(n node) result {
	if d.meter.tick() {
		return result{}
	}
	ours, theirs := n.rows[n.turn].threats(), n.rows[n.turn^1].threats()
	switch {
	case ours.wins != 0:
		return succeeds(n.turn, ours.wins.first())
	case theirs.wins.count() > 1:
		return succeeds(n.turn^1, theirs.wins.first())
	case theirs.wins != 0:
		r := d.after(&n, theirs.wins.first())
		if n.turn == attacker {
			r.zone = everywhere
		}
		return r
	case ours.forks != 0:
		return succeeds(n.turn, ours.forks.first())
	}

	s := &d.surveys[n.ply]
	paired := s.dropTwins(&n)
	r := held(0, paired.first())
	if len(n.rows[attacker]) > 0 {
		var found bool
		k, before := keyOf(&n), d.meter.nodes
		if r, found = d.table.probe(k, d.number); !found {
			r = d.judge(&n, s, ours, theirs)
			if !d.meter.stopped {
				d.table.store(k, d.number, r, d.meter.nodes-before)
			}
		}
	}
	r.zone |= paired
	return r
}

// dropTwins surveys the attacker's rows. If the defender has no threats to parry, a stone on one of two
// twins is answered on the other and changes nothing else, so their rows are dropped.
func (s *survey) dropTwins(n *node) (paired cells) {
	for {
		s.reset()
		s.add(n.rows[attacker], &chances)
		if len(n.rows[defender]) > 0 {
			return paired
		}
		twins := s.twins()
		if twins == 0 {
			return paired
		}
		paired, n.rows[attacker] = paired|twins, n.rows[attacker].appendAvoiding(n.rows[attacker][:0], twins)
	}
}

// judge answers for a node in which nothing is forced.
func (d *duel) judge(n *node, s *survey, ours, theirs threats) result {
	if attack := n.rows[attacker]; n.turn == attacker {
		if paired, found := attack.pairing(); found {
			return held(paired, 0)
		}
		if s.tooLight() {
			return held(s.live, 0)
		}
		if len(n.rows[defender]) == 0 {
			if part := attack.component(); part != s.live {
				return d.split(n, part)
			}
		}
	}
	s.reset()
	s.add(n.rows[attacker], &d.weights[attacker])
	s.add(n.rows[defender], &d.weights[defender])
	moves := s.undominated()
	if theirs.forks != 0 {
		moves &= n.rows[n.turn^1].spoilers(theirs.forks) | ours.forces
	}
	if n.turn == defender {
		return d.defend(n, s, moves)
	}
	r := d.attack(n, s, moves)
	if theirs.forks != 0 {
		r.zone = everywhere
	}
	return r
}

// split judges unconnected rows apart: the defender can answer each stone in the part where it fell.
func (d *duel) split(n *node, part cells) result {
	whole := held(0, 0)
	for _, other := range [2]cells{^part, part} {
		top := len(d.arena)
		d.arena = n.rows[attacker].appendAvoiding(d.arena, other)
		r := d.search(node{rows: [2]rows{attacker: d.arena[top:]}, ply: n.ply + 1})
		d.arena = d.arena[:top]
		if r.wins {
			return r
		}
		whole.zone, whole.sure = whole.zone|r.zone, whole.sure && r.sure
	}
	return whole
}

// attack tries moves until one wins. A defence that meets one move also meets every move outside its zone.
func (d *duel) attack(n *node, s *survey, moves cells) result {
	all, unmet := held(0, 0), s.live
	for tried := 0; moves&unmet != 0; tried++ {
		if tried == d.widths[attacker] {
			return result{zone: everywhere}
		}
		move := s.heaviest(moves & unmet)
		r := d.after(n, move)
		if r.wins || d.meter.stopped {
			return r
		}
		all.zone, all.sure = all.zone|r.zone, all.sure && r.sure
		unmet &= r.zone &^ d.images(n, move)
		if n.symmetries != 0 {
			all.zone = everywhere // a gift to the attacker would break the symmetry
		}
	}
	// What is left was outdone by other cells, which must stay empty for that to hold.
	for ; unmet != 0; unmet &= unmet - 1 {
		all.zone |= s.always[unmet.first()] & moves
	}
	return all
}

// defend tries moves until one holds.
func (d *duel) defend(n *node, s *survey, moves cells) result {
	all := won(s.heaviest(s.live))
	for tried := 0; moves != 0; tried++ {
		if tried == d.widths[defender] {
			return result{wins: true}
		}
		move := s.heaviest(moves)
		r := d.after(n, move)
		if !r.wins || d.meter.stopped {
			return r
		}
		all.sure, moves = all.sure && r.sure, moves&^d.images(n, move)
	}
	return all
}

// images returns a move with those that symmetry makes equal to it.
func (d *duel) images(n *node, move int) cells {
	images := cells(1) << move
	for rest := cells(n.symmetries); rest != 0; rest &= rest - 1 {
		images |= 1 << d.mirrors[rest.first()][move]
	}
	return images
}

func (d *duel) after(n *node, move int) result {
	cell, top := cells(1)<<move, len(d.arena)
	child := node{turn: n.turn ^ 1, ply: n.ply + 1}
	for rest := cells(n.symmetries); rest != 0; rest &= rest - 1 {
		if int(d.mirrors[rest.first()][move]) == move {
			child.symmetries |= uint8(rest & -rest)
		}
	}
	d.arena = n.rows[n.turn].appendAfterTaking(d.arena, cell)
	middle := len(d.arena)
	d.arena = n.rows[n.turn^1].appendAvoiding(d.arena, cell)
	child.rows[n.turn], child.rows[n.turn^1] = d.arena[top:middle], d.arena[middle:]
	r := d.search(child)
	d.arena, r.move = d.arena[:top], move
	if n.turn == defender {
		r.zone |= cell
	}
	return r
}
