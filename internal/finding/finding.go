// Package finding is what the coach can claim about a move, as data. Package i18n turns it into sentences.
package finding

import "slices"

// Finding is one claim, with the facts that its sentence needs. Moves are in the game's notation.
// The zero Finding claims nothing. Stored reviews hold it as JSON, so its keys and its constants' values must stay readable.
type Finding struct {
	Kind   Kind    `json:"kind,omitzero"`
	Frame  Frame   `json:"frame,omitzero"`  // for the kinds that name a chance which one side has
	Motifs []Motif `json:"motifs,omitzero"` // the patterns that the claim names

	Move   string   `json:"move,omitzero"`   // the move that the claim is about
	Better string   `json:"better,omitzero"` // the move that should have been played
	Moves  []string `json:"moves,omitzero"`  // the play that shows the claim
	Color  string   `json:"color,omitzero"`  // the side that gains or loses, or is stalemated: "white" or "black"

	Piece      Piece    `json:"piece,omitzero"`    // the one that is won, lost or undefended
	Captured   Piece    `json:"captured,omitzero"` // by the move, where that is the bait
	Undefended bool     `json:"undefended,omitzero"`
	WasLost    bool     `json:"was_lost,omitzero"`   // even with the best move
	Threatened bool     `json:"threatened,omitzero"` // the reply was a threat before the move
	Pieces     []Piece  `json:"pieces,omitzero"`     // that a positional finding is about
	Tactics    []Tactic `json:"tactics,omitzero"`
	Gain       Gain     `json:"gain,omitzero"`

	Later   []Theme `json:"later,omitzero"`    // in the same line, beside the Tactics
	Allowed []Theme `json:"allowed,omitzero"`  // by a move whose main fault is what it misses
	Hangs   Piece   `json:"hangs,omitzero"`    // after a move whose main fault is another
	TakenBy string  `json:"taken_by,omitzero"` // the reply that takes it

	Reply   *Purpose `json:"reply,omitzero"`   // of the move that is allowed or missed
	Purpose *Purpose `json:"purpose,omitzero"` // of the better move, where the finding is about the played one
	Marks   []Mark   `json:"marks,omitzero"`

	MateName Motif `json:"mate_name,omitzero"` // of a well-known pattern
	MateIn   int   `json:"mate_in,omitzero"`
	Complete bool  `json:"complete,omitzero"` // Moves runs to the end of the claim: the mate, or the capture of the whole piece

	InARow int      `json:"in_a_row,omitzero"` // the length of a winning row
	Lines  int      `json:"lines,omitzero"`    // on which a key point builds a row
	Foul   string   `json:"foul,omitzero"`     // that a block would be
	Points []string `json:"points,omitzero"`   // that win, block, or are forbidden

	Ending   string `json:"ending,omitzero"`    // a game.Ending
	Chance   int    `json:"chance,omitzero"`    // the win chance in percent, before the move
	ChanceTo int    `json:"chance_to,omitzero"` // and after it
}

// Mark is an arrow, or without To a circle, that shows a finding once some plies of its line are on the board.
type Mark struct {
	Ply  int    `json:"ply,omitzero"`
	From string `json:"from,omitzero"`
	To   string `json:"to,omitzero"`
}

// Kind is what a finding claims.
type Kind string

// The findings of chess.
const (
	Stalemate        Kind = "stalemate"
	Recapture        Kind = "recapture"
	LosingExchange   Kind = "losing_exchange"
	EnPrise          Kind = "en_prise"
	LeavesUndefended Kind = "leaves_undefended"
	LeavesAttacked   Kind = "leaves_attacked"
	LosesMaterial    Kind = "loses_material"
	MissesRecapture  Kind = "misses_recapture"
	Sacrifice        Kind = "sacrifice"

	ForcedMate   Kind = "forced_mate"
	FreePiece    Kind = "free_piece"
	Combination  Kind = "combination"
	WinsMaterial Kind = "wins_material"
	KingAttack   Kind = "king_attack"
	Zugzwang     Kind = "zugzwang"
	Perpetual    Kind = "perpetual"
)

// The positional findings of chess.
const (
	AllowsReply      Kind = "allows_reply"
	Abandons         Kind = "abandons"
	MissesMove       Kind = "misses_move"
	WeakensKing      Kind = "weakens_king"
	LosesCastling    Kind = "loses_castling"
	GivesPassedPawn  Kind = "gives_passed_pawn"
	DoubledPawns     Kind = "doubled_pawns"
	IsolatedPawn     Kind = "isolated_pawn"
	TradesWhenBehind Kind = "trades_when_behind"
	TradesAttacker   Kind = "trades_attacker"
	LostPawnEnding   Kind = "lost_pawn_ending"
	GivesBishopPair  Kind = "gives_bishop_pair"
	HelpfulTrade     Kind = "helpful_trade"
	ShutsIn          Kind = "shuts_in"
	Misplaces        Kind = "misplaces"
	LosesTime        Kind = "loses_time"

	Delays             Kind = "delays"
	WorseSquare        Kind = "worse_square"
	Retreats           Kind = "retreats"
	IdleCheck          Kind = "idle_check"
	AllowsWithCheck    Kind = "allows_with_check"
	TradesActivePiece  Kind = "trades_active_piece"
	TradesPiecesBehind Kind = "trades_pieces_behind"
)

// The findings of k in a row. A four is one stone short of a win, and a three two, whatever k is.
const (
	MissesWin         Kind = "misses_win"
	MissesBlock       Kind = "misses_block"
	AllowsOpenThree   Kind = "allows_open_three"
	MakesRow          Kind = "makes_row"
	BlockForbidden    Kind = "block_forbidden"
	Blocks            Kind = "blocks"
	ClosesRow         Kind = "closes_row"
	StopsDoubleThreat Kind = "stops_double_threat"
	MakesOpenThree    Kind = "makes_open_three"

	WastesFour       Kind = "wastes_four"
	WastesThree      Kind = "wastes_three"
	WrongBlock       Kind = "wrong_block"
	MissesInitiative Kind = "misses_initiative"
	FarFromPlay      Kind = "far_from_play"
	LeavesKeyPoint   Kind = "leaves_key_point"
	IgnoresOpenTwo   Kind = "ignores_open_two"
	MissesKeyPoint   Kind = "misses_key_point"

	StraightFour     Kind = "straight_four"
	DoubleFour       Kind = "double_four"
	UnblockableFour  Kind = "unblockable_four"
	FourThree        Kind = "four_three"
	VCF              Kind = "vcf"
	ForcedDoubleFour Kind = "forced_double_four"
	DoubleThree      Kind = "double_three"
	VCT              Kind = "vct"
	VCTByFour        Kind = "vct_by_four"
	QuietWin         Kind = "quiet_win"
)

// The findings of an opening rule's moves.
const (
	UnevenOpening    Kind = "uneven_opening"
	WorseChoice      Kind = "worse_choice"
	WeakFourth       Kind = "weak_fourth"
	WeakOffer        Kind = "weak_offer"
	KeepsStrongFifth Kind = "keeps_strong_fifth"
)

// The findings of any game, which rest on scores alone.
const (
	EndsInDraw      Kind = "ends_in_draw"
	AllowsForcedWin Kind = "allows_forced_win"
	MissesForcedWin Kind = "misses_forced_win"
	LowersChances   Kind = "lowers_chances"
	OnlyMove        Kind = "only_move"
)

// Frame is how a move relates to a chance, such as a mate or a fork.
type Frame string

// The frames.
const (
	Available    Frame = "available"     // the side to move has it
	Makes        Frame = "makes"         // the move is it
	Allows       Frame = "allows"        // the move gives it to the opponent
	Misses       Frame = "misses"        // the mover had it
	Follows      Frame = "follows"       // the opponent has it after the move, as after any other
	Poisoned     Frame = "poisoned"      // the move captures, and gives it to the opponent
	IgnoresThree Frame = "ignores_three" // it comes of an open three that the move left standing
)

// Short returns the length of a row that is some stones short of a win.
func (f Finding) Short(stones int) int { return f.InARow - stones }

// TacticMotifs returns the motifs of the Tactics.
func (f Finding) TacticMotifs() (motifs []Motif) {
	for _, t := range f.Tactics {
		motifs = append(motifs, t.Motif)
	}
	return motifs
}

// Piece is a piece on its square.
type Piece struct {
	Kind   string `json:"kind,omitzero"`
	Square string `json:"square,omitzero"`
}

// Tactic is a motif in one move of a line.
type Tactic struct {
	Motif   Motif    `json:"motif,omitzero"`
	Pattern Pattern  `json:"pattern,omitzero"`
	Move    string   `json:"move,omitzero"`   // empty if it is the move of the tactic before
	After   []string `json:"after,omitzero"`  // the moves since the tactic before, or since the start
	Pieces  []Piece  `json:"pieces,omitzero"` // in the order that the pattern says
}

// Theme is a motif that is only mentioned.
type Theme struct {
	Motif Motif  `json:"motif,omitzero"`
	Move  string `json:"move,omitzero"`
	If    string `json:"if,omitzero"` // the capture that it depends on, where the best defence is another
}

// Pattern is the form that a motif takes on the board.
type Pattern string

// The patterns. Those of a pin or a skewer have the front piece and then the one behind it.
const (
	Forks              Pattern = "forks"
	Skewers            Pattern = "skewers"
	Pins               Pattern = "pins"
	AttacksPinned      Pattern = "attacks_pinned"
	GuardInAbsolutePin Pattern = "guard_in_absolute_pin"
	GuardInRelativePin Pattern = "guard_in_relative_pin"
	BlockerPinned      Pattern = "blocker_pinned"
	DiscoversCheck     Pattern = "discovers_check"  // the checking piece
	DiscoversAttack    Pattern = "discovers_attack" // the attacker, and its target
	Traps              Pattern = "traps"
	Promotes           Pattern = "promotes"
	ChecksTwice        Pattern = "checks_twice"
	ComesBetween       Pattern = "comes_between" // the piece that is taken back later
)

// These patterns have a piece, and then the piece or the square that it guards or goes to.
const (
	DeflectsFromPiece    Pattern = "deflects_from_piece"
	DeflectsFromSquare   Pattern = "deflects_from_square"
	RemovesGuardOfPiece  Pattern = "removes_guard_of_piece"
	RemovesGuardOfSquare Pattern = "removes_guard_of_square"
	Attracts             Pattern = "attracts"
	Interferes           Pattern = "interferes"
	Clears               Pattern = "clears"
)

// Gain is the material that a line wins. Even trades are left out.
type Gain struct {
	Won      []Count `json:"won,omitzero"` // the most valuable first
	Given    []Count `json:"given,omitzero"`
	Promoted string  `json:"promoted,omitzero"` // the kind of a new piece, if that is the whole gain
	Pawns    int     `json:"pawns,omitzero"`    // the worth of it all, which is the only measure of promotions mixed with captures
}

// Count is a number of pieces of one kind.
type Count struct {
	Kind   string `json:"kind,omitzero"`
	Number int    `json:"number,omitzero"`
}

// Motif is a pattern's name, on which scripts may rely.
type Motif string

// The motifs of chess.
const (
	HangingPiece     Motif = "hanging piece"
	Exchange         Motif = "losing exchange"
	Fork             Motif = "fork"
	Pin              Motif = "pin"
	Skewer           Motif = "skewer"
	DiscoveredAttack Motif = "discovered attack"
	TrappedPiece     Motif = "trapped piece"
	Promotion        Motif = "promotion"
	Mate             Motif = "mate"
	BackRankMate     Motif = "back-rank mate"
	StalemateMotif   Motif = "stalemate"
	PerpetualCheck   Motif = "perpetual check"
	Material         Motif = "material"

	Deflection        Motif = "deflection"
	Attraction        Motif = "attraction"
	CapturingDefender Motif = "capturing defender"
	DoubleCheck       Motif = "double check"
	Intermezzo        Motif = "intermezzo"
	Interference      Motif = "interference"
	Clearance         Motif = "clearance"
	ZugzwangMotif     Motif = "zugzwang"
	SmotheredMate     Motif = "smothered mate"
	ArabianMate       Motif = "arabian mate"
	AnastasiaMate     Motif = "anastasia mate"
	BodenMate         Motif = "boden mate"
)

// The motifs of k in a row.
const (
	MissedWin      Motif = "missed win"
	MissedBlock    Motif = "missed block"
	OpenThree      Motif = "open three"
	OpenFour       Motif = "open four"
	DoubleThreat   Motif = "double threat"
	RunOfFours     Motif = "run of fours"
	ForbiddenBlock Motif = "forbidden block"

	WinningAttack   Motif = "winning attack"
	WastedThreat    Motif = "wasted threat"
	WrongBlockMotif Motif = "wrong block"
	Initiative      Motif = "initiative"
	Shape           Motif = "shape"
)

// Names reports whether the finding names a motif.
func (f Finding) Names(motif Motif) bool { return slices.Contains(f.Motifs, motif) }
