//go:build !tune

package search

// The search's tunable parameters are all in this file. Scores are in the network's units, 200 to a reported pawn.
// Reductions are in 1,024ths of a ply. A tuning build has them as variables: see tuning.go.

// Aspiration windows.
const (
	aspirationDepth  = 4
	aspirationWindow = 22
	aspirationScale  = 12000 // the window also grows by score² divided by this
)

// Node pruning and depth adjustments: RFP, null move pruning, IIR, ProbCut, hindsight and alpha-raise reductions.
const (
	kingDangerAttackers = 2
	lostScore           = -700

	ttSurpriseDepth = 4 // up to here, a TT score that goes against the node's type does not cut off

	improvingMargin = 68

	razoringBase   = 236
	razoringMargin = 215 // times depth²

	reverseFutilityDepth      = 11
	reverseFutilityBase       = 8
	reverseFutilityMargin     = 62 // per ply
	reverseFutilityGrowth     = 20 // in quarters, times depth²
	reverseFutilityImproving  = 75
	reverseFutilityCorrection = 25 // in 64ths of the correction
	reverseFutilityDanger     = 49 // per ply, with the king in danger

	nullMoveDepth        = 3
	nullMoveMargin       = 113
	nullMoveMarginSlope  = 16 // taken off the margin per ply
	nullMoveMobility     = 9  // with fewer moves, zugzwang is too likely
	nullMoveReduction    = 5
	nullMoveDepthDivisor = 3
	nullMoveEvalDivisor  = 227
	nullMoveVerifyDepth  = 14

	iirDepth = 4

	probCutDepth     = 5
	probCutMargin    = 155
	probCutImproving = 44
	probCutReduction = 4
	ttProbCutMargin  = 228

	hindsightReduction = 3 // plies
	hindsightLoss      = 97

	raisedAlphaDepth = 14
)

// Move pruning: LMP, futility, history and SEE pruning, and their forms in quiescence.
const (
	lmpBase   = 48 // in sixteenths of a move
	lmpGrowth = 15 // times depth²

	futilityDepth  = 9
	futilityBase   = 75
	futilityMargin = 48 // per ply

	noisyFutilityDepth  = 5
	noisyFutilityMargin = 147 // per ply, for captures that lose material

	historyPruningDepth  = 5
	historyPruningMargin = 3991 // per ply
	historyPerPly        = 4099

	seeQuietMargin = 22  // times depth²
	seeNoisyMargin = 120 // per ply

	quiescenceFutilityMargin = 285
	quiescencePruningPieces  = 6 // with the kings and pawns
	quiescenceSEEThreshold   = -47
	quiescenceMoveLimit      = 2
)

// A careful search, which is for analysis and for games that are decided.
const (
	carefulScore     = 500  // at the root, either way
	carefulFutility  = 12   // more margin for RFP, times depth²
	carefulReduction = -600 // more for LMR
	carefulCheck     = -1600
	carefulRoot      = -1200
)

// Singular extensions.
const (
	singularDepth         = 6
	singularTTDepthMargin = 3
	singularMargin        = 14  // in sixteenths, per ply
	singularTTPVMargin    = 14  // more, in a node that was once on the PV
	singularPVMargin      = 108 // more for a double or triple extension on the PV
	shallowSingularMargin = 31
	doubleExtensionMargin = 11
	tripleExtensionMargin = 76
	extensionPlyFactor    = 2 // no line is extended past this many times the root's depth
)

// Late move reductions (LMR).
const (
	lmrBase            = 1160
	lmrSlope           = 298 // times ln(depth) × ln(moves)
	lmrRoot            = -1203
	lmrNoisy           = -876
	lmrCutNode         = 1504
	lmrCutNodeNoTTMove = 728
	lmrTTFailLow       = 702
	lmrNonPV           = 246
	lmrTTPV            = -587
	lmrDeepTTEntry     = -613
	lmrCorrection      = 9 // taken off for each unit by which the evaluation was corrected
	lmrNotImproving    = 732
	lmrNoisyTTMove     = 870
	lmrGivesCheck      = -1276
	lmrKiller          = -578
	lmrManyCutoffs     = 800
	lmrHistory         = 126 // in 1,024ths of the history
	lmrNoisyHistory    = 138
	lmrBelowAlpha      = 25  // in sixteenths, for each unit by which the evaluation is below alpha
	lmrAlphaGap        = 149 // the most units that count, either way

	lmrDeeperMargin    = 36
	lmrShallowerMargin = 10
)

// History updates and move ordering.
const (
	bonusSlope    = 234
	bonusOffset   = 99
	bonusLimit    = 2050
	malusSlope    = 361
	malusOffset   = 91
	malusLimit    = 2010
	ttCutoffMalus = 99 // in 128ths
	malusFade     = 37 // in 1,024ths, for each quiet move tried before

	// The bonus of the move before a fail low is the sum of those that apply, in 128ths of the usual one.
	priorUnexpected      = 35
	priorLate            = 45
	priorDeep            = 29
	priorBelowEval       = 43
	priorAboveParentEval = 36
	priorMargin          = 67

	clearCutoffMargin = 95 // a cutoff this far above beta updates the histories as if a ply deeper

	gainBonusSlope  = 11 // for each unit that a quiet move gains in the evaluation
	gainBonusLimit  = 1171
	gainBonusOffset = 420 // makes up for the tempo bonus, which passes to the opponent

	mainHistoryWeight     = 56 // these five are in 32nds
	counterHistoryWeight  = 28
	followUpHistoryWeight = 36
	fourPlyHistoryWeight  = 12
	pawnHistoryWeight     = 30

	victimWeight        = 14
	goodCaptureDivisor  = 34 // a capture is good if SEE loses no more than its ordering score divided by this
	checkBonus          = 12208
	threatWeight        = 17 // times the value of a piece that flees, or walks into, a cheaper one's attack
	underpromotionMalus = 60000
)

// Correction history and fifty-move scaling.
const (
	pawnCorrectionWeight  = 53 // these four are in 1,024ths
	pieceCorrectionWeight = 107
	moveCorrectionWeight  = 105
	correctionRate        = 129 // of the evaluation's error, per ply
	correctionBonusLimit  = 188

	fiftyMoveScalePlies = 217 // an advantage would fade to nothing after this many plies without progress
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
