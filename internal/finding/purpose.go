package finding

// Purpose is what a move does.
type Purpose struct {
	Aim    Aim      `json:"aim,omitzero"`
	Move   string   `json:"move,omitzero"`
	Mover  Piece    `json:"mover,omitzero"`  // on its new square
	Pieces []Piece  `json:"pieces,omitzero"` // that it takes, attacks or defends
	Threat string   `json:"threat,omitzero"` // the move that it threatens
	Gain   Gain     `json:"gain,omitzero"`   // of that threat
	Also   *Purpose `json:"also,omitzero"`   // a second thing that it does
}

// Aim is a kind of purpose.
type Aim string

// The aims that force a reply, or answer a threat.
const (
	ThreatensMate      Aim = "threatens_mate"
	Takes              Aim = "takes"
	TakesBack          Aim = "takes_back"
	Sacrifices         Aim = "sacrifices"
	WinsBack           Aim = "wins_back"
	OpensKing          Aim = "opens_king"
	DrivesAway         Aim = "drives_away"
	Attacks            Aim = "attacks"
	AttacksPinnedPiece Aim = "attacks_pinned"
	AttacksTwo         Aim = "attacks_two"
	ChecksAndAttacks   Aim = "checks_and_attacks"
	GoesAfter          Aim = "goes_after"
	PreparesMate       Aim = "prepares_mate"
	PreparesGain       Aim = "prepares_gain"
	SkewersPiece       Aim = "skewers"
	Uncovers           Aim = "uncovers"
	Escapes            Aim = "escapes"
	Defends            Aim = "defends"
	Queens             Aim = "queens"
)

// The quiet aims.
const (
	Castles           Aim = "castles"
	StopsCastling     Aim = "stops_castling"
	GambitsPawn       Aim = "gambits_pawn"
	PriesFileOpen     Aim = "pries_file_open"
	TradesQueensAhead Aim = "trades_queens_ahead"
	LosesLess         Aim = "loses_less"
	DoesItFirst       Aim = "does_it_first"
	JoinsAttack       Aim = "joins_attack"
	Trades            Aim = "trades"
	Simplifies        Aim = "simplifies"
	TradesQueens      Aim = "trades_queens"
	DoublesPawns      Aim = "doubles_pawns"
	SplitsPawns       Aim = "splits_pawns"
	PushesPassedPawn  Aim = "pushes_passed_pawn"
	MakesPassedPawn   Aim = "makes_passed_pawn"
	MeetsPassedPawn   Aim = "meets_passed_pawn"
	TakesCentre       Aim = "takes_centre"
	ChallengesCentre  Aim = "challenges_centre"
	PinsPiece         Aim = "pins"
	StormsKing        Aim = "storms_king"
	OpensFile         Aim = "opens_file"
	OpensCentre       Aim = "opens_centre"
	Challenges        Aim = "challenges"
	TakesOpposition   Aim = "takes_opposition"
	ActivatesKing     Aim = "activates_king"
	TakesOutpost      Aim = "takes_outpost"
	TakesSeventh      Aim = "takes_seventh"
	TakesOpenFile     Aim = "takes_open_file"
	Develops          Aim = "develops"
	FreesBishop       Aim = "frees_bishop"
	Activates         Aim = "activates"
)

// The motifs of positional play.
const (
	Threat         Motif = "threat"
	SacrificeMotif Motif = "sacrifice"
	Prophylaxis    Motif = "prophylaxis"
	Tempo          Motif = "tempo"
	Development    Motif = "development"
	Centre         Motif = "centre"
	KingSafety     Motif = "king safety"
	PieceActivity  Motif = "piece activity"
	Outpost        Motif = "outpost"
	OpenFile       Motif = "open file"
	SeventhRank    Motif = "seventh rank"
	PawnWeakness   Motif = "pawn weakness"
	PawnBreak      Motif = "pawn break"
	PassedPawn     Motif = "passed pawn"
	Trade          Motif = "trade"
	BishopPair     Motif = "bishop pair"
	ActiveKing     Motif = "active king"
	Opposition     Motif = "opposition"
)

type aimFacts struct {
	motif                         Motif
	forcing, defensive, canDecide bool
}

var aims = map[Aim]aimFacts{
	ThreatensMate:      {motif: KingSafety, forcing: true, canDecide: true},
	Takes:              {motif: Material, forcing: true, canDecide: true},
	TakesBack:          {motif: Material, forcing: true, canDecide: true},
	Sacrifices:         {motif: SacrificeMotif, forcing: true, canDecide: true},
	WinsBack:           {motif: SacrificeMotif, forcing: true, canDecide: true},
	OpensKing:          {motif: KingSafety, forcing: true, canDecide: true},
	DrivesAway:         {motif: Tempo, forcing: true},
	Attacks:            {motif: Threat, forcing: true},
	AttacksPinnedPiece: {motif: Pin, forcing: true, canDecide: true},
	AttacksTwo:         {motif: Threat, forcing: true, canDecide: true},
	ChecksAndAttacks:   {motif: Threat, forcing: true, canDecide: true},
	GoesAfter:          {motif: Threat, forcing: true},
	PreparesMate:       {motif: KingSafety, forcing: true, canDecide: true},
	PreparesGain:       {motif: Threat, forcing: true, canDecide: true},
	SkewersPiece:       {motif: Skewer, forcing: true, canDecide: true},
	Uncovers:           {motif: Threat, forcing: true},
	Escapes:            {motif: Threat, forcing: true, defensive: true, canDecide: true},
	Defends:            {motif: Threat, forcing: true, defensive: true, canDecide: true},
	Queens:             {motif: Promotion, forcing: true, canDecide: true},

	Castles:           {motif: KingSafety},
	StopsCastling:     {motif: KingSafety, canDecide: true},
	GambitsPawn:       {motif: SacrificeMotif},
	PriesFileOpen:     {motif: OpenFile},
	TradesQueensAhead: {motif: Trade, canDecide: true},
	LosesLess:         {motif: Material},
	DoesItFirst:       {motif: Tempo},
	JoinsAttack:       {motif: KingSafety, canDecide: true},
	Trades:            {motif: Trade},
	Simplifies:        {motif: Trade},
	TradesQueens:      {motif: Trade, canDecide: true},
	DoublesPawns:      {motif: PawnWeakness},
	SplitsPawns:       {motif: PawnWeakness},
	PushesPassedPawn:  {motif: PassedPawn, canDecide: true},
	MakesPassedPawn:   {motif: PassedPawn, canDecide: true},
	MeetsPassedPawn:   {motif: PassedPawn, defensive: true, canDecide: true},
	TakesCentre:       {motif: Centre},
	ChallengesCentre:  {motif: Centre},
	PinsPiece:         {motif: Pin, canDecide: true},
	StormsKing:        {motif: KingSafety, canDecide: true},
	OpensFile:         {motif: OpenFile},
	OpensCentre:       {motif: Centre},
	Challenges:        {motif: PawnBreak},
	TakesOpposition:   {motif: Opposition, canDecide: true},
	ActivatesKing:     {motif: ActiveKing, canDecide: true},
	TakesOutpost:      {motif: Outpost},
	TakesSeventh:      {motif: SeventhRank},
	TakesOpenFile:     {motif: OpenFile},
	Develops:          {motif: Development},
	FreesBishop:       {motif: Development},
	Activates:         {motif: PieceActivity},
}

// Motif returns the name under which a fault with this aim behind it is counted.
func (a Aim) Motif() Motif { return aims[a].motif }

// IsForcing reports whether the aim is to make a threat or to meet one.
func (a Aim) IsForcing() bool { return aims[a].forcing }

// IsDefensive reports whether the aim is only to meet a threat.
func (a Aim) IsDefensive() bool { return aims[a].defensive }

// CanDecide reports whether the aim can make the difference between winning and losing.
func (a Aim) CanDecide() bool { return aims[a].canDecide }

// IsDecisive reports whether the aim is forcing, and more than an attack that can be met.
func (a Aim) IsDecisive() bool { return a.IsForcing() && a.CanDecide() }
