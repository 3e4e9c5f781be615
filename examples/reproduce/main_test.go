package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunsEveryExperiment(t *testing.T) {
	out := t.TempDir()
	require.NoError(t, run(t.Context(), "", out))
	text, err := os.ReadFile(filepath.Join(out, "results.md"))
	require.NoError(t, err)
	for _, row := range []string{"used a synthetic organism", "| all but go |", "| CoEWC |", "| 0.9 |", "| CEPPK |", "| W_com |", "| rm_sub |", "| Nucleus |", "keep an edge"} {
		assert.Contains(t, string(text), row)
	}
	figures := regexp.MustCompile(`figures/[^)]+`).FindAllString(string(text), -1)
	assert.Len(t, figures, 5)
	for _, figure := range figures {
		assert.FileExists(t, filepath.Join(out, figure))
	}
	assert.ErrorContains(t, run(t.Context(), out, out), "linchpin fetch yeast")
}
