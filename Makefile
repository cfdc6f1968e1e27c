# For OpenBench, which builds with: make EXE=name [EVALFILE=path] [TUNE=1]. People need only go build.
EXE ?= plywood
# OpenBench sets CC=go, which cgo would take for a C compiler.
export CGO_ENABLED = 0

.PHONY: all
all:
ifdef TUNE
	go generate ./internal/chess/search
endif
ifdef EVALFILE
	printf '{"Replace": {"internal/chess/nnue/plywood.nnue": "%s"}}' "$(EVALFILE)" > "$(EXE).overlay"
	go build $(if $(TUNE),-tags tune) -overlay "$(EXE).overlay" -o "$(EXE)" .; status=$$?; rm "$(EXE).overlay"; exit $$status
else
	go build $(if $(TUNE),-tags tune) -o "$(EXE)" .
endif
