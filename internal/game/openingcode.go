package game

// OpeningCoder is a game whose openings have codes, as those of chess do in the Encyclopaedia of Chess Openings.
type OpeningCoder interface {
	// OpeningCode returns the code of a position that Explainer.Opening names, or "".
	OpeningCode(Position) string
}

// OpeningCode returns the code that goes with Opening, or "".
func (t Tree) OpeningCode() string {
	coder, coded := t.Game.(OpeningCoder)
	for ply := min(t.Plies(), longestOpening); coded && ply > 0; ply-- {
		if code := coder.OpeningCode(t.After(ply)); code != "" {
			return code
		}
	}
	return ""
}
