package library

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
)

// Summary is a saved game in a list.
type Summary struct {
	ID    string
	Saved time.Time // when its file was last written
	pgn.Header

	Moves               int // as the game's players count them
	Date                Date
	Source              Source
	Event, Opening, ECO string
	Reviewed            bool
	Accuracy            [2]float64 // by colour, once it is reviewed
}

func summaryOf(id string, tree game.Tree, saved time.Time) Summary {
	tree.Imported = isImported(id)
	s := Summary{ID: id, Saved: saved, Moves: tree.Moves(), Date: DateOf(tree), Source: SourceOf(tree), Event: tagText(tree.Tags, "Event")}
	s.Header = pgn.Header{
		Game: tree.Game, Settings: tree.Settings, People: tree.People(), SetUp: tree.Own && tree.IsSetUp(),
		Players: tree.Players(), Plies: tree.Plies(), Result: tree.Outcome().Result, HasUndone: len(tree.Undone()) > 0,
	}
	s.Opening, s.ECO = cmp.Or(tree.Opening(), tagText(tree.Tags, "Opening")), cmp.Or(tagText(tree.Tags, "ECO"), tree.OpeningCode())
	return s
}

// Score returns the person's first result against the computer, even if it was taken back. It is Unknown if the game does not count.
func (s Summary) Score() game.Value {
	switch person, solo := s.People.Only(); {
	case !s.Own || s.SetUp || s.Scored.Void || s.Source == Analysis:
		return game.Unknown
	case s.Scored.Result != game.Unknown || !solo || s.Plies == 0:
		return s.Scored.Result
	default:
		return s.Result.For(person)
	}
}

// Ended returns when the game got its Score.
func (s Summary) Ended() time.Time { return cmp.Or(s.Scored.At, s.Saved) }

// storedSummary is a Summary in the index.
type storedSummary struct {
	Game                string
	Saved               int64
	Settings            game.Settings `json:",omitzero"`
	People              game.Colors   `json:",omitzero"`
	SetUp, HasUndone    bool          `json:",omitzero"`
	Players             [2]string
	Plies, Moves        int
	Result              game.Result
	Date                Date `json:",omitzero"`
	Source              Source
	Event, Opening, ECO string     `json:",omitzero"`
	Reviewed            bool       `json:",omitzero"`
	Accuracy            [2]float64 `json:",omitzero"`
}

func storedSummaryOf(s Summary) storedSummary {
	if !s.Own {
		s.Settings = game.Settings{}
	}
	return storedSummary{
		s.Game.About().ID, s.Saved.UnixNano(), s.Settings, s.People, s.SetUp, s.HasUndone, s.Players, s.Plies, s.Moves, s.Result,
		s.Date, s.Source, s.Event, s.Opening, s.ECO, s.Reviewed, s.Accuracy,
	}
}

// summaryAt returns the game with a number in the index, if it is still there.
func (l *Library) summaryAt(db *index.DB, number int) (_ Summary, found bool, err error) {
	id, data, err := db.Summary(number)
	if err != nil || data == nil {
		return Summary{}, false, err
	}
	var s storedSummary
	if err := json.Unmarshal(data, &s); err != nil {
		return Summary{}, false, err
	}
	s.Settings.Imported = isImported(id)
	g, err := l.registry.Find(s.Game)
	header := pgn.Header{Game: g, Settings: s.Settings, People: s.People, SetUp: s.SetUp, Players: s.Players, Plies: s.Plies, Result: s.Result, HasUndone: s.HasUndone}
	return Summary{id, time.Unix(0, s.Saved), header, s.Moves, s.Date, s.Source, s.Event, s.Opening, s.ECO, s.Reviewed, s.Accuracy}, err == nil, err
}
