package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"plywood": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PLYWOOD_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("PLYWOOD_SUITES", os.Getenv("PLYWOOD_SUITES"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Condition: func(name string) (bool, error) { return name == "suites" && os.Getenv("PLYWOOD_SUITES") != "", nil },
		Cmds: map[string]func(ts *testscript.TestScript, negated bool, args []string){
			// type LINE... prints lines, for "stdin stdout". HUGE stands for a line of a megabyte.
			"type": func(ts *testscript.TestScript, _ bool, lines []string) {
				text := strings.ReplaceAll(strings.Join(lines, "\n")+"\n", "HUGE", strings.Repeat("9", 1<<20))
				_, err := ts.Stdout().Write([]byte(text))
				ts.Check(err)
			},
			// cat PATTERN prints the files that match. Windows has no shell to do it.
			"cat": func(ts *testscript.TestScript, _ bool, args []string) {
				paths, err := filepath.Glob(ts.MkAbs(args[0]))
				ts.Check(err)
				for _, path := range paths {
					_, err := ts.Stdout().Write([]byte(ts.ReadFile(path)))
					ts.Check(err)
				}
			},
			// status N COMMAND... runs a command that must exit with that status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, failed := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
				if !failed || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("want exit status %s, got %v", args[0], exit)
				}
			},
		},
	})
}
