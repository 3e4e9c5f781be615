package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/linchpin-bio/linchpin/network"
)

// A File is a path, and how to read it. The options are those of
// [network.ReadOptions] and bio.ReadOptions. In JSON, a string stands for a File
// with a path alone.
type File struct {
	Path    string         `json:"path"`
	Format  network.Format `json:"format,omitzero"`
	Header  *bool          `json:"header,omitzero"`
	Columns []string       `json:"columns,omitzero"`

	Taxon           int      `json:"taxon,omitzero"`            // For a network, GO or complexes.
	MinScore        *float64 `json:"min_score,omitzero"`        // For a network or locations.
	Namespace       string   `json:"namespace,omitzero"`        // For a network.
	Channels        []string `json:"channels,omitzero"`         // For a network.
	ExcludeEvidence []string `json:"exclude_evidence,omitzero"` // For GO.
	Compartments    []string `json:"compartments,omitzero"`     // For locations.

	// Rename is the path of an ID map that gives a network's proteins new names.
	Rename string `json:"rename,omitzero"`
}

// fields is a File without its methods.
type fields File

// MarshalJSON writes a path if the file has no options, and else an object.
func (f File) MarshalJSON() ([]byte, error) {
	if reflect.DeepEqual(f, File{Path: f.Path}) {
		return json.Marshal(f.Path)
	}
	return json.Marshal(fields(f))
}

// UnmarshalJSON reads a path or an object, in which an unknown key is an error
// and a column may be a name or a number.
func (f *File) UnmarshalJSON(text []byte) error {
	if !bytes.HasPrefix(text, []byte("{")) {
		if json.Unmarshal(text, &f.Path) != nil {
			return fmt.Errorf("give one path in quotes, or an object with a path")
		}
		return nil
	}
	object := struct {
		*fields
		Columns []any `json:"columns"`
	}{fields: (*fields)(f)}
	d := json.NewDecoder(bytes.NewReader(text))
	d.DisallowUnknownFields()
	if err := d.Decode(&object); err != nil {
		return err
	}
	for _, column := range object.Columns {
		f.Columns = append(f.Columns, fmt.Sprint(column))
	}
	if f.Path == "" {
		return fmt.Errorf(`the object has no "path"`)
	}
	return nil
}

// Files is a list of files. In JSON, one file stands for a list of one.
type Files []File

// MarshalJSON writes a list, or its one file.
func (f Files) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f[0])
	}
	return json.Marshal([]File(f))
}

// UnmarshalJSON reads a list or one file.
func (f *Files) UnmarshalJSON(text []byte) error {
	if bytes.HasPrefix(text, []byte("[")) {
		return json.Unmarshal(text, (*[]File)(f))
	}
	*f = make(Files, 1)
	return json.Unmarshal(text, &(*f)[0])
}

// check refuses a filter that the reader of this key would silently ignore.
func (f File) check(key string) error {
	for _, filter := range []struct {
		name         string
		set, applies bool
	}{
		{"taxon", f.Taxon != 0, key == "ppi" || key == "go" || key == "complexes"},
		{"min_score", f.MinScore != nil, key == "ppi" || key == "locations"},
		{"namespace", f.Namespace != "", key == "ppi"},
		{"channels", len(f.Channels) > 0, key == "ppi"},
		{"rename", f.Rename != "", key == "ppi"},
		{"exclude_evidence", len(f.ExcludeEvidence) > 0, key == "go"},
		{"compartments", len(f.Compartments) > 0, key == "locations"},
	} {
		if filter.set && !filter.applies {
			return fmt.Errorf("%w: %q does not apply to %q", network.ErrInvalid, filter.name, key)
		}
	}
	return nil
}
