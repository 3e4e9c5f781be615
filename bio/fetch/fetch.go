// Package fetch downloads the benchmarks on which the papers' figures, and ours,
// are measured.
//
// The data belongs to others, and is not part of linchpin. [Yeast] gets it from
// fixed commits of their public repositories, and checks each file's SHA-256.
// Files that are already right are not fetched again, so a second call needs no
// network. No partial file is ever left, and a file of the same name with other
// contents is renamed, not lost.
//
// Progress goes to the callback of network.WithProgress. This is the only package
// of linchpin that uses the network.
package fetch

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/internal/atomicfile"
	"github.com/linchpin-bio/linchpin/internal/parallel"
	"github.com/linchpin-bio/linchpin/network"
)

// maxBytes is ten times the largest file.
const maxBytes = 64 << 20

// ErrChecksum means that a download is not the file that the figures came from.
var ErrChecksum = errors.New("the SHA-256 does not match")

// Options adjusts a download. The zero value works.
type Options struct {
	// Dir is the folder to fill. If it is empty, it is one under linchpin in the
	// user's cache.
	Dir string
	// Mirror, if it is not empty, is an address that serves the same paths as
	// https://raw.githubusercontent.com.
	Mirror string
	// Timeout bounds each download; 0 means five minutes.
	Timeout time.Duration
}

// A download is one file, or a zip archive that has the files in a folder.
type download struct {
	path, folder string
	files        []file
}

type file struct{ name, sha256 string }

func (f file) matches(contents []byte) bool {
	return fmt.Sprintf("%x", sha256.Sum256(contents)) == f.sha256
}

type fetcher struct {
	Options
	setAside []string
}

func newFetcher(opt Options, organism string) (*fetcher, error) {
	if opt.Timeout < 0 {
		return nil, fmt.Errorf("%w: the time-out is negative", network.ErrInvalid)
	}
	if opt.Dir == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("%w; name a folder (--dir)", err)
		}
		opt.Dir = filepath.Join(cache, "linchpin", organism)
	}
	opt.Mirror, opt.Timeout = cmp.Or(opt.Mirror, "https://raw.githubusercontent.com"), cmp.Or(opt.Timeout, 5*time.Minute)
	return &fetcher{Options: opt}, os.MkdirAll(opt.Dir, 0o777)
}

func (f *fetcher) fetch(ctx context.Context, d download) error {
	needed := slices.DeleteFunc(slices.Clone(d.files), func(want file) bool { return want.matches(f.existing(want.name)) })
	if len(needed) == 0 {
		return nil
	}
	address := strings.TrimRight(f.Mirror, "/") + "/" + d.path
	body, err := f.get(ctx, address)
	if err != nil {
		return fmt.Errorf("downloading %s: %w", path.Base(d.path), err)
	}
	for _, want := range needed {
		contents := body
		if d.folder != "" {
			if contents, err = extract(body, d.folder+want.name); err != nil {
				return fmt.Errorf("unpacking %s: %w", address, err)
			}
		}
		if !want.matches(contents) {
			return fmt.Errorf("%s from %s: %w; try again, or from another mirror", want.name, address, ErrChecksum)
		}
		if err := f.store(want.name, contents); err != nil {
			return err
		}
	}
	return nil
}

func (f *fetcher) get(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: f.Timeout}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", address, response.Status)
	}
	meter := parallel.NewMeter(ctx, "downloading "+path.Base(address), int(response.ContentLength))
	return readAll(io.TeeReader(response.Body, metered{meter}))
}

type metered struct{ *parallel.Meter }

func (m metered) Write(p []byte) (int, error) {
	m.Add(len(p))
	return len(p), nil
}

func readAll(r io.Reader) ([]byte, error) {
	contents, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(contents) > maxBytes {
		return nil, fmt.Errorf("%w: more than %d MiB", network.ErrLimit, maxBytes>>20)
	}
	return contents, err
}

func extract(archive []byte, name string) ([]byte, error) {
	z, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	member, err := z.Open(name)
	if err != nil {
		return nil, err
	}
	defer member.Close()
	return readAll(member)
}

// existing returns what a file of the folder holds, or nil.
func (f *fetcher) existing(name string) []byte {
	r, err := os.Open(filepath.Join(f.Dir, name))
	if err != nil {
		return nil
	}
	defer r.Close()
	contents, _ := readAll(r) // A file that cannot be read is not the one wanted.
	return contents
}

func (f *fetcher) storeManifest(name string, m manifest.Manifest) error {
	text, err := json.MarshalIndent(m, "", "  ")
	if text = append(text, '\n'); err != nil || bytes.Equal(text, f.existing(name)) {
		return err
	}
	return f.store(name, text)
}

func (f *fetcher) store(name string, contents []byte) error {
	target := filepath.Join(f.Dir, name)
	exists := func(path string) bool { _, err := os.Lstat(path); return err == nil }
	if exists(target) {
		aside := target + ".old"
		for i := 2; exists(aside); i++ {
			aside = fmt.Sprintf("%s.old%d", target, i)
		}
		if err := os.Rename(target, aside); err != nil {
			return err
		}
		f.setAside = append(f.setAside, aside)
	}
	return atomicfile.Write(target, func(w io.Writer) error {
		_, err := w.Write(contents)
		return err
	})
}
