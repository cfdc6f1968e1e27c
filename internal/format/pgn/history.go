package pgn

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// The tags of format 2, which say how a game played here began and what it counts for. Each is written only where it is needed.
const (
	tagByLot        = "PlywoodByLot"
	tagGivenPlies   = "PlywoodGivenPlies"
	tagScoredLevel  = "PlywoodScoredLevel"
	tagScoredRating = "PlywoodScoredRating"
	tagScoredResult = "PlywoodScoredResult"
)

func isHistoryTag(name string) bool {
	return name == tagByLot || name == tagGivenPlies || name == tagScoredLevel || name == tagScoredRating || name == tagScoredResult
}

const voidResult = "void"

func historyTags(s game.Settings) (tags game.Tags) {
	if s.Origin.ByLot {
		tags = tags.With(tagByLot, "1")
	}
	if s.Origin.GivenPlies > 0 {
		tags = tags.With(tagGivenPlies, strconv.Itoa(s.Origin.GivenPlies))
	}
	if s.ScoredLevel() != s.Level {
		tags = tags.With(tagScoredLevel, strconv.Itoa(s.Scored.Level))
	}
	if s.Scored.Rating != 0 {
		tags = tags.With(tagScoredRating, strconv.Itoa(s.Scored.Rating))
	}
	if s.Scored.Void {
		tags = tags.With(tagScoredResult, voidResult)
	} else if s.Scored.Result != game.Unknown {
		tags = tags.With(tagScoredResult, s.Scored.Result.String()+" "+s.Scored.At.Format(time.RFC3339Nano))
	}
	return tags
}

// tagReader gives a tag's value to parse, and reports what was wanted if that refuses it.
type tagReader func(name string, wanted refusal.Reason, parse func(value string) bool)

func readHistory(s *game.Settings, read tagReader) {
	read(tagByLot, "pgn_wanted.flag", func(value string) bool {
		s.Origin.ByLot = value == "1"
		return s.Origin.ByLot || cmp.Or(value, "0") == "0"
	})
	read(tagGivenPlies, "pgn_wanted.number", func(value string) bool {
		plies, err := strconv.ParseUint(cmp.Or(value, "0"), 10, 31)
		s.Origin.GivenPlies = int(plies)
		return err == nil
	})
	read(tagScoredLevel, "pgn_wanted.level", func(value string) bool {
		s.Scored.Level, _ = strconv.Atoi(value)
		return value == "" || game.CheckLevel(s.Scored.Level) == nil
	})
	read(tagScoredRating, "pgn_wanted.rating", func(value string) bool {
		s.Scored.Rating, _ = strconv.Atoi(value)
		return value == "" || s.Scored.Rating >= game.MinRating && s.Scored.Rating <= game.AtLevel(game.MaxLevel).Elo()
	})
	read(tagScoredResult, "pgn_wanted.result", func(value string) bool {
		name, when, _ := strings.Cut(value, " ")
		at, err := time.Parse(time.RFC3339, when)
		for _, result := range []game.Value{game.Won, game.Drawn, game.Lost} {
			if result.String() == name && err == nil {
				s.Scored.Result, s.Scored.At = result, at
			}
		}
		s.Scored.Void = value == voidResult
		return s.Scored.Result != game.Unknown || s.Scored.Void || value == ""
	})
}
