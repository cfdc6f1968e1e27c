version: 2
project_name: plywood

before:
  hooks:
    - go run ./cmd/extras build/extras

builds:
  - &product
    id: plywood
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/plywood-games/plywood/internal/cli.Version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    hooks:
      post: sh -c 'test $(wc -c < "{{ .Path }}") -le 32000000'
  # Gomocup managers speak through pipes only to a program with this prefix.
  - <<: *product
    id: pbrain
    binary: pbrain-plywood
    goos: [windows]

archives:
  - wrap_in_directory: true
    allow_different_binary_count: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - LICENSE
      - docs/*
      - { src: build/extras/*.txt, strip_parent: true }
      - { src: build/extras/completions/*, dst: completions }
      - { src: build/extras/man/*, dst: man }

nfpms:
  - ids: [plywood]
    formats: [deb]
    section: games
    maintainer: The Plywood authors
    # Plywood's own, then those of what the binary embeds.
    license: MIT AND Apache-2.0 AND BSD-3-Clause AND CC-BY-4.0 AND CC-BY-SA-3.0 AND CC0-1.0
    description: Play chess, tic-tac-toe and gomoku, and learn why a move is good or bad
    contents:
      - { src: build/extras/completions/plywood.bash, dst: /usr/share/bash-completion/completions/plywood }
      - { src: build/extras/completions/_plywood, dst: /usr/share/zsh/vendor-completions/_plywood }
      - { src: build/extras/completions/plywood.fish, dst: /usr/share/fish/vendor_completions.d/plywood.fish }
      - { src: build/extras/man/*, dst: /usr/share/man/man6/ }
      - { src: build/extras/*.txt, dst: /usr/share/doc/plywood/ }
      - { src: README.md, dst: /usr/share/doc/plywood/README.md }
      - { src: docs/*, dst: /usr/share/doc/plywood/docs/ }
      - { src: build/extras/copyright, dst: /usr/share/doc/plywood/copyright }

changelog:
  disable: true
