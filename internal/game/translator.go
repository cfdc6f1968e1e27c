package game

// Translator is a Notation whose pieces have other letters in other languages. One language holds for a whole game.
type Translator interface {
	// MayBeForeign reports whether a move that Replay takes could mean another one in some language, as "Pf3" does in Dutch.
	MayBeForeign(move string) bool
	// Translations returns a game's moves as read in each other language that has all their letters.
	Translations(moves []string) []Translation
}

// Translation is the moves of a game, turned from a language into English.
type Translation struct {
	Language string
	Moves    []string
	// LooksEnglish says that English has all the letters too, so the game may be an English one with a slip.
	LooksEnglish bool
}
