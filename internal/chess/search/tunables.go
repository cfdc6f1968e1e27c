//go:build !tune

package search

// The search's tunable parameters are all in this file. Scores are in the network's units, 200 to a reported pawn.
// Reductions are in 1,024ths of a ply. A tuning build has them as variables: see tuning.go.

// Aspiration windows.
const (
	aspirationDepth  = 4
	aspirationWindow = 18
	aspirationScale  = 12000 // the window also grows by score² divided by this
)

// Node pruning and depth adjustments: RFP, null move pruning, IIR, ProbCut, hindsight and alpha-raise reductions.
const (
	kingDangerAttackers = 2
	lostScore           = -1200

	ttSurpriseDepth = 4 // up to here, a TT score that goes against the node's type does not cut off

	razoringBase   = 280
	razoringMargin = 190 // times depth²

	reverseFutilityDepth      = 11
	reverseFutilityBase       = 10
	reverseFutilityMargin     = 62 // per ply
	reverseFutilityGrowth     = 18 // in quarters, times depth²
	reverseFutilityImproving  = 70
	reverseFutilityCorrection = 24 // in 64ths of the correction
	reverseFutilityDanger     = 60 // per ply, with the king in danger

	nullMoveDepth        = 3
	nullMoveMargin       = 150
	nullMoveMarginSlope  = 12 // taken off the margin per ply
	nullMoveMobility     = 9  // with fewer moves, zugzwang is too likely
	nullMoveReduction    = 5
	nullMoveDepthDivisor = 3
	nullMoveEvalDivisor  = 200
	nullMoveVerifyDepth  = 14

	iirDepth = 4

	probCutDepth     = 5
	probCutMargin    = 180
	probCutImproving = 45
	probCutReduction = 4
	ttProbCutMargin  = 280

	hindsightReduction = 3 // plies
	hindsightLoss      = 160

	raisedAlphaDepth = 14
)

// Move pruning: LMP, futility, history and SEE pruning, and their forms in quiescence.
const (
	lmpBase   = 48 // in sixteenths of a move
	lmpGrowth = 16 // times depth²

	futilityDepth  = 9
	futilityBase   = 90
	futilityMargin = 85 // per ply

	noisyFutilityDepth  = 5
	noisyFutilityMargin = 130 // per ply, for captures that lose material

	historyPruningDepth  = 5
	historyPruningMargin = 3800 // per ply
	historyPerPly        = 7000

	seeQuietMargin = 20  // times depth²
	seeNoisyMargin = 110 // per ply

	quiescenceFutilityMargin = 180
	quiescencePruningPieces  = 6 // with the kings and pawns
	quiescenceSEEThreshold   = -40
	quiescenceMoveLimit      = 2
)

// A careful search, which is for analysis and for games that are decided.
const (
	carefulScore     = 500  // at the root, either way
	carefulFutility  = 12   // more margin for RFP, times depth²
	carefulReduction = -600 // more for LMR
	carefulCheck     = -900
	carefulRoot      = -1200
)

// Singular extensions.
const (
	singularDepth         = 6
	singularTTDepthMargin = 3
	singularMargin        = 14  // in sixteenths, per ply
	singularTTPVMargin    = 12  // more, in a node that was once on the PV
	singularPVMargin      = 170 // more for a double or triple extension on the PV
	shallowSingularMargin = 30
	doubleExtensionMargin = 12
	tripleExtensionMargin = 80
	extensionPlyFactor    = 2 // no line is extended past this many times the root's depth
)

// Late move reductions (LMR).
const (
	lmrBase            = 1100
	lmrSlope           = 410 // times ln(depth) × ln(moves)
	lmrRoot            = -1500
	lmrNoisy           = -1100
	lmrCutNode         = 1500
	lmrCutNodeNoTTMove = 700
	lmrTTFailLow       = 700
	lmrNonPV           = 450
	lmrTTPV            = -850
	lmrDeepTTEntry     = -600
	lmrCorrection      = 6 // taken off for each unit by which the evaluation was corrected
	lmrNotImproving    = 750
	lmrNoisyTTMove     = 850
	lmrGivesCheck      = -1300
	lmrKiller          = -800
	lmrManyCutoffs     = 750
	lmrHistoryDivisor  = 9

	lmrDeeperMargin    = 50
	lmrShallowerMargin = 9
)

// History updates and move ordering.
const (
	bonusSlope    = 230
	bonusOffset   = 110
	bonusLimit    = 2100
	malusSlope    = 300
	malusOffset   = 120
	malusLimit    = 1700
	ttCutoffMalus = 80 // in 128ths

	// The bonus of the move before a fail low is the sum of those that apply, in 128ths of the usual one.
	priorUnexpected      = 35
	priorLate            = 45
	priorDeep            = 30
	priorBelowEval       = 35
	priorAboveParentEval = 35
	priorMargin          = 70

	clearCutoffMargin = 90 // a cutoff this far above beta updates the histories as if a ply deeper

	gainBonusSlope  = 9 // for each unit that a quiet move gains in the evaluation
	gainBonusLimit  = 1500
	gainBonusOffset = 450 // makes up for the tempo bonus, which passes to the opponent

	mainHistoryWeight     = 52 // these five are in 32nds
	counterHistoryWeight  = 36
	followUpHistoryWeight = 32
	fourPlyHistoryWeight  = 16
	pawnHistoryWeight     = 28

	victimWeight        = 16
	goodCaptureDivisor  = 40 // a capture is good if SEE loses no more than its ordering score divided by this
	checkBonus          = 9000
	threatWeight        = 14 // times the value of a piece that flees, or walks into, a cheaper one's attack
	underpromotionMalus = 60000
)

// Correction history and fifty-move scaling.
const (
	correctionDivisor   = 12  // of the sum of the four correction histories
	fiftyMoveScalePlies = 220 // an advantage would fade to nothing after this many plies without progress
)

// The time manager. Its scales are in percent.
const (
	defaultMovesToGo = 22
	incrementPercent = 80
	softLimitPercent = 75
	hardLimitFactor  = 5
	nodeScaleBase    = 215 // the soft limit's scale if the best move took none of the nodes
	nodeScaleSlope   = 155
	stabilityBase    = 135
	stabilitySlope   = 7
	stabilityLimit   = 7
	scoreDropUnit    = 3 // one more percent for each such drop of the score
)
