package cli

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/mnk/gomocup"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
)

// withLobby opens the data folder and the engines for a piece of work.
func withLobby(use func(lobby *play.Lobby) error) error {
	lobby := play.NewLobby(library.Home(), registry.Catalogue(), runtime.NumCPU())
	reserveThreads(lobby.Threads())
	err := use(lobby)
	return errors.Join(err, lobby.Close())
}

type playFlags struct {
	play.Options
	clock string
}

func (f *playFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.Level, "level", 0, "the computer's level, from 1 to 10 (default: a gentle one)")
	flags.StringVar(&f.Side, "side", "first", "the sides that people play: first, second, random, both or none")
	flags.StringVar(&f.clock, "clock", "none", "minutes for each side, plus seconds a move, such as 5+3")
	flags.Uint64Var(&f.Seed, "seed", 0, "repeats the computer's choices below level 10 (default: a new game each time)")
	flags.StringVar(&f.Name, "name", "", "your name, for the saved game")
	_ = cmd.RegisterFlagCompletionFunc("side", cobra.FixedCompletions(game.SideChoices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// settle checks the flags, and fills in what they leave open.
func (f *playFlags) settle(cmd *cobra.Command) (err error) {
	if !cmd.Flags().Changed("seed") {
		f.Seed = rand.Uint64()
	}
	f.Control, err = record.ParseControl(f.clock)
	if err = errors.Join(err, game.CheckSide(f.Side), play.CheckName(f.Name)); err != nil {
		return misuse{err}
	}
	if cmd.Flags().Changed("level") {
		return inRange("--level", f.Level, game.MinLevel, game.MaxLevel)
	}
	return nil
}

func (a *app) menuCommand() *cobra.Command {
	var f playFlags
	var version bool
	cmd := &cobra.Command{
		Use:   "plywood",
		Short: "Play chess, tic-tac-toe and gomoku against the computer",
		Long: "Play chess, tic-tac-toe and gomoku against the computer.\nWith no command, Plywood opens its menu.\n\n" +
			"Every move is saved, in your data folder or in the one that PLYWOOD_HOME names.",
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if version {
				return a.printVersion()
			}
			if err := f.settle(cmd); err != nil {
				return err
			}
			// GUIs start an engine with no arguments, and expect nothing before their first command is answered.
			if !a.typing {
				if word := a.peekFirstWord(); word == "uci" {
					return a.speakUCI(cmd.Context())
				} else if gomocup.IsCommand(word) {
					return gomocup.Run(cmd.Context(), defaultGomocupOptions(), a.in, a.out)
				}
			}
			return withLobby(func(lobby *play.Lobby) error {
				browser := browserOnDemand{lobby: lobby}
				err := a.frontEnd(lobby).Menu(cmd.Context(), f.Options, browser.open)
				return errors.Join(err, browser.close())
			})
		}),
	}
	f.addTo(cmd)
	cmd.Flags().BoolVarP(&version, "version", "v", false, "print the version, the chess network and the kernels in use")
	return cmd
}

// playSession plays the game that begin starts or opens.
func (a *app) playSession(ctx context.Context, begin func(*play.Lobby, play.Manner) (*play.Session, error)) error {
	return withLobby(func(lobby *play.Lobby) error {
		front := a.frontEnd(lobby)
		session, err := begin(lobby, front.Manner())
		if err != nil {
			return err
		}
		return front.Play(ctx, session)
	})
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	var position positionFlags
	cmd := &cobra.Command{
		Use:     "play GAME",
		Short:   "Play one game",
		Long:    "Play one game.\nGAME is " + registry.Names + ".",
		Example: "  plywood play chess --level 5 --side second --clock 5+3\n  plywood play tictactoe --side both",
		Args:    gameArgument,

		ValidArgsFunction: completeGame,
		RunE: work(func(cmd *cobra.Command, args []string) (err error) {
			if f.Game, err = findGame(args[0]); err != nil {
				return err
			}
			if err := f.settle(cmd); err != nil {
				return err
			}
			return a.playSession(cmd.Context(), func(lobby *play.Lobby, manner play.Manner) (*play.Session, error) {
				f.Setup, f.Moves, f.Manner = position.setup, position.moves, manner
				return lobby.New(f.Options)
			})
		}),
	}
	f.addTo(cmd)
	position.addTo(cmd)
	return cmd
}

func (a *app) resumeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "resume [ID]",
		Short: "Go on with an unfinished game, the latest by default",
		Args:  cobra.MaximumNArgs(1),
		RunE: work(func(cmd *cobra.Command, ids []string) error {
			return a.playSession(cmd.Context(), func(lobby *play.Lobby, manner play.Manner) (*play.Session, error) {
				if len(ids) > 0 {
					return lobby.Open(ids[0], manner)
				}
				games, problems := lobby.Store.List()
				a.report(problems...)
				games = play.Unfinished(games)
				if len(games) == 0 {
					return nil, errors.New("there is no unfinished game that was played here; start one with: plywood play chess")
				}
				return lobby.Open(games[0].ID, manner)
			})
		}),
	}
}

func (a *app) drillCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drill",
		Short: "Practise the mistakes that reviews have found in your games",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			return withLobby(func(lobby *play.Lobby) error { return a.frontEnd(lobby).Drill(cmd.Context()) })
		}),
	}
}
