package linchpin_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestREADMEShowsTheExample(t *testing.T) {
	words := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return strings.Join(strings.Fields(string(text)), " ")
	}
	_, code, found := strings.Cut(words("README.md"), "```go ")
	require.True(t, found)
	code, _, _ = strings.Cut(code, " ```")
	assert.Contains(t, words("example_test.go"), "func Example() { "+code+" // Output:")
}

// A package may import only from the rows above its own.
func TestImports(t *testing.T) {
	const module = "github.com/linchpin-bio/linchpin/"
	rowOf := map[string]int{}
	for row, names := range []string{
		"internal/atomicfile internal/parallel internal/queue internal/round internal/sparse internal/table",
		"network", "rwr", "network/centrality", "bio", "bio/manifest bio/synthetic", "bio/fetch", "weight", "eval",
		"ktcs sesn eval/baseline", "ensemble", "eval/report",
	} {
		for name := range strings.FieldsSeq(names) {
			rowOf[module+name] = row + 1
		}
	}
	onlyIn := map[string]string{"net/http": "bio/fetch", "gonum.org/v1/plot": "eval/report", "github.com/spf13/cobra": "", "testing": ""}

	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.Name}} {{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	require.NoError(t, err)
	checked := 0
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		name, path := fields[0], fields[1]
		if name == "main" || name == "testkit" || name == "linchpin" {
			continue
		}
		checked++
		require.Contains(t, rowOf, path, "give the package a row")
		for _, dependency := range fields[2:] {
			assert.Less(t, rowOf[dependency], rowOf[path], "%s imports %s", path, dependency)
			if owner, restricted := onlyIn[dependency]; restricted {
				assert.Equal(t, module+owner, path, "imports %s", dependency)
			}
		}
	}
	assert.Len(t, rowOf, checked)
}
