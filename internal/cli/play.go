package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/chess/uci"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/mnk/gomocup"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// withApp opens the data folder and the engines for a piece of work.
func (c *cli) withApp(use func(a *app.App) error) error {
	return c.withAids(context.Background(), func(aids app.Aids) error {
		a := app.New(library.Home(), registry.Games(), runtime.NumCPU(), aids)
		reserveThreads(a.Threads())
		err := use(a)
		return errors.Join(err, a.Close())
	})
}

type playFlags struct {
	app.Options
	clock string
}

func (f *playFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.Level, "level", 0, "the computer's level, from 1 to 10 (default: a gentle one)")
	flags.IntVar(&f.Rating, "rating", 0, fmt.Sprintf("in place of --level, a chess opponent who plays like a person of this rating, from %d to %d", game.MinRating, game.MaxRating))
	flags.StringVar(&f.Side, "side", "first", "the sides that people play: first, second, random, both or none")
	flags.StringVar(&f.clock, "clock", "none", "minutes for each side, plus seconds a move, such as 5+3")
	flags.Uint64Var(&f.Seed, "seed", 0, "repeats the computer's choices below level 10 (default: a new game each time)")
	addNameFlag(cmd, &f.Name)
	_ = cmd.RegisterFlagCompletionFunc("side", cobra.FixedCompletions(game.SideChoices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func addNameFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "name", "", "who is playing, with their own scores and drills (default: the person chosen last)")
}

// signIn returns the app as the person of a --name flag uses it.
func (c *cli) signIn(a *app.App, name string) *app.App {
	a, err := a.SignIn(name)
	c.speakTo(a)
	if errors.Is(err, refusal.TooManyPeople) { // the game itself says if the data folder cannot be written
		c.report(err)
	}
	return a
}

// settle checks the flags, and fills in what they leave open.
func (f *playFlags) settle(cmd *cobra.Command) (err error) {
	if !cmd.Flags().Changed("seed") {
		f.Seed = rand.Uint64()
	}
	f.TimeControl, err = game.ParseTimeControl(f.clock)
	if err = errors.Join(err, game.CheckSide(f.Side), app.CheckName(f.Name)); err != nil {
		return misuse{err}
	}
	switch given := cmd.Flags().Changed; {
	case given("level") && given("rating"):
		return misuse{refusal.LevelAndRating}
	case given("level"):
		return inRange("--level", f.Level, game.MinLevel, game.MaxLevel)
	case given("rating"):
		f.Strength = game.AtRating(f.Rating)
		if f.Game != nil && !game.HasRatedPlay(f.Game) {
			return misuse{refusal.NoRatedPlay.With(refusal.Facts{"Game": f.Game.About().ID})}
		}
		return inRange("--rating", f.Rating, game.MinRating, game.MaxRating)
	}
	return nil
}

func (c *cli) menuCommand() *cobra.Command {
	var f playFlags
	var version bool
	cmd := &cobra.Command{
		Use:   "plywood",
		Short: "Play chess, tic-tac-toe and gomoku against the computer",
		// Not translated, as no help is.
		Long: "Play chess, tic-tac-toe and gomoku against the computer.\nWith no command, Plywood opens its menu.\n\n" +
			"Every move is saved, in your data folder or in the one that PLYWOOD_HOME names.",
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if version {
				return c.printVersion()
			}
			if err := f.settle(cmd); err != nil {
				return err
			}
			// GUIs start an engine with no arguments, and expect nothing before their first command is answered.
			if !c.inAtTerminal {
				if word := c.peekFirstWord(); uci.Opens(word) {
					return c.speakUCI(cmd.Context())
				} else if gomocup.IsCommand(word) {
					return gomocup.Run(cmd.Context(), defaultGomocupOptions(), c.in, c.out)
				}
			}
			c.speakToChosenPerson()
			return c.withApp(func(a *app.App) error {
				a = c.signIn(a, f.Name)
				if given := cmd.Flags().Changed; c.inAtTerminal {
					f.Preferred = app.Preferred{Level: !given("level") && !given("rating"), Side: !given("side"), Clock: !given("clock")}
				}
				a.ResumeBackgroundReview()
				browser := browserOnDemand{app: a, language: c.language}
				err := c.frontEnd(a).Menu(cmd.Context(), f.Options, browser.open)
				return errors.Join(err, c.closeBrowser(&browser))
			})
		}),
	}
	f.addTo(cmd)
	c.aids.addAll(cmd)
	cmd.Flags().BoolVarP(&version, "version", "v", false, "print the version, the chess network and the kernels in use")
	return cmd
}

// playGame plays the game that begin starts or opens.
func (c *cli) playGame(ctx context.Context, name string, begin func(*app.App, app.PlayConfig) (*app.Play, error)) error {
	return c.withApp(func(a *app.App) error {
		a = c.signIn(a, name)
		front := c.frontEnd(a)
		play, err := begin(a, front.PlayConfig())
		if err != nil {
			return err
		}
		return front.Play(ctx, play)
	})
}

func (c *cli) playCommands() []*cobra.Command {
	return []*cobra.Command{c.playCommand(), c.webCommand(), c.resumeCommand(), c.ratingCommand(), c.peopleCommand()}
}

func (c *cli) playCommand() *cobra.Command {
	var f playFlags
	var position positionFlags
	var sparring bool
	var theme string
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play one game",
		// Not translated, as no help is.
		Long:    "Play one game.\nGAME is " + registry.Names + ".",
		Example: "  plywood play chess --level 5 --side second --clock 5+3\n  plywood play chess --rating 1250\n  plywood play chess --sparring\n  plywood play tictactoe --side both\n  plywood play renju --opening rif",
		Args:    gameArgument,

		ValidArgsFunction: completeGame,
		RunE: work(func(cmd *cobra.Command, args []string) (err error) {
			if f.Game, err = findGame(args[0]); err != nil {
				return err
			}
			if err := f.settle(cmd); err != nil {
				return err
			}
			if f.Setup, err = position.setup(f.Game); err != nil {
				return err
			}
			f.Moves = position.englishMoves(c.scripted(), f.Game, f.Setup)
			if sparring = sparring || theme != ""; sparring {
				f.Sparring = cmp.Or(puzzle.ReadMotif(theme), app.OwnWeaknesses)
			}
			if err := f.Check(); errors.Is(err, refusal.NoSparring) {
				return misuse{err}
			} else if err != nil { // before the name makes a person
				return err
			}
			return c.playGame(cmd.Context(), f.Name, func(a *app.App, config app.PlayConfig) (*app.Play, error) {
				f.PlayConfig = config
				return a.NewGame(f.Options)
			})
		}),
	}
	f.addTo(cmd)
	position.addTo(cmd)
	cmd.Flags().BoolVar(&sparring, "sparring", false, "in chess, the computer plays at your rating and offers the chances that you tend to miss")
	cmd.Flags().StringVar(&theme, "theme", "", "spar, with chances of this motif, such as fork")
	return cmd
}

func (c *cli) resumeCommand() *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:   "resume [ID]",
		Short: "Go on with an unfinished game, your latest by default",
		Args:  cobra.MaximumNArgs(1),
		RunE: work(func(cmd *cobra.Command, ids []string) error {
			if err := app.CheckName(name); err != nil {
				return misuse{err}
			}
			return c.playGame(cmd.Context(), name, func(a *app.App, config app.PlayConfig) (*app.Play, error) {
				if len(ids) > 0 {
					return a.Resume(ids[0], config)
				}
				games, err := a.UnfinishedGames(1)
				if err != nil {
					return nil, err
				}
				c.report(a.Library.Problems()...)
				if len(games) == 0 {
					return nil, noUnfinishedGame(a)
				}
				return a.Resume(games[0].ID, config)
			})
		}),
	}
	addNameFlag(cmd, &name)
	return cmd
}

// noUnfinishedGame points to somebody else's, if there is one.
func noUnfinishedGame(a *app.App) error {
	if others, _ := a.Library.Unfinished(1); len(others) > 0 { // the same query has just worked
		return errOthersUnfinished.With(facts{"ID": usertext.OneLine(others[0].ID)})
	}
	return errNoneUnfinished
}
