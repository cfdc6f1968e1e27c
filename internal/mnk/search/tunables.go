package search

// onePly is the unit of depth. It is fractional, so that forcing and likely moves can cost less than others.
const onePly = 64

// Tunables holds the search's numbers. Scores and surprises are in points, PointsPerLogit to a logit, and depths in the
// units of onePly. A slope is per ply, and a share is in 1024ths. The tag is the step by which SPSA tries a number.
type Tunables struct {
	// What a move costs in depth. A forced block costs nothing.
	QuietCost   int `step:"8"`
	ThreeCost   int `step:"8"`
	FourCost    int `step:"10"`
	DefenceCost int `step:"8"`  // one of the few answers to an open three
	DoubtShare  int `step:"40"` // of the likeliest move's surprise, which every move of the node costs too

	AspirationWindow int `step:"15"`

	ReverseFutilityBase  int `step:"35"`
	ReverseFutilitySlope int `step:"18"`
	RazorBase            int `step:"70"`
	RazorSlope           int `step:"50"`
	NullMoveMargin       int `step:"50"`
	NullMoveReduction    int `step:"40"`
	InternalReduction    int `step:"25"` // without a table move

	// A move is pruned if it comes this late, or is this surprising.
	LateMoveBase, LateMoveSlope int `step:"35"` // in the units of onePly for a move
	SurpriseBase                int `step:"60"`
	SurpriseSlope               int `step:"20"`
	SurpriseDeficitShare        int `step:"120"` // of what the evaluation lacks to alpha, taken from the limit
	SurpriseWhenLost            int `step:"100"` // added to the limit while every move so far loses

	// A VCF search is tried above this evaluation, with a budget of fours.
	VCFFloor      int `step:"90"`
	VCFFloorSlope int `step:"40"`
	VCFBudgetLeaf int `step:"4"`
	VCFBudgetNode int `step:"12"`

	// Late move reductions.
	ReductionBase         int `step:"15"`
	ReductionSlope        int `step:"8"` // times ln(plies) × ln(moves)
	ReductionGapShare     int `step:"30"`
	ReductionDeficitShare int `step:"40"`
	ReductionCutNode      int `step:"20"`
	ReductionPV           int `step:"20"`
	ReductionThree        int `step:"20"`
	ReductionFour         int `step:"25"`
	ReductionDefence      int `step:"20"`

	SingularMargin    int `step:"5"` // per ply
	SingularExtension int `step:"20"`

	// Move ordering.
	HistoryShare     int `step:"30"`
	KillerBonus      int `step:"50"`
	CounterMoveBonus int `step:"40"`
}

// Tuned holds the numbers that the engine plays with. docs/training.md says how they were found.
var Tuned = Tunables{
	QuietCost: 62, ThreeCost: 31, FourCost: 30, DefenceCost: 27, DoubtShare: 36,
	AspirationWindow:    50,
	ReverseFutilityBase: 30, ReverseFutilitySlope: 99, RazorBase: 173, RazorSlope: 233,
	NullMoveMargin: 118, NullMoveReduction: 112, InternalReduction: 22,
	LateMoveBase: 331, LateMoveSlope: 94, SurpriseBase: 338, SurpriseSlope: 158, SurpriseDeficitShare: 580, SurpriseWhenLost: 539,
	VCFFloor: -550, VCFFloorSlope: 221, VCFBudgetLeaf: 19, VCFBudgetNode: 59,
	ReductionBase: 53, ReductionSlope: 28, ReductionGapShare: 197, ReductionDeficitShare: -107, ReductionCutNode: 78, ReductionPV: -76,
	ReductionThree: -61, ReductionFour: -26, ReductionDefence: -25,
	SingularMargin: 1, SingularExtension: 94,
	HistoryShare: 67, KillerBonus: 142, CounterMoveBonus: 85,
}

// The depths at which techniques start or stop, and the history's scale.
const (
	reverseFutilityDepth = 8 * onePly
	razorDepth           = 3 * onePly
	nullMoveDepth        = 3 * onePly
	internalDepth        = 4 * onePly
	singularDepth        = 6 * onePly

	maxDeficit = 600 // the most that counts of what the evaluation lacks to alpha

	historyLimit      = 4096
	historyBonusSlope = 96
	historyBonusLimit = 900
)

func share(x, part int) int { return x * part >> 10 }

func perPly(slope, depth int) int { return slope * depth / onePly }
