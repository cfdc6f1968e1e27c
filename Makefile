# For OpenBench, which builds with: make EXE=name [EVALFILE=path]. People need only go build.
EXE ?= plywood
# OpenBench sets CC=go, which cgo would take for a C compiler.
export CGO_ENABLED = 0

.PHONY: all
all:
ifdef EVALFILE
	printf '{"Replace": {"internal/chess/nnue/plywood.nnue": "%s"}}' "$(EVALFILE)" > "$(EXE).overlay"
	go build -overlay "$(EXE).overlay" -o "$(EXE)" .; status=$$?; rm "$(EXE).overlay"; exit $$status
else
	go build -o "$(EXE)" .
endif
