package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const product = "github.com/plywood-games/plywood"

const credits = `Plywood contains the following work of others.

The chess pieces of the browser's board are by Colin M.L. Burnett, from
https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces, under
https://creativecommons.org/licenses/by-sa/3.0/. Their styles are rewritten as attributes.

The names of chess openings are from https://github.com/lichess-org/chess-openings, under
https://creativecommons.org/publicdomain/zero/1.0/.
`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// gatherNotices returns the licences of Go itself, and of each module that the product links on any system.
func gatherNotices() (string, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env: %w", err)
	}
	sources := []string{"Go\t" + string(goRoot)}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", product)
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system), os.Stderr
		modules, err := list.Output()
		if err != nil {
			return "", fmt.Errorf("go list: %w", err)
		}
		sources = slices.AppendSeq(sources, strings.Lines(string(modules)))
	}
	slices.Sort(sources)
	notices := credits
	for _, source := range slices.Compact(sources) {
		name, folder, _ := strings.Cut(strings.TrimSpace(source), "\t")
		licences, err := licencesIn(folder)
		if err != nil {
			return "", err
		}
		notices += fmt.Sprintf("\n%s\n%s\n%s", name, strings.Repeat("=", len(name)), licences)
	}
	return notices, nil
}

// debianCopyright puts Plywood's own licence before the notices. Debian wants all of a package's licences in that one file.
func debianCopyright(notices string) (string, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", product).Output()
	if err != nil {
		return "", fmt.Errorf("go list: %w", err)
	}
	own, err := licencesIn(strings.TrimSpace(string(root)))
	return "Plywood\n=======\n" + own + "\n" + notices, err
}

// listsOtherModules picks a file that repeats the licences of all the modules that one needs, also of its tools, which are not linked.
func listsOtherModules(folder, name string) bool {
	return name == "LICENSE-3RD-PARTY.md" && strings.Contains(filepath.ToSlash(folder), "modernc.org/sqlite@")
}

func licencesIn(folder string) (texts string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) || listsOtherModules(folder, entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return "", err
		}
		texts += "\n" + strings.TrimSpace(string(text)) + "\n"
	}
	if texts == "" {
		return "", fmt.Errorf("%s holds no licence", folder)
	}
	return texts, nil
}
