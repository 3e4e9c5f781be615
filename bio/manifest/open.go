package manifest

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/linchpin-bio/linchpin/internal/table"
	"github.com/linchpin-bio/linchpin/network"
)

// ReadFile hands the contents of a file, or of the one file in a zip archive,
// to read. Reading fails once the context ends. An error is a
// [*network.ReadError] that names the file.
func ReadFile(ctx context.Context, path string, read func(io.Reader) error) error {
	f, err := openPlain(path)
	if err != nil {
		return err
	}
	defer f.Close()
	r, err := unzip(f)
	if err == nil {
		err = read(contextReader{ctx, r})
	}
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	if placed, ok := errors.AsType[*network.ReadError](err); ok {
		return &network.ReadError{File: path, Line: placed.Line, Err: placed.Err}
	}
	return &network.ReadError{File: path, Err: err}
}

func openPlain(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, &network.ReadError{File: path, Err: fmt.Errorf("%w: a folder; name a file inside it", network.ErrFormat)}
	}
	f, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, &network.ReadError{File: path, Err: fmt.Errorf("%w; check the path", failure.Err)}
	}
	return f, err
}

func unzip(f *os.File) (io.Reader, error) {
	// A pipe cannot be read at an offset, and so is passed on untouched.
	magic := make([]byte, 4)
	if n, _ := f.ReadAt(magic, 0); string(magic[:n]) != "PK\x03\x04" {
		return f, nil
	}
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(f, info.Size())
	if err != nil {
		return nil, fmt.Errorf("the archive is truncated or damaged; download it again: %w", err)
	}
	var members []*zip.File
	for _, member := range archive.File {
		switch {
		case member.Name == "[Content_Types].xml" || member.Name == "mimetype" || strings.HasPrefix(member.Name, "xl/"):
			return nil, table.ErrWorkbook
		case !member.FileInfo().IsDir() && !strings.HasPrefix(member.Name, "__MACOSX/"):
			members = append(members, member)
		}
	}
	switch {
	case len(members) != 1:
		return nil, fmt.Errorf("%w: an archive of %d files; unpack it, and name the one to read", network.ErrFormat, len(members))
	case members[0].UncompressedSize64 > table.MaxBytes:
		return nil, fmt.Errorf("%w: more than %d GiB unpacked; keep one organism's rows", network.ErrLimit, table.MaxBytes>>30)
	}
	return members[0].Open()
}

type contextReader struct {
	ctx context.Context
	r   io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
