// Package playok reads the gomoku of PlayOK, which is written as PGN that does not name its game.
package playok

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

var cell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-zA-Z]\d\d?$`) })

// isChoice reports whether an item is a word of the swap2 opening, which places no stone.
func isChoice(item pgn.Item) bool {
	return item.Kind == pgn.Move && slices.Contains([]string{"black", "white", "--"}, item.Text)
}

// Adapt makes a text that is PlayOK's gomoku say so, and leaves any other as it is. Named, which may be nil, overrules the site's exactly five.
func Adapt(text *pgn.Text, games game.Registry, named game.Game) {
	site := text.Value("Site")
	if len(site) > len("https://www.playok.com/") || !strings.Contains(strings.ToLower(site), "playok") || text.NamesGame() {
		return
	}
	if slices.ContainsFunc(text.Items, func(item pgn.Item) bool {
		return item.Kind == pgn.Move && !isChoice(item) && !cell().MatchString(item.Text)
	}) {
		return
	}
	if named == nil {
		// The site has chess too, and a short game of it may be all pawn moves.
		if _, err := pgn.Decode(text.Clone(), games, games.Default()); err == nil {
			return
		}
		named = games.ByRule("standard")
	}
	if named.About().InARow == 0 {
		return
	}
	text.Game, text.Items = named, slices.DeleteFunc(text.Items, func(item pgn.Item) bool { return isChoice(item) && item.Text == "--" })
	// The site's words are not documented well enough to be replayed as moves, so they stay as remarks.
	for i, item := range text.Items {
		if isChoice(item) {
			text.Items[i].Kind, text.Items[i].Text = pgn.Comment, "Swap2: "+item.Text
		}
	}
	for i, tag := range text.Tags {
		switch tag.Name {
		case "Black", "BlackElo":
			text.Tags[i].Name = strings.Replace(tag.Name, "Black", "First", 1)
		case "White", "WhiteElo":
			text.Tags[i].Name = strings.Replace(tag.Name, "White", "Second", 1)
		}
	}
}
