package refusal

// Why something is refused on the analysis board.
const (
	ChangedElsewhere Reason = "study.changed_elsewhere"
	NoMoveHere       Reason = "study.no_move_here"
	MainLineAlready  Reason = "study.main_line_already"
	MainLineIsFixed  Reason = "study.main_line_is_fixed"
	LineNotKept      Reason = "study.line_not_kept"
	NoLineToKeep     Reason = "study.no_line_to_keep"
	NoEditToUndo     Reason = "study.no_edit_to_undo"
	NoEditToRedo     Reason = "study.no_edit_to_redo"
	NoSuchAction     Reason = "study.no_such_action"
	NotANAG          Reason = "study.not_a_nag"
	NotAShape        Reason = "study.not_a_shape"
	NoSuchMoveNumber Reason = "study.no_such_move_number"
	LineCount        Reason = "study.line_count"
	TreeTooLarge     Reason = "study.too_large"
	PlayOnHow        Reason = "study.play_on_how"
	ExplorerScope    Reason = "study.explorer_scope"
	NoAttacks        Reason = "study.no_attacks"
	NoNumbers        Reason = "study.no_numbers"
	NothingPasted    Reason = "study.nothing_pasted"
)

// Why something is refused in the board editor.
const (
	NotAPlacement  Reason = "editor.not_a_placement"
	NotATurn       Reason = "editor.not_a_turn"
	CannotCastle   Reason = "editor.cannot_castle"
	BadArrangement Reason = "editor.bad_arrangement"
)
