package search

// The search's tunable parameters are all in this file. Scores are in points, PointsPerLogit to a logit. Depth is in
// fractional plies, so that forcing moves can cost less than quiet ones.
const onePly = 8

// What a move costs in depth. A forced block costs nothing.
const (
	defenceCost = 4 // one of the few answers to an open three
	fourCost    = 6
	threeCost   = 8
)

// Aspiration windows, pruning and VCF budgets.
const (
	aspirationWindow = 40

	reverseFutilityDepth  = 7 * onePly
	reverseFutilityMargin = 90 // per ply
	razorDepth            = 3 * onePly
	razorMargin           = 260 // per ply

	nullMoveDepth        = 3 * onePly
	nullMoveReduction    = 3 * onePly
	nullMoveDepthDivisor = 4

	lateMoveBase  = 3
	lateMoveSlope = 2 // moves per ply

	// A move is pruned if its ordering score is this far below the best one's: a base, and more per ply.
	policyPruningBase  = 450
	policyPruningSlope = 120

	vcfBudgetLeaf = 30 // how many fours a VCF search may try
	vcfBudgetNode = 80
)

// Late move reductions, in the units of onePly.
const (
	reductionSlope         = 4  // times ln(plies) × ln(moves)
	reductionPolicyDivisor = 45 // the policy gap is divided by this
	reductionCutNode       = 6
	reductionPV            = -6
	reductionThreat        = -4
)

// Singular extensions.
const (
	singularDepth         = 6 * onePly
	singularMargin        = 10 // per ply
	singularExtensionSize = onePly
)

// Move ordering.
const (
	historyLimit      = 4096
	historyDivisor    = 16
	historyBonusSlope = 12
	historyBonusLimit = 900
	killerBonus       = 300
	counterMoveBonus  = 150
)
