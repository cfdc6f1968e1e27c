package tui

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// theme sets both colours of every cell, so that the terminal's own do not matter.
type theme struct {
	colourless bool

	text, dim, title, key, chosen, alert canvas.Style
	judgements                           [4]canvas.Style

	squares                                                                            [2]color.Color // light and dark
	lastMove                                                                           [2]color.Color
	pieces                                                                             [2]color.Color // white and black
	marks                                                                              [2]color.Color // crosses and noughts
	wood, grid, slate, chalk, selected, cursor, danger, target, winning, star, allowed color.Color
}

func themeFor(profile colorprofile.Profile) theme {
	if profile <= colorprofile.ASCII {
		bold := canvas.Style{Bold: true}
		return theme{colourless: true, title: bold, key: bold, alert: bold, chosen: canvas.Style{Reverse: true}}
	}
	// Each is chosen for each depth: rounding would merge the squares with each other, or with the pieces.
	pick := func(rgb uint32, indexed ansi.IndexedColor, basic ansi.BasicColor) color.Color {
		switch profile {
		case colorprofile.ANSI:
			return basic
		case colorprofile.ANSI256:
			return indexed
		default:
			return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
		}
	}
	page, amber, red := pick(0x211d1a, 234, ansi.Black), pick(0xf0b866, 215, ansi.BrightYellow), pick(0xff8a7a, 210, ansi.BrightRed)
	blue := pick(0x7cc4f0, 117, ansi.BrightCyan)
	return theme{
		text:       canvas.Style{Ink: pick(0xece4d8, 254, ansi.BrightWhite), Paper: page},
		dim:        canvas.Style{Ink: pick(0xa89f92, 248, ansi.White)},
		title:      canvas.Style{Ink: amber, Bold: true},
		key:        canvas.Style{Ink: amber},
		chosen:     canvas.Style{Ink: page, Paper: amber},
		alert:      canvas.Style{Ink: red},
		judgements: [4]canvas.Style{1: {Ink: blue}, 2: {Ink: amber}, 3: {Ink: red}},

		squares:  [2]color.Color{pick(0xbd9260, 137, ansi.Yellow), pick(0x93683d, 94, ansi.Green)},
		lastMove: [2]color.Color{pick(0x9fa24e, 107, ansi.Cyan), pick(0x7f8438, 65, ansi.Cyan)},
		pieces:   [2]color.Color{pick(0xffffff, 231, ansi.BrightWhite), pick(0x000000, 16, ansi.Black)},
		marks:    [2]color.Color{red, blue},
		wood:     pick(0xbd9260, 137, ansi.Yellow),
		grid:     pick(0x74502a, 94, ansi.BrightBlack),
		slate:    pick(0x3d3731, 238, ansi.BrightBlack),
		chalk:    pick(0x8a8176, 244, ansi.White),
		selected: pick(0x4f9a68, 71, ansi.Magenta),
		cursor:   pick(0x4f86c6, 68, ansi.Blue),
		danger:   pick(0xd2483c, 160, ansi.Red),
		target:   pick(0x17542e, 22, ansi.Magenta),
		star:     pick(0xffe14d, 226, ansi.BrightYellow),
		allowed:  pick(0xa9c98a, 150, ansi.BrightGreen),
		winning:  pick(0x3b7d4f, 29, ansi.Green),
	}
}
