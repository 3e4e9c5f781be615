package ensemble

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/linchpin-bio/linchpin/network"
)

const (
	modelFormat   = "linchpin-model"
	modelVersion  = 1
	maxModelBytes = 256 << 20
)

// modelFile is version 1 of the saved form. The checksum covers these fields in
// this order, so they must stay as they are.
type modelFile struct {
	Format    string             `json:"format"`
	Version   int                `json:"version"`
	Checksum  string             `json:"sha256"`
	Organisms []trainedOn        `json:"organisms"`
	Intercept float64            `json:"intercept"`
	Weights   map[string]float64 `json:"weights"`
	Seen      []string           `json:"seen"`
}

type trainedOn struct {
	Name      string `json:"name"`
	Labeled   int    `json:"labeled"`
	Essential int    `json:"essential"`
}

// checksum is of the values, so a file may be indented anew or get other line ends.
func (f modelFile) checksum() (string, error) {
	f.Checksum = ""
	text, err := json.Marshal(f)
	return fmt.Sprintf("%x", sha256.Sum256(text)), err
}

// Write saves the model as JSON, which every later release will read.
func (m *Model) Write(w io.Writer) (err error) {
	f := m.saved
	if f.Checksum, err = f.checksum(); err != nil {
		return err
	}
	e := json.NewEncoder(w)
	e.SetIndent("", " ")
	return e.Encode(f)
}

// ReadModel loads a model that [Model.Write] saved. A file that is damaged, or
// from a newer release, is a [network.ErrFormat].
func ReadModel(r io.Reader) (*Model, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxModelBytes))
	if err != nil {
		return nil, err
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	// A newer version may have other fields, so first read only these two.
	var head struct {
		Format  string
		Version int
	}
	var f modelFile
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return nil, fmt.Errorf("%w: not a model, or a damaged one; copy or train it again (%w)", network.ErrFormat, err)
	case head.Format != modelFormat:
		return nil, fmt.Errorf("%w: not a linchpin model; make one with linchpin train", network.ErrFormat)
	case head.Version > modelVersion:
		return nil, fmt.Errorf("%w: the model is of version %d, newer than the %d that this release reads; upgrade linchpin",
			network.ErrFormat, head.Version, modelVersion)
	case json.Unmarshal(text, &f) != nil || !f.intact():
		return nil, fmt.Errorf("%w: the model is damaged, since its values do not match its checksum; copy or train it again", network.ErrFormat)
	}
	f.Checksum = ""
	return &Model{f}, nil
}

func (f modelFile) intact() bool {
	size := math.Abs(f.Intercept)
	for _, w := range f.Weights {
		size = max(size, math.Abs(w))
	}
	sum, err := f.checksum()
	return err == nil && sum == f.Checksum && len(f.Weights) > 0 && size < 1e6
}
