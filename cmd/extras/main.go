// Extras writes what a release carries beside the binary: shell completions, man pages, third-party notices
// and the .deb's copyright file.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/plywood-games/plywood/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: extras FOLDER")
	}
	if err := writeExtras(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writeExtras(folder string) error {
	completions, man := filepath.Join(folder, "completions"), filepath.Join(folder, "man")
	notices, err := gatherNotices()
	if err = errors.Join(err, os.MkdirAll(completions, 0o755), os.MkdirAll(man, 0o755)); err != nil {
		return err
	}
	copyright, err := debianCopyright(notices)
	if err != nil {
		return err
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(completions, "plywood.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_plywood")),
		root.GenFishCompletionFile(filepath.Join(completions, "plywood.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "plywood.ps1")),
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "Plywood", Manual: "Games"}, man),
		os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), []byte(notices), 0o644),
		os.WriteFile(filepath.Join(folder, "copyright"), []byte(copyright), 0o644),
	)
}
