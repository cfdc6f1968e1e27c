package search

// Every number that shapes the search stands here. Scores are in points, PointsPerLogit to a logit.
// Depth counts in fractions of a ply, because forced play branches little and so costs little.
const onePly = 8

// What a move costs in depth. A forced block costs nothing.
const (
	defenceCost = 4 // one of the few answers to an open three
	fourCost    = 6
	threeCost   = 8
)

// Pruning.
const (
	aspirationWindow = 40

	reverseFutilityDepth  = 7 * onePly
	reverseFutilityMargin = 90 // a ply
	razorDepth            = 3 * onePly
	razorMargin           = 260 // a ply

	nullMoveDepth      = 3 * onePly
	nullMoveReduction  = 3 * onePly
	nullMoveDepthShare = 4

	lateMoveBase  = 3
	lateMoveSlope = 2 // more moves, a ply

	// A move is skipped if its score is this far below the best, and this much more for each ply.
	unlikelyBase  = 450
	unlikelySlope = 120

	foursAtLeaf = 30 // how many fours the search for a run of them may try
	foursAtNode = 80
)

// Reductions, in the units of depth.
const (
	reductionSlope    = 4  // times ln(plies) × ln(moves)
	reductionUnlikely = 45 // one for each such shortfall of the move's score
	reductionCutNode  = 6
	reductionPV       = -6
	reductionThreat   = -4
)

// Singular extensions.
const (
	singularDepth     = 6 * onePly
	singularMargin    = 10 // a ply
	singularExtension = onePly
)

// Move ordering.
const (
	historyLimit = 4096
	historyShare = 16
	bonusSlope   = 12
	bonusLimit   = 900
	killerBonus  = 300
	counterBonus = 150
)
