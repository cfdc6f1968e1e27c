package train

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

// progress is the content of a checkpoint: all that a run needs to resume after a stage.
type progress struct {
	Run                      string // the options and the data
	Windows, Families, Steps int    // that are done
	Optimiser                *optimiser
}

func (p *progress) encode() ([]byte, error) {
	var file bytes.Buffer
	err := gob.NewEncoder(&file).Encode(p)
	return file.Bytes(), err
}

func (p *progress) resume(checkpoint []byte) error {
	var saved progress
	if err := gob.NewDecoder(bytes.NewReader(checkpoint)).Decode(&saved); err != nil || saved.Optimiser == nil {
		return fmt.Errorf("%w: it is damaged, or for a network of another shape", ErrCheckpoint)
	}
	if saved.Run != p.Run {
		return fmt.Errorf("%w: it is of a run with\n\t%s\nand this one has\n\t%s", ErrCheckpoint, saved.Run, p.Run)
	}
	*p = saved
	return nil
}
