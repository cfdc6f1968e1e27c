package cli

import (
	"errors"
	"net"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/ui/web"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (c *cli) webCommand() *cobra.Command {
	var address string
	var noOpen bool
	cmd := &cobra.Command{
		Use:     "web",
		Short:   "Play in the browser",
		Long:    "Serve the board to a browser, and open it. Ctrl-C stops it; the games are saved.\nAn address that other machines can reach needs the token in the printed URL.",
		Example: "  plywood web\n  plywood web --addr 0.0.0.0:8420 --no-open",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			_, port, _ := net.SplitHostPort(address) // any fault leaves the port empty
			if _, err := strconv.ParseUint(port, 10, 16); err != nil {
				return misusef("--addr must be a host and a port from 0 to 65535, such as %s, not %s", web.DefaultAddress, usertext.Quote(address))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return c.withApp(func(a *app.App) error {
				server, moved, err := web.Serve(a, address, c.language)
				if err != nil {
					return err
				}
				if err := c.printf("%s\n", server.URL()); err != nil {
					return errors.Join(err, c.closeServer(server))
				}
				if moved != nil {
					c.logText("cli.other_port", c.words.Cause(moved))
				}
				if !noOpen && openInBrowser(server.URL()) != nil {
					c.logText("cli.no_browser", nil)
				}
				c.logText("cli.how_to_stop", nil)
				return errors.Join(server.Wait(ctx), c.closeServer(server))
			})
		}),
	}
	cmd.Flags().StringVar(&address, "addr", web.DefaultAddress, "where to listen; port 0, or a busy one, picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "only print the address")
	c.aids.addAll(cmd)
	return cmd
}

// closeServer prints the games that could not be saved, since they would otherwise be gone.
func (c *cli) closeServer(server *web.Server) error {
	unsaved, err := server.Close()
	for _, state := range unsaved {
		file, _ := app.Export(state.Tree)
		c.logf("\n%s", usertext.Printable(string(file)))
	}
	if len(unsaved) > 0 {
		err = errors.Join(err, errUnsaved.Because(unsaved[0].SaveErr, facts{"Count": len(unsaved)}))
	}
	return err
}

// openInBrowser does not wait, since some openers last as long as the browser.
func openInBrowser(url string) error {
	opener := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", url)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	err := opener.Start()
	if err == nil {
		go func() { _ = opener.Wait() }() // the address is shown in any case
	}
	return err
}

// browserOnDemand is the server behind a menu's entry.
type browserOnDemand struct {
	app      *app.App
	language string // that --lang gives
	server   *web.Server
}

func (b *browserOnDemand) open(as *app.App) (address string, err error) {
	if b.server == nil {
		if b.server, _, err = web.Serve(b.app, web.DefaultAddress, b.language); err != nil {
			return "", err
		}
	}
	address = b.server.URL()
	if id := as.Person().ID; id != b.app.Person().ID {
		address += "?person=" + url.QueryEscape(id)
	}
	_ = openInBrowser(address) // the menu shows the address in any case
	return address, nil
}

func (c *cli) closeBrowser(b *browserOnDemand) error {
	if b.server == nil {
		return nil
	}
	return c.closeServer(b.server)
}
