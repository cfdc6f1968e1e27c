package i18n

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/lesson"
)

// Group is a part of the learner's path, under its heading.
type Group struct {
	Title  string
	Offers []Offer
}

// Offer is something to do on the path.
type Offer struct {
	Label, Detail string
	Leads         Destination
	Round         app.Round // for sparring, only its motif counts
	Lesson        lesson.Lesson
	Finished      bool
	// Themes are the same offer, narrowed. The first is the offer itself.
	Themes []Offer
}

// Destination is where an offer leads.
type Destination string

// The destinations.
const (
	ToRound     Destination = "round"
	ToSparring  Destination = "sparring"
	ToDrillList Destination = "drills"
)

// NextStep words the one step that a path suggests.
func (p Printer) NextStep(path app.Path) Offer {
	path.NextLesson = p.Lesson(path.NextLesson)
	offer := Offer{Leads: ToRound, Round: path.Next, Lesson: path.NextLesson}
	switch path.Next.Kind {
	case app.LessonRound:
		offer.Label, offer.Detail = p.Text("path.lesson", args{"First": len(path.Finished) == 0, "Title": path.NextLesson.Title}), path.NextLesson.Chapter
	case app.PuzzleRound:
		standing := path.Puzzles[slices.IndexFunc(path.Puzzles, func(s app.PuzzleStanding) bool { return s.Game.About().ID == path.Next.Game })]
		offer.Label, offer.Detail = p.Text("path.solve", nil), p.Text("path.puzzle_rating", standing.Rating)
	case app.DrillRound:
		offer.Label, offer.Detail = p.Text("path.drills", nil), p.Text("path.due", len(path.Schedule.Due))
	}
	return offer
}

// Path words all that there is to do: practice first, and then the lessons by chapter.
func (p Printer) Path(path app.Path) []Group {
	themed := func(offer Offer, first string, motifs ...finding.Motif) Offer {
		for _, motif := range append([]finding.Motif{""}, motifs...) {
			narrowed := Offer{Label: first, Leads: offer.Leads, Round: offer.Round}
			narrowed.Round.Motif = motif
			if motif != "" {
				narrowed.Label = messages.Capitalised(p.Theme(motif))
			}
			offer.Themes = append(offer.Themes, narrowed)
		}
		return offer
	}
	practice := Group{Title: p.Text("path.practice", nil)}
	for _, s := range path.Puzzles {
		offer := Offer{
			Label: p.Text("path.puzzles", p.Title(s.Game.About())), Detail: p.Text("path.puzzle_rating", s.Rating),
			Leads: ToRound, Round: app.Round{Kind: app.PuzzleRound, Topic: app.Topic{Game: s.Game.About().ID}},
		}
		practice.Offers = append(practice.Offers, themed(offer, p.Text("path.any_theme", nil), slices.Insert(slices.Clone(s.Themes()), 0, app.OwnWeaknesses)...))
	}
	due := len(path.Schedule.Due)
	practice.Offers = append(practice.Offers,
		themed(Offer{Label: p.Text("path.sparring", nil), Detail: p.Text("path.sparring_is", nil), Leads: ToSparring}, p.Text("path.most_missed", nil), app.SparringMotifs...),
		Offer{Label: p.Text("path.drills", nil), Detail: p.Text("path.due", due), Leads: ToRound})
	if count := due + len(path.Schedule.Later); count > 0 {
		practice.Offers = append(practice.Offers, Offer{Label: p.Text("path.drill_list", nil), Detail: p.Count(count, "position"), Leads: ToDrillList})
	}
	groups := []Group{practice}
	for _, l := range path.Lessons {
		l = p.Lesson(l)
		chapter := cmp.Or(l.Chapter, p.Text("path.other_lessons", nil))
		at := 1 + slices.IndexFunc(groups[1:], func(g Group) bool { return g.Title == chapter })
		if at == 0 {
			at, groups = len(groups), append(groups, Group{Title: chapter})
		}
		groups[at].Offers = append(groups[at].Offers, Offer{Label: l.Title, Leads: ToRound, Round: app.Round{Kind: app.LessonRound, Lesson: l.ID}, Lesson: l, Finished: path.Finished[l.ID]})
	}
	return groups
}

// OfferLine writes an offer on one line.
func (p Printer) OfferLine(o Offer) string { return p.Text("path.offer", o) }

// Sparring says what a game's opponent steers for, or is "" in ordinary play.
func (p Printer) Sparring(tree game.Tree) string {
	if !slices.Contains(finding.ChessChances, tree.Sparring) {
		return ""
	}
	return p.Text("sparring.about", p.Theme(tree.Sparring))
}

// Sparred tells of each chance in a sparring game, and whether it was taken.
func (p Printer) Sparred(s app.Sparred) Report {
	report, taken := Report{Title: p.Text("sparring.title", p.Theme(s.Sparring))}, 0
	for _, chance := range s.Chances {
		at, played := p.InGame(s.Tree, chance.Ply), s.Node(chance.Ply+1).MoveInfo
		example := Example{
			Example:  coach.Example{ID: s.ID, Color: at.Position.Turn().Color, Ply: chance.Ply + 1},
			Position: at.Position, Played: played, Move: at.Numbered(played.Label), Source: p.Text("sparring.yours", nil),
		}
		if chance.Taken {
			taken++
		} else {
			example.Best = chance.Merit.Line[0]
		}
		report.Sections = append(report.Sections, Section{
			Title:     p.Text("sparring.chance", args{"Taken": chance.Taken, "After": p.InGame(s.Tree, chance.Ply-1).Numbered(s.Node(chance.Ply).Label)}),
			Sentences: []string{p.Finding(chance.Merit.Finding)},
		})
		if s.ID != "" {
			report.Sections[len(report.Sections)-1].Examples = []Example{example}
		}
	}
	report.Summary = []string{p.Text("sparring.summary", args{"Chances": len(s.Chances), "Taken": taken})}
	return report
}

// Rules answers a typed "rules" or "help knight". It is "" for any other text.
func (p PositionPrinter) Rules(typed string) string {
	g := p.Game
	word, rest := app.SplitCommand(typed)
	if word != "rules" && word != "help" {
		return ""
	}
	subject := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(rest), "the "), "s")
	for _, piece := range g.Pieces() {
		if piece.Letter != "" && (subject == piece.Kind || strings.EqualFold(rest, p.Kind(piece.Kind, 1))) {
			return p.Text("rules.piece", piece.Kind)
		}
	}
	rules := []string{"castling", "en passant", "promotion", "check", "checkmate", "stalemate"} // Not translated, as no command is.
	switch about := g.About(); {
	case about.Style == game.Chequered && slices.Contains(rules, subject):
		return p.Text("rule."+subject, nil)
	case word == "help":
		return ""
	case about.Style == game.Chequered && about.PGNVariants == nil:
		return p.Text("rules.small", p.Goal(about))
	default:
		goal := p.Goal(about)
		if p.CanPass() {
			goal = p.Sentences(goal, p.Text("rules.passing", nil))
		}
		return p.Sentences(p.OpeningExplained(), p.Text("rules."+about.Style.String(), goal))
	}
}
