package web

import (
	"archive/zip"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/ui/api"
)

func TestImportTakesAnArchiveAndAnEncodingAndWarns(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	imported := func(query, text string) (answer api.Imported) {
		var file strings.Builder
		archive := zip.NewWriter(&file)
		must(io.WriteString(must(archive.Create("a.pgn")), text))
		must(0, archive.Close())
		must(0, json.Unmarshal([]byte(expect(t, s, 200, "POST /api/import"+query, file.String())), &answer))
		return answer
	}
	answer := imported("?encoding=windows-1251", "[White \"\xd9\xf3\xea\xe8\xed\"]\n1.e4 e5; 2.Nf3")
	if len(answer.IDs) != 1 || len(answer.Problems) != 0 || !strings.Contains(strings.Join(answer.Warnings, ""), "semicolon") {
		t.Fatalf("%+v", answer)
	}
	if tree, _, err := s.app.Library.Load(answer.IDs[0]); err != nil || tree.Players()[0] != "Щукин" {
		t.Error(tree.Tags, err)
	}
	if answer := imported("?encoding=klingon", "1. d4"); len(answer.IDs) != 0 || !strings.Contains(strings.Join(answer.Problems, ""), `no encoding "klingon"`) {
		t.Errorf("%+v", answer)
	}
	if answer := imported("", "{"+strings.Repeat(" ", maxExpanded)); !strings.Contains(strings.Join(answer.Problems, ""), "at most 64 MB") {
		t.Errorf("%+v", answer)
	}
}
