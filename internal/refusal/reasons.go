package refusal

// Why a move is refused in any game.
const (
	GameOver      Reason = "illegal.game_over"
	BadMoveInList Reason = "request.move_in_list"
)

// Why a chess move is refused.
const (
	NotAChessMove Reason = "malformed.chess_move"

	SeveralCaptures   Reason = "ambiguous.captures"
	SeveralPromotions Reason = "ambiguous.promotions"
	PawnOrBishop      Reason = "ambiguous.pawn_or_bishop"
	SeveralMoves      Reason = "ambiguous.moves"
	SeveralPieces     Reason = "ambiguous.pieces"

	NotLegal        Reason = "illegal.not_legal"
	NullMoveInCheck Reason = "illegal.null_move_in_check"

	EmptySquare    Reason = "illegal.empty_square"
	OpponentsPiece Reason = "illegal.opponents_piece"
	WrongPiece     Reason = "illegal.wrong_piece"
	NoSuchPiece    Reason = "illegal.no_such_piece"
	NoPieceOnFile  Reason = "illegal.no_piece_on_file"
	NoPieceOnRank  Reason = "illegal.no_piece_on_rank"
	OwnPiece       Reason = "illegal.own_piece"
	Blocked        Reason = "illegal.blocked"
	OutOfReach     Reason = "illegal.out_of_reach"
	IntoCheck      Reason = "illegal.into_check"
	StillInCheck   Reason = "illegal.still_in_check"

	NoPawnReaches     Reason = "illegal.no_pawn_reaches"
	NoPawnCaptures    Reason = "illegal.no_pawn_captures"
	PawnBlocked       Reason = "illegal.pawn_blocked"
	LateDoubleStep    Reason = "illegal.late_double_step"
	NothingToCapture  Reason = "illegal.nothing_to_capture"
	LateEnPassant     Reason = "illegal.late_en_passant"
	BadPromotionPiece Reason = "illegal.bad_promotion_piece"
	NotAPromotion     Reason = "illegal.not_a_promotion"

	NoCastlingRight    Reason = "illegal.no_castling_right"
	CastleInCheck      Reason = "illegal.castle_in_check"
	CastleBlocked      Reason = "illegal.castle_blocked"
	CastleThroughCheck Reason = "illegal.castle_through_check"
)

// Why a stone is refused.
const (
	NotACell   Reason = "malformed.cell"
	AlreadyWon Reason = "illegal.already_won"
	OffBoard   Reason = "illegal.off_board"
	CellTaken  Reason = "illegal.cell_taken"
	Forbidden  Reason = "illegal.forbidden"
)

// Why a chess position is refused.
const (
	FENEmpty         Reason = "fen.empty"
	FENExtraField    Reason = "fen.extra_field"
	FENNoTurn        Reason = "fen.no_turn"
	FENRankCount     Reason = "fen.rank_count"
	FENLetter        Reason = "fen.letter"
	FENRankLength    Reason = "fen.rank_length"
	FENTurn          Reason = "fen.turn"
	FENCastling      Reason = "fen.castling"
	FENEnPassant     Reason = "fen.en_passant"
	FENHalfmoveClock Reason = "fen.halfmove_clock"
	FENMoveNumber    Reason = "fen.move_number"
	FENNeeds960      Reason = "fen.needs_chess960"
	Chess960Number   Reason = "fen.chess960_number"

	NoKing          Reason = "impossible.no_king"
	SeveralKings    Reason = "impossible.kings"
	TooManyPieces   Reason = "impossible.pieces"
	PawnOnBackRank  Reason = "impossible.pawn"
	OpponentInCheck Reason = "impossible.check"
)

// Why a board of k in a row is refused.
const (
	BoardSize        Reason = "board.size"
	BoardRowLength   Reason = "board.row_length"
	BoardNeedsFive   Reason = "board.needs_five"
	GomokuSize       Reason = "board.gomoku_size"
	MNKForm          Reason = "board.mnk_form"
	GomokuForm       Reason = "board.gomoku_form"
	MoverHasWon      Reason = "diagram.mover_has_won"
	DiagramRowCount  Reason = "diagram.row_count"
	DiagramLetter    Reason = "diagram.letter"
	DiagramRowLength Reason = "diagram.row_length"
	DiagramTurn      Reason = "diagram.turn"
)

// Why a request is refused.
const (
	NoSuchGame     Reason = "request.no_such_game"
	LevelAndRating Reason = "request.level_and_rating"
	NoRatedPlay    Reason = "request.no_rated_play"
	BadLevel       Reason = "request.level"
	BadSide        Reason = "request.side"
	BadTimeControl Reason = "request.time_control"
	LongName       Reason = "request.long_name"

	ComputersTurn   Reason = "request.computers_turn"
	OnlyWatching    Reason = "request.only_watching"
	NotWatching     Reason = "request.not_watching"
	Stale           Reason = "request.stale"
	Closed          Reason = "request.closed"
	Stopped         Reason = "request.stopped"
	NothingToUndo   Reason = "request.nothing_to_undo"
	NothingToRedo   Reason = "request.nothing_to_redo"
	NothingToReview Reason = "request.nothing_to_review"
	NoSuchDrill     Reason = "request.no_such_drill"
	NoSuchLesson    Reason = "request.no_such_lesson"
	NoPuzzles       Reason = "request.no_puzzles"
	NoSuchTheme     Reason = "request.no_such_theme"
	NoSparring      Reason = "request.no_sparring"
	NotSparring     Reason = "request.not_sparring"
	NotSolvable     Reason = "request.not_solvable"
	NoStarThere     Reason = "request.no_star_there"
	NoSuchMotif     Reason = "request.no_such_motif"
	NoMoveModel     Reason = "request.no_move_model"
	BadRating       Reason = "request.bad_rating"
)
