package fetch

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/bio/manifest"
	"github.com/linchpin-bio/linchpin/internal/testkit"
	"github.com/linchpin-bio/linchpin/network"
)

// mirror serves the downloads from a local server, with the given contents.
func mirror(t *testing.T, downloads []download, contents func(name string) string) *httptest.Server {
	bodies := map[string]string{}
	for _, d := range downloads {
		members := map[string]string{}
		for _, f := range d.files {
			members[d.folder+f.name], bodies["/"+d.path] = contents(f.name), contents(f.name)
		}
		if d.folder != "" {
			bodies["/"+d.path] = testkit.Zip(t, members)
		}
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(bodies[r.URL.Path]))
	}))
	t.Cleanup(server.Close)
	return server
}

// madeUp returns downloads of files that each hold their own name.
func madeUp() []download {
	named := func(name string) file { return file{name, fmt.Sprintf("%x", sha256.Sum256([]byte(name)))} }
	return []download{{path: "r/all.zip", folder: "in/", files: []file{named("a"), named("b")}}, {path: "r/c", files: []file{named("c")}}}
}

func listing(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestFetchesOnceAndLosesNothing(t *testing.T) {
	server := mirror(t, madeUp(), func(name string) string { return name })
	opt := Options{Dir: testkit.Folder(t, map[string]string{"b": "my own"}), Mirror: server.URL}
	var steps []string
	b, err := yeast(network.WithProgress(t.Context(), func(step string, _, _ int) { steps = append(steps, step) }), opt, madeUp())
	require.NoError(t, err)
	assert.Contains(t, steps, "downloading all.zip")
	require.Len(t, b.SetAside, 1)
	kept, err := os.ReadFile(b.SetAside[0])
	require.NoError(t, err)
	assert.Equal(t, "my own", string(kept))

	server.Close()
	_, err = yeast(t.Context(), opt, madeUp())
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b", "b.old", "biogrid.json", "c", "dip.json", "gavin.json"}, listing(t, opt.Dir))
}

func TestFailuresLeaveNoFile(t *testing.T) {
	for says, handle := range map[string]http.HandlerFunc{
		"404":     http.NotFound,
		"SHA-256": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "something else") },
		"EOF":     func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "99") },
		"Timeout": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		server := httptest.NewServer(handle)
		opt := Options{Dir: t.TempDir(), Mirror: server.URL}
		if says == "Timeout" {
			opt.Timeout = 50 * time.Millisecond
		}
		_, err := yeast(t.Context(), opt, madeUp()[1:])
		assert.ErrorContains(t, err, says)
		assert.Empty(t, listing(t, opt.Dir))
		server.Close()
	}
}

func TestYeastGivesTheBenchmarks(t *testing.T) {
	server := mirror(t, yeastDownloads(), func(name string) string {
		text, err := os.ReadFile(testkit.Shared(t, filepath.Join("data/yeast", name)))
		require.NoError(t, err)
		return string(text)
	})
	b, err := Yeast(t.Context(), Options{Dir: t.TempDir(), Mirror: server.URL})
	require.NoError(t, err)
	for name, path := range map[string]string{"dip": b.DIP, "biogrid": b.BioGRID, "gavin": b.Gavin} {
		o, err := manifest.Load(t.Context(), path)
		require.NoError(t, err)
		data, labels := testkit.Load(t, name)
		assert.True(t, assert.ObjectsAreEqual([]any{data, labels}, []any{o.Data, o.Labels}), name)
	}
}
