// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
)

// Write puts what write writes at path. If anything fails, a file that was there
// stays as it was. A link is followed, and a device or a pipe is written directly.
func Write(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		return cmp.Or(fill(f, write), f.Close())
	}
	mode := os.FileMode(0o666)
	if exists {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), ".linchpin-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if exists {
		_ = f.Chmod(mode) // Undo the umask, where the file system has modes.
	}
	if err := cmp.Or(fill(f, write), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func fill(f *os.File, write func(io.Writer) error) error {
	w := bufio.NewWriter(f)
	return cmp.Or(write(w), w.Flush())
}
