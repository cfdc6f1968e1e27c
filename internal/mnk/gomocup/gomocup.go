// Package gomocup speaks the protocol of the Gomocup tournament and the Piskvork manager.
package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/player"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Options holds the settings that the protocol does not carry.
type Options struct {
	Version string
	Level   int
	Threads int // until the manager sets thread_num
	// OnThreads, if set, is called with the number of search threads before they start.
	OnThreads func(threads int)
	Seed      uint64
}

// endGrace is how long a search may go on after END. A manager waits about a second before it kills the process,
// and a script that sends END straight after its last request still wants a fair move.
const endGrace = 250 * time.Millisecond

// brain is the engine's state while it talks to a manager. "Brain" is the protocol's word for an engine.
type brain struct {
	Options
	in       *input
	settings settings
	position position
	random   *rand.Rand
	received time.Time // when the current command arrived

	player    *player.Player
	rules     mnk.Rules // what the player was made for
	options   player.Options
	untouched bool // the player has not searched yet
}

// handler carries a command out, and returns the reply.
type handler func(b *brain, ctx context.Context, argument string) (string, error)

var handlers = map[string]handler{
	"ABOUT": (*brain).about, "INFO": (*brain).info, "END": func(*brain, context.Context, string) (string, error) { return "", io.EOF },
	"START": (*brain).start, "RECTSTART": (*brain).rectStart, "RESTART": (*brain).restart,
	"BEGIN": (*brain).begin, "TURN": (*brain).turn, "BOARD": (*brain).board, "TAKEBACK": (*brain).takeBack,
	"SWAP2BOARD": (*brain).swap2Board, "YXBOARD": (*brain).yxBoard, "YXSTOP": (*brain).yxStop, "YXSHOWFORBID": (*brain).yxShowForbid,
}

// IsCommand reports whether a word starts a command of the protocol.
func IsCommand(word string) bool { return handlers[strings.ToUpper(word)] != nil }

func newBrain(options Options, in *input) *brain {
	return &brain{Options: options, in: in, settings: defaultSettings(options.Threads), random: rand.New(rand.NewPCG(options.Seed, 0))}
}

// Run answers a manager until END or the end of input.
func Run(ctx context.Context, options Options, in *bufio.Reader, out io.Writer) (err error) {
	done := make(chan struct{})
	defer close(done)
	b := newBrain(options, newInput(in, done))
	defer func() { err = errors.Join(err, b.closePlayer()) }()
	for {
		line, err := b.in.next()
		b.received = time.Now()
		reply := ""
		word, argument, _ := strings.Cut(line, " ")
		switch {
		case IsCommand(word):
			reply, err = handlers[strings.ToUpper(word)](b, ctx, argument)
		case err == nil:
			reply = "UNKNOWN " + usertext.Quote(word) + " is not a command that Plywood knows"
		case !errors.Is(err, usertext.ErrLongLine) && !errors.Is(err, io.EOF):
			return err
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			reply = "ERROR " + err.Error()
		}
		if reply != "" {
			if _, err := fmt.Fprintln(out, reply); err != nil {
				return err
			}
		}
	}
}

func (b *brain) about(context.Context, string) (string, error) {
	return fmt.Sprintf(`name="Plywood", version=%q, author="The Plywood authors"`, b.Version), nil
}

func (b *brain) info(_ context.Context, argument string) (string, error) {
	key, value, _ := strings.Cut(argument, " ")
	b.settings.set(strings.ToLower(key), value)
	// A lower limit holds from now on, not from the next move.
	if strings.EqualFold(key, "max_memory") && b.settings.playerOptions().Memory < b.options.Memory {
		_ = b.closePlayer() // INFO has no reply, not even for an error
	}
	return "", nil
}

func (b *brain) start(_ context.Context, argument string) (string, error) {
	size, err := readNumbers(argument, "a size, such as 15", 1)
	if err != nil {
		return "", err
	}
	return b.newGame(size[0], size[0])
}

func (b *brain) rectStart(_ context.Context, argument string) (string, error) {
	size, err := readNumbers(argument, "a width and a height, such as 20,15", 2)
	if err != nil {
		return "", err
	}
	return b.newGame(size[0], size[1])
}

func (b *brain) restart(context.Context, string) (string, error) {
	if b.position.rules.K == 0 {
		return "", errNotStarted
	}
	return b.newGame(b.position.rules.Width, b.position.rules.Height)
}

func (b *brain) newGame(width, height int) (string, error) {
	rules := mnk.Rules{Width: width, Height: height, K: 5}
	if err := rules.Check(); err != nil {
		return "", err
	}
	b.position = position{rules: rules}
	b.settings.newGame()
	// The set-up is done now, while the move clock is not running. But max_memory may be yet to come,
	// and Windows counts a table before it is touched, so the tables get their size only for a move.
	if b.player == nil {
		return "OK", b.prepare(player.Options{Memory: player.MinMemory, Threads: 1})
	}
	return "OK", b.prepare(b.options)
}

// prepare makes sure that there is a player of that size for the board and the rule.
func (b *brain) prepare(options player.Options) (err error) {
	rules := b.position.rules
	rules.Variant = b.settings.variant
	if b.player == nil || rules != b.rules || options != b.options {
		if b.OnThreads != nil {
			b.OnThreads(options.Threads)
		}
		if err = b.closePlayer(); err == nil {
			b.rules, b.options, b.untouched = rules, options, true
			b.player, err = player.New(rules, options)
		}
	}
	return err
}

func (b *brain) closePlayer() (err error) {
	if b.player != nil {
		err, b.player = b.player.Close(), nil
		debug.FreeOSMemory() // its boards would count against max_memory beside the next player's
	}
	return err
}

func (b *brain) begin(ctx context.Context, _ string) (string, error) {
	if len(b.position.stones) > 0 {
		return "", errors.New("BEGIN needs an empty board")
	}
	return b.move(ctx, b.position)
}

func (b *brain) turn(ctx context.Context, argument string) (string, error) {
	at, err := readNumbers(argument, "a point, such as 7,7", 2)
	if err != nil {
		return "", err
	}
	next, err := b.position.with(stone{mnk.Point{X: at[0], Y: at[1]}, false})
	if err != nil {
		return "", err
	}
	return b.move(ctx, next)
}

func (b *brain) board(ctx context.Context, _ string) (string, error) {
	next, err := b.readPosition("BOARD", position.withLine)
	if err != nil {
		return "", err
	}
	return b.move(ctx, next)
}

// readPosition reads on to DONE even after a bad line, so that the lines that follow are not taken for commands.
func (b *brain) readPosition(command string, withLine func(position, string) (position, error)) (position, error) {
	next := position{rules: b.position.rules}
	var refusal error
	for number := 1; ; number++ {
		line, err := b.in.next()
		switch {
		case err != nil && !errors.Is(err, usertext.ErrLongLine):
			return next, err
		case strings.EqualFold(line, "END"):
			return next, io.EOF
		case strings.EqualFold(line, "DONE"):
			return next, refusal
		case err == nil:
			next, err = withLine(next, line)
		}
		if err != nil && refusal == nil {
			refusal = fmt.Errorf("line %d of %s: %w", number, command, err)
		}
	}
}

func (b *brain) takeBack(_ context.Context, argument string) (string, error) {
	at, err := readNumbers(argument, "a point, such as 7,7", 2)
	if err != nil {
		return "", err
	}
	return "OK", b.position.remove(mnk.Point{X: at[0], Y: at[1]})
}

// move searches a position and plays the reply. After an error the brain's position is unchanged.
func (b *brain) move(ctx context.Context, pos position) (string, error) {
	board, err := b.boardToSearch(pos)
	if errors.Is(err, errAllForbidden) {
		// A manager waits for a point whatever else it is told, so lose the game with one.
		for p := range board.Points() {
			if _, taken := board.At(p); !taken {
				return "MESSAGE " + err.Error() + "\n" + formatPoint(p), nil
			}
		}
	}
	if err != nil {
		return "", err
	}
	var p mnk.Point
	b.think(ctx, board.Empty(), func(ctx context.Context, limits search.Limits) {
		p = b.player.Choose(ctx, &board, b.Level, limits, b.random)
	})
	b.position, err = pos.with(stone{p, true})
	return formatPoint(p), err
}

func formatPoint(p mnk.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// boardToSearch returns a position's board, once the settings are sound and the player is ready for it.
func (b *brain) boardToSearch(pos position) (mnk.Board, error) {
	board, err := pos.toBoard(b.settings.variant)
	if err == nil {
		err = b.settings.refusal()
	}
	if err == nil {
		err = b.prepare(b.settings.playerOptions())
	}
	return board, err
}

// think runs the searches for one reply. They end at a limit, at YXSTOP, or shortly after END.
func (b *brain) think(ctx context.Context, empty int, work func(context.Context, search.Limits)) {
	defer func() { b.settings.spend(time.Since(b.received)) }()
	deadline := b.received.Add(b.settings.budget(empty, b.untouched))
	b.untouched = false
	ctx, cancel := context.WithDeadline(ctx, deadline) // for the weak levels, which count nodes
	started := time.Now()
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer cancel()
	watcher.Go(func() {
		switch b.in.peekCommand(ctx.Done()) {
		case "YXSTOP":
			cancel()
		case "END":
			// A script that limits the depth or the nodes wants the same move on every run.
			scripted := time.Since(started) < endGrace
			if !scripted || b.settings.depth == 0 && b.settings.nodes == 0 {
				time.AfterFunc(endGrace, cancel)
			}
		}
	})
	work(ctx, search.Limits{Deadline: deadline, Depth: b.settings.depth, Nodes: b.settings.nodes})
}
