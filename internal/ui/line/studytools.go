package line

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/usertext"
)

// scriptedNodes ends an analysis that nobody is there to stop.
const scriptedNodes = 300_000

// analyse shows the engine's lines. At a terminal it searches until the next line is typed, and then obeys that.
func (s *studying) analyse(ctx context.Context) error {
	at := s.at()
	if at.Position.Outcome().Over() {
		s.say("%s", at.Status(at.Position.Outcome()))
		return nil
	}
	limits, typing := game.Limits{MultiPV: s.now.Lines, Nodes: scriptedNodes}, (<-chan input)(nil)
	if s.live {
		limits.Nodes, typing = 0, s.listen()
		s.sayText("study.until_enter", nil)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var latest atomic.Pointer[game.Info]
	ended := make(chan error, 1)
	go func() {
		info, err := s.app.Coach.Analyse(ctx, at.Game, at.Position, limits, func(info game.Info) { latest.Store(&info) })
		if len(info.Lines) > 0 {
			latest.Store(&info)
		}
		ended <- err
	}()
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for told := 0; ; {
		select {
		case line := <-typing:
			s.pending, typing = nil, nil
			if line.text != "" || line.err != nil {
				s.held = append(s.held, line)
			}
			stop()
		case <-ticker.C:
			if info := latest.Load(); s.live && info != nil && info.Depth > told {
				told = info.Depth
				s.say("%s", at.Labelled(messages.Capitalised(at.Text("study.depth", told)), s.describe(info.Lines[0])))
			}
		case err := <-ended:
			if info := latest.Load(); info != nil && (errors.Is(err, context.Canceled) || s.succeeded(err)) {
				s.tellLines(*info)
			}
			return nil
		}
	}
}

func (s *studying) describe(line game.Line) string {
	const shownPlies = 8
	line.Moves = line.Moves[:min(len(line.Moves), shownPlies)]
	return s.at().ScoredLine(line)
}

func (s *studying) tellLines(info game.Info) {
	const width = 20
	if at := s.at(); len(at.Candidates(info.Lines)) > 0 && !s.boardless {
		s.say("\n%s", Candidates(at, info.Lines))
	}
	chance := app.Chance(s.now.Tree.Game, s.now.Position(), info.Lines[0].Score)
	if filled := int(chance/100*width + 0.5); !s.boardless {
		s.print("[" + strings.Repeat("#", filled) + strings.Repeat("-", width-filled) + "] ")
	}
	s.say("%s", s.words.List("comma", []string{s.at().Chance(chance), s.words.Depth(info)}))
	for _, line := range info.Lines {
		s.say("  %s", s.describe(line))
	}
}

func (s *studying) explore() {
	at := s.at()
	found, err := s.app.Explore(at.Game, at.Position, s.now.Scope)
	if !s.succeeded(err) {
		return
	}
	s.explored = found.Games
	s.say("%s", at.Sentences(at.Closed(at.Scope(s.now.Scope)), at.Reached(found)))
	if len(found.Book) > 0 {
		s.say("%s", s.words.Book(found.Book))
	}
	for _, m := range found.Moves {
		s.say("  %s %s", canvas.PadRight(at.Move(m.Info.Label), 7), at.Labelled(at.Count(m.Games, "game"), at.Results(m)))
	}
	for i, g := range found.Games {
		players, details := s.words.ExploredGame(g)
		s.say("%s", strings.TrimRight("  open "+strconv.Itoa(i+1)+"  "+players+"  "+details, " "))
	}
}

func (s *studying) openExplored(argument string) {
	number, _ := strconv.Atoi(argument)
	if number < 1 || number > len(s.explored) {
		s.sayText("study.open_how", nil)
	} else if opened, err := s.app.OpenExplored(s.explored[number-1]); s.succeeded(err) {
		s.enter(opened)
	}
}

func (s *studying) reviewMainLine(ctx context.Context, _ string) error {
	if review := s.reviewSaved(ctx, s.now.ID, s.now.Tree); review != nil {
		s.now, s.flipped = s.now.WithReview(review), s.flipped || review.Flipped()
		s.sayText("study.after_review", nil)
	}
	return nil
}

// followingReview is for a command that needs a fault.
func followingReview(possible func(app.Study) bool, action string) studyAction {
	return func(s *studying, ctx context.Context, _ string) error {
		if possible(s.now) {
			s.act(ctx, app.StudyAction{Action: action, Number: 1})
		} else {
			s.sayText("study.no_fault_here", nil)
		}
		return nil
	}
}

func (s *studying) minimax(ctx context.Context, _ string) error {
	s.tellMinimax(ctx, s.at())
	return nil
}

func (s *studying) playOn(ctx context.Context, argument string) error {
	side, strength, err := app.ReadPlayOn(s.now.Tree.Game, argument)
	if !s.succeeded(err) {
		return nil
	}
	play, err := s.app.PlayOn(s.now, side, strength, s.PlayConfig())
	if !s.succeeded(err) {
		return nil
	}
	if err := s.run(ctx, play); err != nil {
		return err
	}
	s.enter(s.now)
	return nil
}

// paste reads a text of several lines.
func (s *studying) paste(ctx context.Context, _ string) error {
	const most = 1 << 20 // bytes
	s.sayText("study.paste_now", nil)
	var text strings.Builder
	lost := false
	for {
		var line input
		if len(s.held) > 0 {
			line, s.held = s.held[0], s.held[1:]
		} else {
			line, s.pending = <-s.listen(), nil
		}
		if line.text == "." || errors.Is(line.err, io.EOF) {
			break
		} else if line.err != nil && !errors.Is(line.err, usertext.ErrLongLine) {
			return line.err
		}
		if lost = lost || line.err != nil || text.Len() > most; !lost {
			text.WriteString(line.asTyped + "\n")
		}
	}
	if lost {
		s.sayText("study.paste_too_long", maxLine)
	} else {
		s.act(ctx, app.StudyAction{Action: "paste", Text: text.String()})
	}
	return nil
}

// setUp runs the board editor, from the position on the board or from the start of a game that is named.
func (s *studying) setUp(_ context.Context, name string) (err error) {
	editor := app.NewEditor(s.now.Tree.Game, s.now.Position())
	if name != "" {
		if editor, err = s.app.EditTyped(editor, "game "+name); !s.succeeded(err) {
			return nil
		}
	}
	s.print(paragraph(s.words.EditorHelp(editor), ""))
	for changed := true; ; {
		if changed && !s.boardless {
			s.say("\n%s", draw(s.words, editor.View(), game.Colors{}, s.flipped, nil))
		}
		if changed {
			s.say("%s", s.words.EditorStatus(editor))
		}
		text, err := s.ask(s.words.Text("line.editor_prompt", nil))
		changed = false
		switch word := strings.ToLower(text); {
		case err != nil:
			return err
		case word == "cancel" || word == "quit":
			s.tell(true)
			return nil
		case word == "done":
			if study, err := s.app.AnalyseEdited(editor); s.succeeded(err) {
				s.enter(study)
				return nil
			}
		case word == "help" || word == "":
			s.print(paragraph(s.words.EditorHelp(editor), ""))
		default:
			editor, err = s.app.EditTyped(editor, text)
			changed = s.succeeded(err)
		}
	}
}
