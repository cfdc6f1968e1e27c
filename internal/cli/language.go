package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// engineCommands are for engine authors and their programs. They stay English, and leave the data folder alone.
var engineCommands = []string{"uci", "gomocup", "bench", "perft", cobra.ShellCompRequestCmd}

func (c *cli) addLanguageFlag(root *cobra.Command) {
	codes := i18n.LanguageCodes()
	root.PersistentFlags().StringVar(&c.language, "lang", "", "the language: "+strings.Join(codes, ", ")+" (default: yours or the system's at a terminal, and English for scripts)")
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(codes, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return c.settleLanguage(cmd) }
}

// settleLanguage checks --lang, and picks the language of a command.
func (c *cli) settleLanguage(cmd *cobra.Command) error {
	if cmd.Flags().Changed("lang") {
		if !i18n.HasLanguage(c.language) {
			return misusef("--lang must be one of %s, not %s", strings.Join(i18n.LanguageCodes(), ", "), usertext.Quote(c.language))
		}
		c.language = i18n.English.In(c.language).Code
	}
	if slices.Contains(engineCommands, cmd.Name()) {
		return nil
	}
	asJSON, _ := cmd.Flags().GetBool("json") // false for a command without that flag
	c.words, c.followsPerson = c.words.In(c.language), c.language == "" && c.outAtTerminal && !asJSON
	if cmd.HasParent() { // the bare command may yet turn out to be a GUI's
		c.speakToChosenPerson()
	}
	return nil
}

// scripted is the printer for what scripts give and take even at a terminal: the moves in flags, and PGN.
func (c *cli) scripted() i18n.Printer { return i18n.English.In(c.language) }

// languageOf returns the language for a person, or "" if it does not depend on the person.
func (c *cli) languageOf(a *app.App) string {
	if !c.followsPerson {
		return ""
	}
	return i18n.English.In(append([]string{a.Language()}, systemLanguages(os.Getenv)...)...).Code
}

func (c *cli) speakTo(a *app.App) { c.words = c.words.In(c.languageOf(a)) }

func (c *cli) speakToChosenPerson() {
	if c.followsPerson {
		a := app.New(library.Home(), registry.Games(), 1, app.Aids{})
		c.speakTo(a)
		_ = a.Close() // it has only read the person
	}
}

// systemLanguages lists those that the system prefers, as GNU gettext reads them.
func systemLanguages(getenv func(string) string) []string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	switch name, _, _ := strings.Cut(locale, "."); name {
	case "":
		return interfaceLanguages()
	case "C", "POSIX":
		return nil
	default:
		return append(strings.Split(getenv("LANGUAGE"), ":"), locale)
	}
}
