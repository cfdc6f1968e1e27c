package library

import (
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// Source says where a game comes from. In a Filter, the zero Source is any.
type Source string

// The sources.
const (
	Played   Source = "played"
	Imported Source = "imported"
	// Analysis is a tree from the analysis board. It is listed, but counts in neither the explorer nor a score.
	Analysis Source = "analysis"
	// PlayedOrImported is for a Filter alone.
	PlayedOrImported Source = "games"
)

// Sources are the values of Filter.Source.
var Sources = []string{string(Played), string(Imported), string(PlayedOrImported), string(Analysis)}

const (
	tagKind  = "PlywoodKind"
	tagBegan = "PlywoodBegan"
)

// IsAnalysis reports whether a tree has been marked by AsAnalysis.
func IsAnalysis(tree game.Tree) bool { return Source(tree.Tags.Value(tagKind)) == Analysis }

// AsAnalysis marks a tree as an analysis that begins now.
func AsAnalysis(tree game.Tree) game.Tree {
	if !IsAnalysis(tree) {
		tree.Tags = tree.Tags.With(tagKind, string(Analysis)).With(tagBegan, time.Now().Format(time.RFC3339))
	}
	return tree
}

// SourceOf returns where a tree comes from.
func SourceOf(tree game.Tree) Source {
	switch {
	case IsAnalysis(tree):
		return Analysis
	case tree.Own && !tree.Imported:
		return Played
	default:
		return Imported
	}
}
