package main

import (
	"os"
	"testing"

	"github.com/plywood-games/plywood/internal/ui/api"
)

func TestThePagesTypesAreCurrent(t *testing.T) {
	if committed, err := os.ReadFile("../../internal/ui/web/page/types.js"); err != nil || string(committed) != generate(api.PageTypes) {
		t.Errorf("types.js differs from package api (%v): run go generate ./internal/ui/api", err)
	}
}
