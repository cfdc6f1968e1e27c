package api

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// StudyPlace says which tree a page shows, and where.
type StudyPlace struct {
	// ID is that of a saved game. Without it, Game and Position start a new analysis.
	ID       string `json:"id,omitempty"`
	Game     string `json:"game,omitempty"`
	Position string `json:"position,omitempty"`
	// Tab is any text that sets the page apart from others, whose edits it does not undo.
	Tab    string      `json:"tab,omitempty"`
	Cursor *app.Cursor `json:"cursor,omitempty"`
	// Panel and Address stand in for a cursor when a page opens. Without an address, the place is the game's end.
	Panel   app.Panel `json:"panel,omitempty"`
	Address string    `json:"address,omitempty"`
	Review  string    `json:"review,omitempty"` // its ID
}

// StudyRequest is an action at a place.
type StudyRequest struct {
	StudyPlace
	app.StudyAction
	Outline string `json:"outline,omitempty"` // the version that the page has
}

// PlayOnRequest starts a game from a place.
type PlayOnRequest struct {
	StudyPlace
	Side   string `json:"side,omitempty"`
	Level  int    `json:"level,omitempty"`
	Rating int    `json:"rating,omitempty"`
}

// Study is the analysis board.
type Study struct {
	Position
	ID     string     `json:"id"` // empty until there is something to save
	Cursor app.Cursor `json:"cursor"`
	// Address is the place as a page's address has it: the plies of the main line, and then the side line's moves.
	Address string `json:"address"`
	// Another says that the action has opened another tree. Remark is what the import of a pasted game had to say.
	Another bool   `json:"another"`
	Remark  string `json:"remark,omitempty"`
	// Outline is set if it is not the one that the request named.
	Outline *Outline   `json:"outline,omitempty"`
	Current int        `json:"current"` // the index in the outline of the last kept move on the board, or -1
	Ply     int        `json:"ply"`
	Plies   int        `json:"plies"`
	Mover   game.Color `json:"mover"` // the side of the player to move
	// Exchanged says that each player here holds the other colour than the outline gives them.
	Exchanged bool `json:"exchanged,omitempty"`
	// AnalysisRoot is what the panel's search is to be run on.
	AnalysisRoot Place    `json:"analysisRoot"`
	Lines        int      `json:"lines"`
	Chance       *float64 `json:"chance,omitempty"` // the first side's, if the rules or the review tell it
	Captures     []Move   `json:"captures"`         // on the way here
	Shapes       []Shape  `json:"shapes"`
	Drawn        bool     `json:"drawn"`            // some shapes are the person's own
	Shown        []string `json:"shown"`            // the moves of a line that the tree does not have
	Numbered     []int    `json:"numbered"`         // the cells of the side line's stones, in the order of play
	Stones       []int    `json:"stones,omitempty"` // as in a State, up to the move on the board
	Found        string   `json:"found,omitempty"`  // by a search for fours or threats that the action asked for
	Move         string   `json:"move"`             // that led here, with its number
	Comment      string   `json:"comment"`
	NAGs         []string `json:"nags"`
	Variations   []string `json:"variations"`
	// Warning says why edits are not being saved. File is then the game for a download.
	Warning string `json:"warning"`
	File    string `json:"file,omitempty"`

	InSideLine bool `json:"inSideLine"`
	Blank      bool `json:"blank"`
	CanColour  bool `json:"canColour"` // the cells, by the solver
	CanAttack  bool `json:"canAttack"` // such a search
	CanPromote bool `json:"canPromote"`
	CanDelete  bool `json:"canDelete"`
	CanUndo    bool `json:"canUndo"`
	CanRedo    bool `json:"canRedo"`

	Reviewed     bool `json:"reviewed"`
	Judged       int  `json:"judged"` // the index in the review's moves of the one to comment on, or -1
	TurningPoint bool `json:"turningPoint"`
	AtFault      bool `json:"atFault"`
	HasFaults    bool `json:"hasFaults"`
}

// Outline is all of a study that does not depend on the place.
type Outline struct {
	Version   string        `json:"version"`
	Moves     []OutlineMove `json:"moves"`
	Comment   string        `json:"comment"` // before the first move
	Result    string        `json:"result"`  // how a game ended
	Players   [2]string     `json:"players"`
	People    game.Colors   `json:"people"`
	Flipped   bool          `json:"flipped"`
	Analysis  bool          `json:"analysis"`
	Resumable bool          `json:"resumable"`
	Extension string        `json:"extension"`
	Symbols   []Symbol      `json:"symbols"`
	Levels    []string      `json:"levels"` // their names, from level 1
	Scopes    []Choice      `json:"scopes"`
	Sides     []Choice      `json:"sides"`
}

// Choice is a value with its words.
type Choice struct {
	Value string `json:"value"`
	Name  string `json:"name"`
}

// Symbol is a NAG on offer.
type Symbol struct {
	NAG    string `json:"nag"`
	Symbol string `json:"symbol"`
	Name   string `json:"name"`
}

// OutlineMove is a game.Entry.
type OutlineMove struct {
	Key       string     `json:"key"`
	Parent    int        `json:"parent"`
	Level     int        `json:"level,omitempty"`
	Opens     bool       `json:"opens,omitempty"`
	Number    int        `json:"number"`
	Ordinal   string     `json:"ordinal,omitempty"` // as in a Frame
	Side      game.Color `json:"side"`
	Label     string     `json:"label"` // with its symbols
	Judgement string     `json:"judgement,omitempty"`
	Comment   string     `json:"comment,omitempty"`
}

// maxListedComment shortens a comment in the outline, in characters. The move's own place has all of it.
const maxListedComment = 300

func listedComment(n *game.Node) string {
	if note := []rune(n.Note()); len(note) > maxListedComment {
		return string(note[:maxListedComment]) + "…"
	}
	return n.Note()
}

func (w Writer) outline(s app.Study, entries game.Outline) Outline {
	tree, at := s.Tree, w.At(s.Tree.Game, s.Tree.After(0))
	o := Outline{
		Comment: listedComment(tree.Node(0)), Players: [2]string{w.Player(tree, game.First), w.Player(tree, game.Second)}, People: tree.People(),
		Flipped: s.Flipped(), Analysis: s.IsAnalysis(), Resumable: tree.Own && s.ID != "", Extension: app.Extension(tree.Game),
		Moves: each(entries, func(e game.Entry) OutlineMove {
			move := OutlineMove{
				Key: e.Key, Parent: e.Parent, Level: e.Level, Opens: e.Opens, Number: tree.Game.MoveNumber(e.Before), Ordinal: i18n.Ordinal(e.Before), Side: e.Before.Turn().Color,
				Label: i18n.Marked(w.Move(e.Label), s.Symbols(e), game.NAG.Symbol), Comment: listedComment(e.Node),
			}
			if judgement := s.Judgement(e); judgement != coach.OK {
				move.Judgement = judgement.String()
			}
			return move
		}),
		Symbols: each(slices.Concat(game.MoveNAGs, game.PositionNAGs), func(nag game.NAG) Symbol { return Symbol{string(nag), nag.Symbol(), at.NAG(nag)} }),
		Scopes:  each(app.ExplorerScopes, func(scope string) Choice { return Choice{scope, at.Scope(scope)} }),
		Sides:   each(game.SideChoices, func(side string) Choice { return Choice{side, w.SideChoice(tree.Game.About(), side)} }),
	}
	if tree.Outcome().Over() && !s.IsAnalysis() {
		o.Result = w.InGame(tree, tree.Plies()).Status(tree.Outcome())
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		o.Levels = append(o.Levels, w.LevelName(level))
	}
	data, _ := json.Marshal(o) // it is plain data
	o.Version = fmt.Sprintf("%d-%08x", len(data), crc32.ChecksumIEEE(data))
	return o
}

// AtAddress goes to the place that Study.Address names. Any other text leaves the study where it is.
func AtAddress(s app.Study, address string) app.Study {
	plies, sideLine, hasSideLine := strings.Cut(address, ".")
	ply, err := strconv.Atoi(plies)
	if err != nil {
		return s
	}
	if s = s.GoTo(ply); hasSideLine {
		s = s.GoToPath(s.Path().With(strings.Split(sideLine, ".")...))
	}
	return s
}

func addressOf(s app.Study) string {
	keys := s.Path()[s.Ply:]
	for _, n := range s.Shown()[:max(s.Depth-s.Kept, 0)] {
		keys = append(keys, string(n.Move))
	}
	return strings.Join(slices.Insert(keys, 0, strconv.Itoa(s.Ply)), ".")
}

// Study describes a study, to a page that has some version of its outline.
func (w Writer) Study(s app.Study, version string) Study {
	g, n, entries := s.Tree.Game, s.Node(), s.Tree.Outline()
	captures := slices.DeleteFunc(s.Nodes(), func(n *game.Node) bool { return n.Captures.Kind == "" })
	study := Study{
		Position: w.Position(g, n.Step), ID: s.ID, Cursor: s.Cursor(), Address: addressOf(s), Current: entries.Index(s.KeptNode()), Ply: s.Ply, Plies: s.Tree.Plies(),
		AnalysisRoot: Place{Game: g.About().ID, Position: g.Setup(s.Tree.After(0)), Moves: s.AnalysisRootMoves()}, Lines: s.Lines,
		Captures: each(captures, func(n *game.Node) Move { return w.moveOf(g, n.MoveInfo) }),
		Shapes:   shapesOf(g, s.Position(), append(s.CellValues(), s.Shapes()...)), Drawn: len(n.Shapes) > 0, Shown: w.ShownLine(s), Numbered: cellNumbers(g, s.NumberedStones()),
		Move: w.LastMove(s), Comment: n.Comment(), NAGs: each(n.NAGs, func(nag game.NAG) string { return string(nag) }),
		Variations: append([]string{}, w.Variations(s)...), Warning: w.StudyUnsaved(s),
		InSideLine: s.InSideLine(), Blank: s.IsBlank(), CanColour: app.IsSolvable(g), CanPromote: s.CanPromote(), CanDelete: s.CanDelete(), CanUndo: s.CanUndo(), CanRedo: s.CanRedo(),
		Reviewed: s.Review != nil, Judged: -1, AtFault: s.AtFault(), HasFaults: s.HasFaults(),
		Stones: cellNumbers(g, game.StonesInOrder(s.Nodes())), Found: w.Found(s), CanAttack: game.HasAttacks(g),
		Mover: n.Position.Turn().Held(), Exchanged: n.Position.Turn().Swapped != s.Tree.Position().Turn().Swapped,
	}
	if outline := w.outline(s, entries); outline.Version != version {
		study.Outline = &outline
	}
	if chance, known := s.Chance(); known {
		study.Chance = &chance
	}
	if index, ok := s.Judged(); ok {
		study.Judged, study.TurningPoint = index, slices.Contains(s.Review.TurningPoints(), index)
	}
	if s.SaveErr != nil {
		file, _ := app.Export(s.Tree)
		study.File = string(file)
	}
	return study
}
