package train

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

const (
	maxScore = 2500 // beyond it the teacher's scores say only "won"
	// heldOutEvery-th game is for validation. The positions of one game are too alike to be split.
	heldOutEvery = 100
)

// sample is a position in 32 bytes, with its labels for the side to move.
type sample struct {
	occupied chess.Bitboard
	pieces   [16]uint8 // four bits for each occupied square
	score    int16
	result   uint8           // in half points
	kings    [2]chess.Square // the mover's, then the other
	turn     chess.Color
}

func newSample(p *chess.Position, score int16, result shard.Result) sample {
	us := p.Turn()
	s := sample{occupied: p.Occupied(), score: score, result: uint8(result), turn: us, kings: [2]chess.Square{p.King(us), p.King(us.Other())}}
	if us == chess.Black {
		s.result = 2 - s.result
	}
	for i, b := 0, s.occupied; b != 0; i, b = i+1, b.Rest() {
		s.pieces[i/2] |= uint8(p.At(b.First())) << (i % 2 * 4)
	}
	return s
}

// inputLists has room for 32 pieces and the bias, for each side.
type inputLists [2][33]uint16

// inputs lists the network's inputs for the mover and for the other side, and returns how many each has.
func (s *sample) inputs(lists *inputLists) (count int) {
	ours, theirs := nnue.ViewOf(s.turn, s.kings[0]), nnue.ViewOf(s.turn.Other(), s.kings[1])
	for b := s.occupied; b != 0; b = b.Rest() {
		piece := chess.Piece(s.pieces[count>>1&15] >> (count & 1 * 4) & 15)
		lists[0][count&31], lists[1][count&31] = ours.Input(piece, b.First()), theirs.Input(piece, b.First())
		count++
	}
	return count
}

// Data is the positions to learn from, and those held out to check the learning.
type Data struct {
	training, validation []sample
	games                int
}

func (d *Data) String() string {
	return fmt.Sprintf("%d games: %d positions for training, %d for validation", d.games, len(d.training), len(d.validation))
}

// Load reads every shard in a folder. A damaged one is reported to warn, and used up to the damage.
func Load(folder string, warn func(error)) (*Data, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	data := new(Data)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), shard.Extension) {
			continue
		}
		file, err := os.Open(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		if err := errors.Join(shard.Read(file, data.add), file.Close()); err != nil {
			warn(fmt.Errorf("%s: %w", file.Name(), err))
		}
	}
	if len(data.training) == 0 || len(data.validation) == 0 {
		return nil, fmt.Errorf("%s has too few games (%d) in files named *%s: lab datagen makes them", folder, data.games, shard.Extension)
	}
	return data, nil
}

// add keeps a game's quiet positions. The search never trusts the network in the middle of a fight.
func (d *Data) add(game *shard.Game) {
	set := &d.training
	if d.games%heldOutEvery == 0 {
		set = &d.validation
	}
	d.games++
	var next chess.Position
	for p, plies := game.Start, game.Plies; len(plies) > 0; p, plies = next, plies[1:] {
		ply := plies[0]
		if !p.InCheck() && !ply.Move.IsNoisy() && ply.Score != shard.Unscored && max(ply.Score, -ply.Score) <= maxScore {
			*set = append(*set, newSample(&p, ply.Score, game.Result))
		}
		p.PlayUnchecked(ply.Move, &next)
	}
}
