package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "out"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	if os.Symlink(path, link) != nil {
		t.Skip("no symbolic links here")
	}
	for _, failure := range []error{errors.New("disk full"), nil} {
		err := Write(link, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, failure)
		})
		assert.ErrorIs(t, err, failure)
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, map[bool]string{true: "new", false: "old"}[failure == nil], string(text))
		left, err := os.ReadDir(dir)
		require.NoError(t, err)
		assert.Len(t, left, 2)
	}
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), "a private file stays private")
}
