package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

type reviewJSON struct {
	Game          int                `json:"game"`
	Accuracy      map[string]float64 `json:"accuracy"`
	Moves         []judgedJSON       `json:"moves"`
	TurningPoints []int              `json:"turning_points"`
}

type judgedJSON struct {
	Ply       int         `json:"ply"`
	Move      game.Move   `json:"move"`
	Best      game.Move   `json:"best"`
	Judgement string      `json:"judgement"`
	Chance    float64     `json:"chance"`
	Drop      float64     `json:"drop"`
	Why       string      `json:"why,omitempty"`
	Line      []game.Move `json:"line,omitempty"`
	Motifs    []string    `json:"motifs,omitempty"`
}

type reviewFlags struct {
	fileFlags
	asJSON, asPGN bool
	side, name    string
}

func (a *app) reviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:     "review FILE|ID",
		Short:   "Judge and explain every move of a game",
		Long:    "Judge and explain every move of a saved game, or of each game in a file.\nYour mistakes are kept for: plywood drill",
		Example: "  plywood review games.pgn --name Carlsen\n  plywood review games.pgn --pgn > annotated.pgn",
		Args:    oneArgument("a file, or a game's ID from: plywood games list"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if f.side != "" && game.SeatsFor(f.side).String() != f.side {
				return misusef("--side must be first, second, both or none, not %s", usertext.Quote(f.side))
			}
			if f.asJSON && f.asPGN {
				return misusef("give --json or --pgn, not both")
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return withLobby(func(lobby *play.Lobby) error {
				review := func(number int, r *record.Record) error { return a.review(ctx, lobby, &f, number, r) }
				if isFile(args[0]) {
					return a.eachGame(args[0], f.fileFlags, review)
				}
				r, _, err := lobby.Store.Load(args[0])
				if errors.Is(err, library.ErrNoSuchGame) {
					return fmt.Errorf("%w, and no such file", err)
				} else if err != nil {
					return err
				}
				return review(1, r)
			})
		}),
	}
	f.addTo(cmd)
	addJSONFlag(cmd, &f.asJSON)
	cmd.Flags().BoolVar(&f.asPGN, "pgn", false, "print the games with the review's notes, for other programs")
	cmd.Flags().StringVar(&f.side, "side", "", "whose mistakes to keep for practice: first, second, both or none (default: yours, or both if that is not known)")
	cmd.Flags().StringVar(&f.name, "name", "", "your name in the file's tags, to keep only your own mistakes")
	return cmd
}

func (a *app) review(ctx context.Context, lobby *play.Lobby, f *reviewFlags, number int, r *record.Record) error {
	progress, erase := a.progressLine(fmt.Sprintf("Reviewing game %d", number))
	review, err := lobby.Coach.Review(ctx, r, progress)
	erase()
	if ctx.Err() != nil {
		return errors.New("the review was cancelled")
	} else if err != nil {
		return err
	}
	switch {
	case f.asJSON:
		err = a.printJSON(describeReview(number, review))
	case f.asPGN:
		err = a.printf("%s", review.Annotated())
	default:
		err = a.printf("Game %d. %s\n", number, line.Report(review))
	}
	learners := play.Learners(r, f.name)
	if f.side != "" {
		learners = game.SeatsFor(f.side)
	} else if players := r.Players(); f.name != "" && !slices.Contains(players[:], f.name) {
		a.logf("Neither player of game %d is %s, so nothing is kept for practice.\n", number, usertext.Quote(f.name))
		learners = game.Seats{}
	}
	if kept := words.Kept(lobby.KeepDrills(review, learners)); kept != "" {
		a.logf("%s\n", kept)
	}
	return err
}

// progressLine shows a share on one line of a terminal that can be written over.
func (a *app) progressLine(title string) (progress func(share float64), erase func()) {
	if !a.watching || a.plain {
		return nil, func() {}
	}
	return func(share float64) { a.logf("\r%s: %2.0f%%", title, 100*share) }, func() { a.logf("\r%*s\r", len(title)+6, "") }
}

func describeReview(number int, r *coach.Review) reviewJSON {
	rounded := func(x float64) float64 { return math.Round(10*x) / 10 }
	described := reviewJSON{number, map[string]float64{}, []judgedJSON{}, []int{}}
	for side, accuracy := range r.Accuracy {
		described.Accuracy[game.Side(side).String()] = rounded(accuracy)
	}
	for ply, m := range r.Moves {
		described.Moves = append(described.Moves, judgedJSON{
			ply + 1, r.Turns[ply].Move, m.Best.Move, m.Judgement.String(), rounded(r.Chances[ply+1]), rounded(m.Drop), m.Lesson.Sentence, m.Lesson.Line, m.Lesson.Motifs,
		})
	}
	for _, ply := range r.TurningPoints() {
		described.TurningPoints = append(described.TurningPoints, ply+1)
	}
	return described
}
