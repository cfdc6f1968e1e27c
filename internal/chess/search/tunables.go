package search

import "github.com/plywood-games/plywood/internal/chess"

// Every number that shapes the search stands here. Scores are in the network's units, 200 to a
// reported pawn. Reductions are in 1,024ths of a ply.
const onePly = 1024

// pieceValue serves exchanges and move ordering. The network has its own ideas.
var pieceValue = [8]int{chess.Pawn: 130, chess.Knight: 450, chess.Bishop: 460, chess.Rook: 700, chess.Queen: 1350}

// Aspiration windows.
const (
	aspirationDepth  = 4
	aspirationWindow = 18
	aspirationScale  = 12000 // the window also grows by score² over this
)

// Pruning before the moves are searched.
const (
	siegeAttackers = 2
	hopelessScore  = -1200

	reverseFutilityDepth  = 9
	reverseFutilityMargin = 80 // a ply
	reverseFutilityGrowth = 15 // times depth²

	nullMoveDepth       = 3
	nullMoveMargin      = 150
	nullMoveMarginSlope = 18 // taken off the margin, a ply
	nullMoveMobility    = 9  // with fewer moves, zugzwang is too likely
	nullMoveReduction   = 4
	nullMoveDepthShare  = 3
	nullMoveEvalShare   = 220
	nullMoveVerifyDepth = 14

	unhashedReductionDepth = 4

	probCutDepth     = 5
	probCutMargin    = 230
	probCutImproving = 60
	probCutReduction = 4

	hindsightReduction = 3 // plies
	hindsightLoss      = 160

	raisedAlphaDepth = 14
)

// Pruning of single moves.
const (
	lateMoveBase = 3

	futilityDepth  = 9
	futilityBase   = 130
	futilityMargin = 115 // a ply

	noisyFutilityDepth  = 5
	noisyFutilityMargin = 170 // a ply, for captures that lose material

	historyPruningDepth  = 5
	historyPruningMargin = 3800 // a ply
	historyPerPly        = 7000

	quietExchangeMargin = 24  // times depth²
	noisyExchangeMargin = 110 // a ply

	quiescenceFutility = 220
	quiescenceExchange = -40
	quiescenceMoves    = 3
)

// Singular extensions.
const (
	singularDepth        = 6
	singularTableSlack   = 3
	singularMargin       = 20 // sixteenths, a ply
	doubleExtensionGap   = 18
	tripleExtensionGap   = 110
	maxExtensionsOverRun = 2 // no line is extended past this many times the root's depth
)

// Late-move reductions.
const (
	reductionBase         = 1100
	reductionSlope        = 410 // times ln(depth) × ln(moves)
	reductionRoot         = -2500
	reductionNoisy        = -1100
	reductionCutNode      = 1750
	reductionOffPV        = 450
	reductionWasPV        = -850
	reductionDeepHash     = -600
	reductionCorrection   = 6 // taken off for each unit by which the evaluation was corrected
	reductionNotImproving = 750
	reductionNoisyHash    = 850
	reductionCheck        = -1950
	reductionKiller       = -800
	reductionManyCutoffs  = 750
	reductionHistoryShare = 9 // history over this

	deeperMargin    = 50
	shallowerMargin = 9
)

// Move ordering.
const (
	historyLimit     = 16384
	bonusSlope       = 230
	bonusOffset      = 110
	bonusLimit       = 2100
	malusSlope       = 300
	malusOffset      = 120
	malusLimit       = 1700
	failLowBonusPart = 2 // the move that caused a fail low earns a bonus over this

	clearCutoffMargin = 90 // so far past beta, a cutoff counts as a ply deeper

	gainBonusSlope  = 9 // for each unit that a quiet move gains in the evaluation
	gainBonusLimit  = 1500
	gainBonusOffset = 450 // makes up for the turn that every move gives away

	victimWeight        = 16
	goodCaptureShare    = 40 // a capture may lose its ordering score over this, and count as good
	checkBonus          = 9000
	threatWeight        = 14 // times the value of a piece that flees, or walks into, a cheaper one's attack
	underpromotionMalus = 60000
)

// Evaluation.
const (
	correctionLimit = 1024
	correctionShare = 12  // the four tables' sum over this is added to the evaluation
	fadePlies       = 220 // an advantage would fade to nothing after this many plies without progress

	bareKingBase     = 1800
	bareKingMaterial = 2
	bareKingEdge     = 30
	bareKingNear     = 24
	bareKingRim      = 20
	bareKingKnight   = 12
	bareKingCorner   = 90
)

// voteBase is added to a thread's lead over the lowest score, so that depth counts even among equal scores.
const voteBase = 20

// Time management. Shares are in percent.
const (
	plannedMoves     = 22
	incrementShare   = 80
	softShare        = 75
	hardFactor       = 5
	hardClockShare   = 70
	effortBase       = 215 // the soft limit's scale if the best move took none of the nodes
	effortSlope      = 155
	unstableShare    = 135
	stabilitySlope   = 7
	stabilityLimit   = 7
	fallingScoreUnit = 3 // one more percent for each such drop of the score
)
