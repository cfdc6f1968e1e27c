package library

import (
	"cmp"
	"encoding/binary"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/game"
)

// identity is what tells whether two records are of one game. They are if they have the same moves, and their facts agree.
type identity struct {
	moves int64
	// serial is the same for a site's game or Plywood's own however far it has got, and 0 for any other.
	serial int64
	facts  facts
	long   bool
}

// longGame is a number of plies from which two games hardly ever have the same moves.
const longGame = 20

// facts holds a hash of each fact, or 0 where the record does not give it.
type facts [factCount]uint32

const (
	factKind = iota // an analysis is no copy of the game that it began as
	factFirst
	factSecond
	factYear
	factMonth
	factDay
	factRound
	factResult
	factLocalTime
	factEndTime
	factUTCTime // this and the next three each pin a game down
	factBegan
	factLink
	factGameID
	// Sources spell these two as they like.
	factEvent
	factSite
	factCount

	firstLooseFact = factEvent
)

func identify(tree game.Tree) identity {
	var texts [factCount]string
	tag := func(name string) string { return tagText(tree.Tags, name) }
	texts[factKind] = strconv.FormatBool(IsAnalysis(tree))
	for c, name := range tree.Players() {
		texts[factFirst+c] = plainWords(name)
	}
	date, _ := readDate(tag("Date"))
	if utc, _ := readDate(tag("UTCDate")); utc.Precision > date.Precision {
		date = utc
	}
	texts[factBegan] = tag(tagBegan)
	if tree.Own {
		date = DateOf(tree)
		texts[factBegan] += strconv.FormatInt(tree.Began.Unix(), 10) + " " + strconv.FormatUint(tree.Seed, 10)
	}
	if date.Known() {
		copy(texts[factYear:], strings.Split(date.String(), "-"))
	}
	if outcome := tree.Outcome(); outcome.Over() {
		texts[factResult] = outcome.Result.Notation()
	}
	texts[factRound], texts[factGameID] = strings.TrimLeft(tag("Round"), "0"), cmp.Or(tag("GameId"), tag("RenjuNetGame"))
	texts[factUTCTime], texts[factLocalTime], texts[factEndTime] = tag("UTCTime"), cmp.Or(tag("Time"), tag("StartTime")), tag("EndTime")
	texts[factLink], texts[factEvent] = cmp.Or(gameLink(tag("Link")), gameLink(tag("Site"))), plainWords(tag("Event"))
	if texts[factLink] == "" {
		texts[factSite] = plainWords(tag("Site"))
	}
	same := identity{moves: hashOf(mainLineDigest(tree)), long: tree.Plies() >= longGame}
	for i, text := range texts {
		if text != "" {
			same.facts[i] = max(1, uint32(hashOf(text)>>1))
		}
	}
	if serial := cmp.Or(texts[factBegan], texts[factLink]); serial != "" {
		same.serial = hashOf(serial)
	}
	return same
}

// plainWords returns a name's words in one letter case and order, so that "Tal, Mikhail" is "Mikhail Tal".
func plainWords(name string) string {
	if name == game.UnknownPlayer {
		return ""
	}
	words := strings.FieldsFunc(loosely(name), func(r rune) bool { return r == ',' || r == '.' || unicode.IsSpace(r) })
	slices.Sort(words)
	return strings.Join(words, " ")
}

// gameLink returns the host and the game's ID in a web address, or "" if it is none or has no path.
func gameLink(address string) string {
	if !strings.Contains(address, "/") || strings.Contains(address, " ") {
		return ""
	} else if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	link, err := url.Parse(address)
	if err != nil {
		return ""
	}
	host, path := strings.TrimPrefix(strings.ToLower(link.Host), "www."), strings.Split(strings.Trim(link.Path, "/"), "/")
	const lichessID, lichessPlayersID = 8, 12
	switch {
	case !strings.Contains(host, ".") || path[0] == "" && link.RawQuery == "":
		return ""
	case host == "lichess.org" && (len(path[0]) == lichessID || len(path[0]) == lichessPlayersID):
		return host + " " + path[0][:lichessID]
	case host == "chess.com" && slices.Contains(path, "game"):
		return host + " " + path[len(path)-1]
	default:
		return host + " " + strings.Join(path, "/") + "?" + link.RawQuery
	}
}

// isCopy reports whether a record with the same moves and other facts is of the same game.
func (same identity) isCopy(other *facts) bool {
	var agree [factCount]bool
	looseConflict := false
	for i, fact := range same.facts {
		agree[i] = fact != 0 && fact == other[i]
		if conflict := fact != 0 && other[i] != 0 && !agree[i]; conflict && i < firstLooseFact {
			return false
		} else if conflict {
			looseConflict = true
		}
	}
	named := agree[factFirst] && agree[factSecond]
	switch {
	case slices.Contains(agree[factUTCTime:firstLooseFact], true):
		return true
	case looseConflict:
		return same.long && named && agree[factDay]
	default:
		// Strangers play the same short game all the time.
		return same.long || agree[factFirst] || agree[factSecond] || same.facts.areBare() && other.areBare() || same.facts == *other
	}
}

// areBare reports whether the facts name no player and pin nothing down.
func (f *facts) areBare() bool {
	return f[factFirst] == 0 && f[factSecond] == 0 && slices.Max(f[factUTCTime:firstLooseFact]) == 0
}

func (f *facts) encode() []byte {
	data := make([]byte, 0, 4*len(f))
	for _, fact := range f {
		data = binary.LittleEndian.AppendUint32(data, fact)
	}
	return data
}

func decodeFacts(data []byte) (f facts) {
	for i := range min(len(f), len(data)/4) {
		f[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return f
}

// group is the games with one hash. A large one is indexed by fact, so that importing many games with the same moves is not quadratic.
type group struct {
	ids    []string
	facts  []facts
	byFact map[[2]uint32][]int32 // the members with each value of each fact
}

const largeGroup = 32

func (g *group) add(id string, f facts) {
	g.ids, g.facts = append(g.ids, id), append(g.facts, f)
	from := len(g.ids) - 1
	if len(g.ids) < largeGroup {
		return
	} else if g.byFact == nil {
		from, g.byFact = 0, map[[2]uint32][]int32{}
	}
	for member := from; member < len(g.ids); member++ {
		for i, fact := range g.facts[member][:firstLooseFact] {
			key := [2]uint32{uint32(i), fact}
			g.byFact[key] = append(g.byFact[key], int32(member))
		}
	}
}

// copiesOf returns the IDs of the members that are the same game, those with the very same facts first.
func (g *group) copiesOf(same identity) (ids []string) {
	consider := func(member int) {
		if g.facts[member] == same.facts {
			ids = slices.Insert(ids, 0, g.ids[member])
		} else if same.isCopy(&g.facts[member]) {
			ids = append(ids, g.ids[member])
		}
	}
	// A copy has each of the game's facts or lacks it, so the rarest fact leaves the fewest to look at.
	var fewest [2][]int32
	count := len(g.ids)
	for i, fact := range same.facts[:firstLooseFact] {
		with, without := g.byFact[[2]uint32{uint32(i), fact}], g.byFact[[2]uint32{uint32(i), 0}]
		if g.byFact != nil && fact != 0 && len(with)+len(without) < count {
			fewest, count = [2][]int32{with, without}, len(with)+len(without)
		}
	}
	if count == len(g.ids) {
		for member := range g.ids {
			consider(member)
		}
	}
	for _, member := range slices.Concat(fewest[:]...) {
		consider(int(member))
	}
	return ids
}
