package game

import (
	"slices"
	"strconv"
	"strings"
)

// NAG is a Numeric Annotation Glyph, as PGN writes it.
type NAG string

// The NAGs that a review gives.
const (
	NAGMistake NAG = "$2"
	NAGBlunder NAG = "$4"
	NAGDubious NAG = "$6"
)

// The NAGs on offer. A move has at most one about itself, and one about the position.
var (
	MoveNAGs     = []NAG{"$1", NAGMistake, "$3", NAGBlunder, "$5", NAGDubious}
	PositionNAGs = []NAG{"$10", "$13", "$14", "$15", "$16", "$17", "$18", "$19"}
)

// nagSymbols gives each NAG its symbol in books, and then the ways to type that.
var nagSymbols = map[NAG][]string{
	"$1": {"!"}, "$2": {"?"}, "$3": {"!!"}, "$4": {"??"}, "$5": {"!?"}, "$6": {"?!"}, "$7": {"□"},
	"$10": {"="}, "$13": {"∞", "~"}, "$14": {"+="}, "$15": {"=+"}, "$16": {"±", "+/-"}, "$17": {"∓", "-/+"}, "$18": {"+-"}, "$19": {"-+"},
	"$22": {"⊙"}, "$32": {"↻"}, "$36": {"↑"}, "$40": {"→"}, "$44": {"=/∞"}, "$132": {"⇆"}, "$138": {"⊕"}, "$140": {"∆"}, "$146": {"N"},
}

// Symbol returns the NAG as books print it, or its number if it has no symbol.
func (nag NAG) Symbol() string {
	if symbols := nagSymbols[nag]; symbols != nil {
		return symbols[0]
	}
	return string(nag)
}

// Typed is Symbol in ASCII, for a terminal.
func (nag NAG) Typed() string {
	if symbols := nagSymbols[nag]; symbols != nil {
		return symbols[len(symbols)-1]
	}
	return string(nag)
}

// ParseNAG reads a symbol, or a number from $1 to $255.
func ParseNAG(text string) (nag NAG, ok bool) {
	if digits, isNumber := strings.CutPrefix(text, "$"); isNumber {
		number, err := strconv.ParseUint(digits, 10, 8)
		return NAG("$" + strconv.Itoa(int(number))), err == nil && number > 0
	}
	for nag, symbols := range nagSymbols {
		if slices.Contains(symbols, text) {
			return nag, true
		}
	}
	return "", false
}

// ToggleNAG gives a copy of a node a NAG in place of any that it contradicts, or takes it away if it is there.
func (n *Node) ToggleNAG(nag NAG) {
	had, rivals := slices.Contains(n.NAGs, nag), []NAG{nag}
	for _, group := range [][]NAG{MoveNAGs, PositionNAGs} {
		if slices.Contains(group, nag) {
			rivals = group
		}
	}
	n.NAGs = slices.DeleteFunc(n.NAGs, func(other NAG) bool { return slices.Contains(rivals, other) })
	switch {
	case had:
	case slices.Contains(MoveNAGs, nag):
		n.NAGs = slices.Insert(n.NAGs, 0, nag)
	default:
		n.NAGs = append(n.NAGs, nag)
	}
}
