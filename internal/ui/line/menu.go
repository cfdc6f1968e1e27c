package line

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/typed"
)

// Menu offers games until the person quits or the input ends. The options hold for each game.
func (c *Console) Menu(ctx context.Context, catalogue game.Catalogue, options play.Options) error {
	seeds := rand.New(rand.NewPCG(options.Seed, 1))
	for {
		c.say("Plywood")
		for i, g := range catalogue.Menu {
			c.say("  %d  %s", i+1, g.About().Title)
		}
		c.say("  0  Quit\nOr first set: level 1 to 10; side first, second, both or none.")
		var err error
		if options.Game, err = c.chooseGame(catalogue, &options); options.Game != nil {
			err = c.play(ctx, options)
		}
		if err != nil || options.Game == nil {
			return unlessEndOfInput(err)
		}
		options.Seed = seeds.Uint64()
		c.say("")
	}
}

// chooseGame returns nil when the person quits. Settings typed on the way go into the options.
func (c *Console) chooseGame(catalogue game.Catalogue, options *play.Options) (game.Game, error) {
	for {
		text, err := c.ask("Your choice: ")
		word, argument := splitWord(text)
		number, _ := strconv.Atoi(text)
		switch {
		case err != nil || argument == "" && slices.Contains([]string{"0", "quit", "q", "exit"}, word):
			return nil, err
		case number >= 1 && number <= len(catalogue.Menu):
			return catalogue.Menu[number-1], nil
		case word == "level":
			if level, ok := c.readLevel(argument); ok {
				options.Level = level
				c.say("The next game is at level %d.", level)
			}
		case word == "side":
			if c.succeeded(play.CheckSide(argument)) {
				options.Side = argument
				c.say("The side for the next game is %s.", argument)
			}
		default:
			if g, err := catalogue.Lookup(text); g != nil {
				return g, nil
			} else if !c.succeeded(err) {
				continue
			}
			if text != "" && word != "help" && word != "?" {
				c.print(typed.Quote(text) + " is not on the menu. ")
			}
			c.say("Type a number from 0 to %d, or a game's name, such as mnk:5,5,4.", len(catalogue.Menu))
		}
	}
}
