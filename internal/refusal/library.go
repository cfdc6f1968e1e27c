package refusal

// The reasons about the library.
const (
	BadFilter         Reason = "library.bad_filter"
	FilterNeedsPlayer Reason = "library.filter_needs_player"
	BadDate           Reason = "library.bad_date"
)
