package cli

import (
	"errors"

	"github.com/plywood-games/plywood/internal/play"
)

type browserOnDemand struct{ lobby *play.Lobby }

func (b *browserOnDemand) open() (string, error) { return "", errors.ErrUnsupported }
func (b *browserOnDemand) close() error          { return nil }
