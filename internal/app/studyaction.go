package app

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// StudyAction is one thing that a person does on the analysis board, as data.
type StudyAction struct {
	Action string `json:"action,omitempty" oneof:"goto node number depth step end back alternative variation panel branch reviewed why fault lines pause values scope typed move keep promote main delete comment nag shape erase undo redo copy paste vcf vct"`
	// Number is the ply, the depth, the direction, the variation or the count of lines.
	Number int       `json:"number,omitempty"`
	Text   string    `json:"text,omitempty"`
	Path   game.Path `json:"path,omitempty"`
	// Seen is the comment that the person means to replace, if it may not be the one that the study has.
	Seen  *string `json:"seen,omitempty"`
	Amend bool    `json:"amend,omitempty"`
}

// Do carries an action out. After a refusal too, the study that it returns is the one to go on with.
func (s Study) Do(a StudyAction) (Study, error) {
	if next, moved := s.navigate(a); moved {
		return next, nil
	}
	switch a.Action {
	case "typed":
		typed := ReadStudyCommand(a.Text)
		typed.Seen = a.Seen
		return s.Do(typed)
	case "number":
		return s.GoToNumber(a.Text)
	case "lines":
		return s.SetLines(a.Text)
	case "values":
		if !IsSolvable(s.Tree.Game) {
			return s, errNotSolvable
		}
		s.Values = !s.Values
		return s, nil
	case "scope":
		return s.SetScope(a.Text)
	case "move":
		return s.Try(a.Text)
	case "keep":
		return s.Keep()
	case "promote":
		return s.Promote()
	case "main":
		return s.MakeMainLine()
	case "delete":
		return s.Delete()
	case "comment":
		if a.Seen == nil {
			a.Seen = new(s.Node().Comment())
		}
		return s.SetComment(*a.Seen, a.Text, a.Amend)
	case "nag":
		return s.ToggleNAG(a.Text)
	case "shape":
		return s.ToggleShape(a.Text)
	case "erase":
		return s.EraseShapes()
	case "undo":
		return s.Undo()
	case "redo":
		return s.Redo()
	case "copy":
		return s.Copy()
	default:
		return s, refusal.NoSuchAction.With(refusal.Facts{"Text": a.Action})
	}
}

// navigate does the actions that change no tree and refuse nothing.
func (s Study) navigate(a StudyAction) (_ Study, known bool) {
	switch a.Action {
	case "":
	case "goto":
		s = s.GoTo(a.Number)
	case "node":
		s = s.GoToPath(a.Path)
	case "depth":
		s = s.GoToDepth(s.Kept + a.Number)
	case "step":
		s = s.Step(a.Number)
	case "end":
		s = s.GoTo(s.Tree.Plies())
	case "back":
		s = s.BackToGame()
	case "alternative":
		s = s.NextAlternative(a.Number)
	case "variation":
		s = s.EnterVariation(a.Number)
	case "panel":
		s = s.ShowPanel(Panel(a.Text))
	case "branch":
		moves := make([]game.Move, len(a.Path))
		for i, key := range a.Path {
			moves[i] = game.MoveOf(key)
		}
		s = s.PickBranch(moves)
	case "reviewed":
		s = s.WithReview(s.Review)
	case "why":
		s = s.ShowFault()
	case "fault":
		s = s.NextFault(a.Number)
	case "pause":
		s = s.TogglePause()
	default:
		return s, false
	}
	return s, true
}

// StudyCommand is a word that can be typed on the analysis board in place of a move.
type StudyCommand struct {
	Names    []string
	Argument string // as the help shows it; empty if there is none
	action   StudyAction
}

// StudyCommands are those that every front end takes.
var StudyCommands = []StudyCommand{
	{[]string{"next", "forward"}, "", StudyAction{Action: "step", Number: 1}},
	{[]string{"back", "previous"}, "", StudyAction{Action: "step", Number: -1}},
	{[]string{"start", "home"}, "", StudyAction{Action: "goto"}},
	{[]string{"end"}, "", StudyAction{Action: "end"}},
	{[]string{"go", "goto"}, "12", StudyAction{Action: "number"}},
	{[]string{"game"}, "", StudyAction{Action: "back"}},
	{[]string{"comment", "note"}, "TEXT", StudyAction{Action: "comment"}},
	{[]string{"mark", "nag"}, "!?", StudyAction{Action: "nag"}},
	{[]string{"arrow"}, "e2 e4", StudyAction{Action: "shape"}},
	{[]string{"circle"}, "e4", StudyAction{Action: "shape"}},
	{[]string{"erase"}, "", StudyAction{Action: "erase"}},
	{[]string{"promote"}, "", StudyAction{Action: "promote"}},
	{[]string{"main", "mainline"}, "", StudyAction{Action: "main"}},
	{[]string{"delete"}, "", StudyAction{Action: "delete"}},
	{[]string{"keep"}, "", StudyAction{Action: "keep"}},
	{[]string{"undo"}, "", StudyAction{Action: "undo"}},
	{[]string{"redo"}, "", StudyAction{Action: "redo"}},
	{[]string{"copy"}, "", StudyAction{Action: "copy"}},
	{[]string{"lines"}, "N", StudyAction{Action: "lines"}},
	{[]string{"vcf"}, "", StudyAction{Action: "vcf"}},
	{[]string{"vct"}, "", StudyAction{Action: "vct"}},
	{[]string{"colours", "colors"}, "", StudyAction{Action: "values"}},
	{[]string{"explore", "explorer"}, "WHOSE", StudyAction{Action: "scope"}},
}

// SplitCommand returns a typed line's first word in lower case, and the rest as it was typed.
func SplitCommand(text string) (word, rest string) {
	word = strings.TrimSpace(text)
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word, rest = word[:end], word[end:]
	}
	return strings.ToLower(usertext.Plain(word)), strings.TrimSpace(rest)
}

// ReadStudyCommand reads a typed line: a command, a move's symbol such as "!?", or else moves.
func ReadStudyCommand(text string) StudyAction {
	word, rest := SplitCommand(text)
	for _, c := range StudyCommands {
		if slices.Contains(c.Names, word) && (rest == "" || c.Argument != "") {
			c.action.Text = rest
			return c.action
		}
	}
	if _, isNAG := game.ParseNAG(word); isNAG && rest == "" {
		return StudyAction{Action: "nag", Text: word}
	}
	return StudyAction{Action: "move", Text: usertext.Plain(text)}
}

// GoToNumber goes to a move of the main line: "12" for First's, and "12..." for Second's. Where moves count singly, each has its own number.
func (s Study) GoToNumber(text string) (Study, error) {
	digits := strings.TrimRight(usertext.Plain(text), ".… ")
	number, err := strconv.Atoi(digits)
	wantsSecond := strings.Contains(text, "..") || strings.Contains(text, "…")
	for ply := range s.Tree.Plies() {
		before := s.Tree.After(ply)
		fits := s.Tree.Game.MoveNumber(before) == number && (!wantsSecond || before.Turn().Color == game.Second)
		if ordinal := game.Ordinal(before); ordinal > 0 {
			fits = ordinal == number && !game.TaskAt(before).PlacesNothing()
		}
		if err == nil && fits {
			return s.GoTo(ply + 1), nil
		}
	}
	return s, refusal.NoSuchMoveNumber.With(refusal.Facts{"Text": text})
}
