package pgn

import (
	"slices"
	"strconv"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// Extension is that of a game's files: PGN's own only where chess programs can read them.
func Extension(g game.Game) string {
	if len(g.About().PGNVariants) > 0 {
		return ".pgn"
	}
	return ".txt"
}

// Encode returns a game's file, in the earliest format that holds all of it.
func Encode(tree game.Tree) []byte { return textOf(tree).layOut(false) }

// EncodeWithFingerprint is Encode and Text.Fingerprint at once. A file that is not small has to be read to know that it keeps the limits.
func EncodeWithFingerprint(tree game.Tree) (file []byte, fingerprint string, small bool) {
	text := textOf(tree)
	file = text.layOut(false)
	small = len(file) < MaxMoves && len(text.Tags) <= MaxTags && text.CheckLimits() == nil
	return file, text.Fingerprint(), small
}

// Export returns a game for other programs: without undone moves, and with its comments wrapped as PGN's export form asks.
func Export(tree game.Tree) []byte { return textOf(tree.WithoutUndone()).layOut(true) }

func textOf(tree game.Tree) *Text {
	root, e := tree.Node(0), encoder{notation: tree.Game, ownClock: tree.TimeControl.Timed()}
	text := &Text{Result: tree.Outcome().Result.Notation(), Closed: true}
	text.Items = e.moves(e.notes(make([]Item, 0, 2*tree.Plies()+1), root), root.Position, root.Children)
	text.Undone = e.moves(nil, tree.Position(), tree.Undone())
	text.setTags(TagsOf(tree))
	text.setTags(text.plainTags().With(tagCheck, text.checksum()))
	return text
}

type encoder struct {
	notation game.Notation
	ownClock bool // the readings are Plywood's own, and so to the millisecond
}

// moves appends a main move with its variations, and all that follows them.
func (e encoder) moves(items []Item, before game.Position, children []*game.Node) []Item {
	for ; len(children) > 0; before, children = children[0].Position, children[0].Children {
		main := children[0]
		items = appendComments(items, main.StartingComments)
		move := Item{Kind: Move, Text: main.Label, Color: before.Turn().Color}
		if !game.TaskAt(before).PlacesNothing() {
			move.Number = e.notation.MoveNumber(before)
		}
		items = append(items, move)
		items = e.notes(items, main)
		for _, variation := range children[1:] {
			items = e.moves(append(items, Item{Kind: Open, Text: "("}), before, []*game.Node{variation})
			items = append(items, Item{Kind: Close, Text: ")"})
		}
	}
	return items
}

func (e encoder) notes(items []Item, n *game.Node) []Item {
	for _, nag := range n.NAGs {
		items = append(items, Item{Kind: NAG, Text: string(nag)})
	}
	if n.Clock != nil && len(n.Comments)+len(n.Shapes) == 0 { // as after every move of a site's game
		return append(items, Item{Kind: Comment, Text: formatClock(*n.Clock, e.ownClock)})
	}
	return appendComments(items, commentsOf(n, e.ownClock))
}

func appendComments(items []Item, comments []string) []Item {
	for _, comment := range comments {
		items = append(items, Item{Kind: Comment, Text: comment})
	}
	return items
}

// TagsOf returns all the tags of a game's file but the checksum.
func TagsOf(tree game.Tree) game.Tags {
	about, colorTags, setupTag := tree.Game.About(), [2]string{"White", "Black"}, "FEN"
	if len(about.PGNVariants) == 0 {
		colorTags, setupTag = [2]string{"First", "Second"}, "Position"
	}
	// The Seven Tag Roster comes first, in this order.
	var tags game.Tags
	for _, name := range []string{"Event", "Site", "Date", "Round", colorTags[0], colorTags[1], "Result"} {
		tags = append(tags, game.Tag{Name: name, Value: "?"})
	}
	tags = tags.With("Date", "????.??.??")
	if tree.Own {
		tags = withSettings(tags, tree, colorTags)
	}
	tags = overlaid(tags, tree.Tags).With("Result", tree.Outcome().Result.Notation())
	if len(about.PGNVariants) > 0 && about.PGNVariants[0] != "Standard" {
		tags = tags.With("Variant", about.PGNVariants[0])
	}
	// Other programs want a FEN with every game whose start is random.
	if tree.IsSetUp() || about.RandomStart || tags.Index("FEN") >= 0 || tags.Index("Position") >= 0 {
		tags = tags.With("SetUp", "1").With(setupTag, tree.Game.Setup(tree.After(0)))
	}
	version := 1
	if len(tree.Undone()) > 0 || historyTags(tree.Settings) != nil {
		version = historyVersion
	}
	if rule := tree.OpeningRule(); rule != "" {
		tags, version = tags.With(TagOpeningRule, rule), openingVersion
	}
	return tags.With(tagFormat, strconv.Itoa(version)).With(tagGame, about.ID)
}

// overlaid gives each default the value of the first tag with its name, and adds the other tags.
func overlaid(defaults, tags game.Tags) game.Tags {
	all := slices.Clone(defaults)
	for i, tag := range tags {
		if at := defaults.Index(tag.Name); at >= 0 && tags.Index(tag.Name) == i {
			all[at].Value = tag.Value
		} else if at == 0 { // the first tag, written again, would start another game
			all[at].Value += " / " + tag.Value
		} else {
			all = append(all, tag)
		}
	}
	return all
}

func withSettings(tags game.Tags, tree game.Tree, colorTags [2]string) game.Tags {
	set := func(name, value string) { tags = tags.With(name, value) }
	set("Event", "Plywood game")
	set("Date", tree.Began.Format("2006.01.02"))
	set("Round", "-")
	for color, name := range tree.Players() {
		set(colorTags[color], name)
	}
	set(tagTimeControl, "-")
	if control := tree.TimeControl; control.Timed() {
		set(tagTimeControl, game.FormatSeconds(control.Base)+"+"+game.FormatSeconds(control.Increment))
		set(tagSpent, game.FormatSeconds(tree.Spent))
	}
	if tree.OffBoard.Ending == game.OutOfTime {
		set(TagTermination, "time forfeit")
	}
	if tree.OffBoard.Over() {
		set(tagEnding, string(tree.OffBoard.Ending))
	}
	set(tagSide, tree.People().String())
	set(tagLevel, strconv.Itoa(tree.Level))
	if tree.Rating != 0 {
		set(tagRating, strconv.Itoa(tree.Rating))
	}
	if tree.Rated {
		set(tagRated, "1")
	}
	if tree.Sparring != "" {
		set(tagSparring, string(tree.Sparring))
	}
	set(tagSeed, strconv.FormatUint(tree.Seed, 10))
	set(tagBegan, tree.Began.Format(time.RFC3339))
	if tree.Name != "" {
		set(tagName, tree.Name)
	}
	return append(tags, historyTags(tree.Settings)...)
}
