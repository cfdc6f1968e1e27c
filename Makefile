# For OpenBench, which builds with: make EXE=name [EVALFILE=path]. People need only go build.
EXE ?= plywood

.PHONY: all
all:
ifdef EVALFILE
	printf '{"Replace": {"internal/chess/nnue/plywood.nnue": "%s"}}' "$(EVALFILE)" > "$(EXE).overlay"
	go build -overlay "$(EXE).overlay" -o "$(EXE)" .; status=$$?; rm "$(EXE).overlay"; exit $$status
else
	go build -o "$(EXE)" .
endif
