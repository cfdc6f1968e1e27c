package refusal

// The reasons about the library.
const (
	BadFilter         Reason = "library.bad_filter"
	FilterNeedsPlayer Reason = "library.filter_needs_player"
	NotInBin          Reason = "library.not_in_bin"
	BadDate           Reason = "library.bad_date"
)
