package table

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on one input. The human STRING file has 14 million lines and unpacks
// to under 1 GiB.
const (
	MaxLineBytes = 16 << 20
	MaxCells     = 250_000
	MaxLines     = 100_000_000
	MaxBytes     = 8 << 30
	MaxIDBytes   = 500
)

// The kinds of failure, which package network exports.
var (
	ErrLimit  = errors.New("over a limit")
	ErrFormat = errors.New("wrong format")
	ErrEmpty  = errors.New("no data")
)

// ErrWorkbook is the answer to a spreadsheet's own file format.
var ErrWorkbook = fmt.Errorf("%w: a spreadsheet workbook; save the sheet as CSV or tab-separated text", ErrFormat)

type line struct {
	number int
	text   string
}

// lines cuts a stream at LF, CRLF or CR. It converts a block at a time to a
// string, so that lines and cells are substrings and cost no allocation.
type lines struct {
	blocks *bufio.Scanner
	block  string
	binary bool // The block has a NUL somewhere.
	count  int
	bytes  int64
	err    error
}

func newLines(r io.Reader) (*lines, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	magic, err := buffered.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	r = buffered
	switch {
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, explain(err)
		}
	case string(magic) == "\xd0\xcf\x11\xe0":
		return nil, ErrWorkbook
	case string(magic) == "PK\x03\x04":
		return nil, fmt.Errorf("%w: a zip archive or a workbook; unpack it, or save the sheet as CSV", ErrFormat)
	}
	blocks := bufio.NewScanner(filling{transform.NewReader(r, unicode.BOMOverride(transform.Nop))})
	blocks.Buffer(make([]byte, 64<<10), MaxLineBytes)
	blocks.Split(wholeLines)
	return &lines{blocks: blocks}, nil
}

// filling reads until its buffer is full. A Scanner searches its whole buffer
// after each read, so short reads would make a long line cost its square.
type filling struct{ io.Reader }

func (f filling) Read(p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var read int
		read, err = f.Reader.Read(p[n:])
		n += read
	}
	return n, err
}

var errBinary = fmt.Errorf("%w: binary data, not text; export the table as UTF-8 text", ErrFormat)

// wholeLines is a bufio.SplitFunc for all the complete lines at hand.
func wholeLines(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end == 0 && len(data) > 0 {
		// The last byte may be half of a CRLF.
		end = bytes.LastIndexByte(data[:len(data)-1], '\r') + 1
	}
	if atEOF {
		end = len(data)
	}
	if end > 0 {
		return end, data[:end], nil
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return 0, nil, errBinary
	}
	return 0, nil, nil
}

func (l *lines) next() (line, bool) {
	if l.err != nil || l.block == "" && !l.refill() {
		return line{}, false
	}
	text, rest, _ := strings.Cut(l.block, "\n")
	if cr := strings.IndexByte(text, '\r'); cr >= 0 {
		if cr < len(text)-1 {
			rest = l.block[cr+1:]
		}
		text = text[:cr]
	}
	switch {
	case l.count == MaxLines:
		l.err = fmt.Errorf("%w: more than %d lines; keep one organism's rows", ErrLimit, MaxLines)
	case l.binary && strings.IndexByte(text, 0) >= 0:
		l.err = errBinary
	case len(text) > MaxCells && max(strings.Count(text, "\t"), strings.Count(text, ","), strings.Count(text, ";"), strings.Count(text, " ")) >= MaxCells:
		l.err = fmt.Errorf("%w: more than %d cells in a line; keep fewer columns", ErrLimit, MaxCells)
	default:
		l.block = rest
		l.count++
		return line{l.count, text}, true
	}
	return line{}, false
}

func (l *lines) refill() bool {
	// A Scanner hands over what it holds after a failed read. That last line
	// is cut short, and would hide the real cause behind a parse error.
	if !l.blocks.Scan() || l.blocks.Err() != nil {
		l.err = explain(l.blocks.Err())
		return false
	}
	l.block = l.blocks.Text()
	l.binary = strings.IndexByte(l.block, 0) >= 0
	if l.bytes += int64(len(l.block)); l.bytes > MaxBytes {
		l.err = fmt.Errorf("%w: more than %d GiB unpacked; keep one organism's rows", ErrLimit, MaxBytes>>30)
	}
	return l.err == nil
}

// explain adds the remedy to an error from below.
func explain(err error) error {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%w: a line longer than %d MiB; is this a text table?", ErrLimit, MaxLineBytes>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the file is truncated; download it again: %w", err)
	case errors.Is(err, gzip.ErrChecksum), errors.Is(err, gzip.ErrHeader), isCorrupt(err):
		return fmt.Errorf("the compressed data is damaged; download it again: %w", err)
	}
	return err
}

func isCorrupt(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.As(err, &corrupt) || errors.Is(err, zip.ErrChecksum)
}
