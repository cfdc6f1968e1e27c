package line

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

const gamesOnAPage = 20

// savedGames is the conversation about the list of games.
type savedGames struct {
	*Console
	shown   app.Listing
	deleted []library.Summary // for undo, the latest last
}

// errLeftList says that the person is done with the list.
var errLeftList = errors.New("left the list") // Not translated, as it is never shown.

func (c *Console) savedGames(ctx context.Context) error {
	s, problems := &savedGames{Console: c}, c.app.Library.Problems()
	c.warnOf(problems)
	var err error
	if s.shown, err = c.app.List(app.Search{}, 0, gamesOnAPage); err != nil || s.shown.Total+s.shown.InBin == 0 {
		if len(problems) == 0 && c.succeeded(err) {
			c.say("%s\n%s", c.words.Listing(s.shown), c.words.Text("listing.import_hint", nil))
		}
		return nil
	}
	s.printPage()
	c.sayText("listing.hint", nil)
	for {
		prompt := c.words.Text("line.saved_prompt", nil)
		if s.shown.Filter.Binned {
			prompt = c.words.Text("line.bin_prompt", nil)
		}
		line := c.askUntil(prompt, nil)
		err := line.err
		if err == nil {
			err = s.obey(ctx, line)
		}
		if errors.Is(err, errLeftList) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// show keeps the list as it is if the search is refused.
func (s *savedGames) show(search app.Search, offset int) {
	if listing, err := s.app.List(search, offset, gamesOnAPage); s.succeeded(err) {
		s.shown = listing
		s.printPage()
	}
}

func (s *savedGames) printPage() {
	for i, g := range s.shown.Games {
		players, progress := s.words.SummaryFor(s.shown.Person, g)
		s.say("%3d  %s", s.shown.Offset+i+1, s.words.Labelled(s.words.List("comma", []string{s.words.Title(g.Game.About()), players}), progress))
		if details := s.words.ListedDetails(s.shown.Person, g); details != "" {
			s.say("     %s", details)
		}
	}
	if s.shown.Search.Narrows() {
		s.sayText("listing.search", s.words.Search(s.shown.Search))
	}
	s.say("%s", s.words.Listing(s.shown))
	s.sayIfAny(s.words.ReviewProgress(s.app.BackgroundReview()))
}

func (s *savedGames) obey(ctx context.Context, line input) error {
	text := line.text
	word, argument := app.SplitCommand(line.asTyped)
	search, offset := s.shown.Search, s.shown.Offset
	switch _, notANumber := strconv.Atoi(text); {
	case (text == "" || text == "0") && s.shown.Filter.Binned:
		s.show(app.Search{}, 0)
	case text == "" || text == "0" || slices.Contains([]string{"quit", "q", "menu"}, word):
		return errLeftList
	case word == "exit":
		return io.EOF
	case s.shown.Filter.Binned && notANumber == nil:
		return s.withGame(text, s.restore)
	case notANumber == nil:
		return s.withGame(text, func(g library.Summary) error { return s.open(ctx, g) })
	case word == "restore" && s.shown.Filter.Binned:
		return s.withGame(argument, s.restore)
	case word == "delete" && !s.shown.Filter.Binned:
		return s.withGame(argument, s.delete)
	case (word == "analyse" || word == "analyze") && !s.shown.Filter.Binned:
		return s.withGame(argument, func(g library.Summary) error { return s.analyse(ctx, g) })
	case word == "undo" && len(s.deleted) > 0:
		return s.restore(s.deleted[len(s.deleted)-1])
	case word == "bin":
		s.show(app.Search{Bin: app.Yes}, 0)
	case word == "next" || word == "more" || word == "n":
		s.show(search, offset+gamesOnAPage)
	case word == "previous" || word == "p":
		s.show(search, offset-gamesOnAPage)
	case word == "list":
		s.show(search, offset)
	case word == "all" || word == "clear":
		s.show(app.Search{Bin: search.Bin}, 0)
	case word == "import":
		s.importFile(ctx, argument)
		s.show(app.Search{}, 0)
	case word == "review" && argument == "all" && !s.shown.Filter.Binned:
		s.reviewInBackground(s.shown.Filter)
	case word == "stop":
		if s.succeeded(s.app.StopBackgroundReview()) {
			s.sayText("listing.reviews_stopped", nil)
		}
	case narrow(&search, word, argument):
		s.show(search, 0)
	default:
		s.sayText("listing.help", nil)
	}
	return nil
}

// narrow reports whether the word names a filter. Without an argument, it takes that filter away.
func narrow(search *app.Search, word, argument string) bool {
	switch word {
	case "search", "find":
		word = "text"
	case "colour":
		word = "color"
	case "mine":
		argument = ""
		if search.Mine == "" {
			argument = app.Yes
		}
	}
	if !slices.Contains(app.SearchFields, word) {
		return false
	}
	*search.Field(word) = argument
	return true
}

func (s *savedGames) withGame(number string, act func(library.Summary) error) error {
	at, _ := strconv.Atoi(usertext.Plain(number))
	switch at -= s.shown.Offset + 1; {
	case at >= 0 && at < len(s.shown.Games):
		return act(s.shown.Games[at])
	case len(s.shown.Games) == 0:
		s.say("%s", s.words.Listing(s.shown))
	default:
		s.sayText("line.number_how", args{"Least": s.shown.Offset + 1, "Most": s.shown.Offset + len(s.shown.Games)})
	}
	return nil
}

// open ends the list, unless the person has searched or paged and would lose their place.
func (s *savedGames) open(ctx context.Context, g library.Summary) error {
	switch {
	case g.Source == library.Analysis:
		return s.analyse(ctx, g)
	case g.Result != game.Unfinished:
		tree, _, err := s.app.Library.Load(g.ID)
		if !s.succeeded(err) {
			return nil
		}
		s.reviewSaved(ctx, g.ID, tree)
	default:
		if play, err := s.app.Resume(g.ID, s.PlayConfig()); !s.succeeded(err) {
			return nil
		} else if err := s.run(ctx, play); err != nil {
			return err
		}
	}
	if !s.shown.Search.Narrows() && s.shown.Offset == 0 {
		return errLeftList
	}
	s.show(s.shown.Search, s.shown.Offset)
	return nil
}

func (s *savedGames) analyse(ctx context.Context, g library.Summary) error {
	err := s.study(ctx, g.ID)
	if err == nil {
		s.show(s.shown.Search, s.shown.Offset)
	}
	return err
}

func (s *savedGames) delete(g library.Summary) error {
	if s.succeeded(s.app.Library.Delete(g.ID)) {
		s.deleted = append(s.deleted, g)
		s.show(s.shown.Search, s.shown.Offset)
		s.say("%s", s.words.Sentences(s.words.Binned(g, false), s.words.Text("listing.undo_hint", nil)))
	}
	return nil
}

func (s *savedGames) restore(g library.Summary) error {
	if s.succeeded(s.app.Library.Restore(g.ID)) {
		s.deleted = slices.DeleteFunc(s.deleted, func(other library.Summary) bool { return other.ID == g.ID })
		s.show(s.shown.Search, s.shown.Offset)
		s.say("%s", s.words.Binned(g, true))
	}
	return nil
}

func (c *Console) reviewInBackground(filter library.Filter) {
	if games, err := c.app.Unreviewed(filter); err == nil && games == 0 {
		c.sayText("listing.all_reviewed", nil)
	} else if c.succeeded(c.app.ReviewInBackground(filter)) {
		c.sayIfAny(c.words.ReviewProgress(c.app.BackgroundReview()))
	}
}
