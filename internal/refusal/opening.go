package refusal

// Why a move or a start is refused under an opening rule.
const (
	OutsideSquare Reason = "illegal.outside_square"
	SameOffer     Reason = "illegal.same_offer"
	NotOffered    Reason = "illegal.not_offered"
	ChooseFirst   Reason = "illegal.choose_first"
	NoChoiceNow   Reason = "illegal.no_choice_now"
	NoPassing     Reason = "illegal.no_passing"

	DiagramStage       Reason = "diagram.stage"
	NoSuchOpeningRule  Reason = "request.no_such_opening_rule"
	OpeningAndPosition Reason = "request.opening_and_position"
	OpeningNotOver     Reason = "request.opening_not_over"
)
