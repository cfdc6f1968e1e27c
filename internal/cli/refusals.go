package cli

import (
	"github.com/plywood-games/plywood/internal/refusal"
)

// Why a command fails.
const (
	errWarning          refusal.Reason = "cli_error.warning"
	errUnreadGames      refusal.Reason = "cli_error.unread_games"
	errUnreadRows       refusal.Reason = "cli_error.unread_rows"
	errUnreadPuzzles    refusal.Reason = "cli_error.unread_puzzles"
	errUnreviewed       refusal.Reason = "cli_error.unreviewed"
	errUnsaved          refusal.Reason = "cli_error.unsaved"
	errImportCancelled  refusal.Reason = "cli_error.import_cancelled"
	errReviewCancelled  refusal.Reason = "cli_error.review_cancelled"
	errReviewsCancelled refusal.Reason = "cli_error.reviews_cancelled"
	errNoGameOrFile     refusal.Reason = "cli_error.no_game_or_file"
	errNoGameForBoard   refusal.Reason = "cli_error.no_game_for_board"
	errOthersUnfinished refusal.Reason = "cli_error.others_unfinished"
	errNoneUnfinished   refusal.Reason = "cli_error.none_unfinished"
	errUnsolvable       refusal.Reason = "cli_error.unsolvable"
)
