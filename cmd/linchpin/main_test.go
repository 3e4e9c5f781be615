package main

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/linchpin-bio/linchpin/ensemble"
	"github.com/linchpin-bio/linchpin/internal/testkit"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func linchpin(t *testing.T, line string, more ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(t.Context(), append(strings.Fields(line), more...), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// rows runs a command that must succeed, and splits its TSV.
func rows(t *testing.T, line string, more ...string) [][]string {
	t.Helper()
	o := linchpin(t, line, more...)
	require.Zero(t, o.status, o.stderr)
	var table [][]string
	for line := range strings.Lines(o.stdout) {
		table = append(table, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return table
}

// inFolder moves to a folder that holds a tiny made-up organism.
func inFolder(t *testing.T) {
	t.Chdir(testkit.Folder(t, map[string]string{
		"m.json": `{"ppi": "ppi", "essential": "yes", "domains": "broken"}`,
		"ppi":    "A1 B2\nB2 C3\nA1 C3\nC3 D4\nD4 E5\nE5 F6\n", "yes": "A1\nC3\n", "broken": "\x00", "star": "A1 X7\nA1 Y8\n",
		"theirs": "D4\nC3\n", "foreign": "Q9 3\n", "other-names": "a-one b-two\nb-two c-three\n", "map": "a-one A1\nb-two B2\nc-three C3\n",
	}))
}

func TestRankWritesEveryProteinExactly(t *testing.T) {
	data, _ := testkit.Synthetic(t, 0, 0)
	want, err := ensemble.Consensus{}.Score(t.Context(), data)
	require.NoError(t, err)
	table := rows(t, "rank --demo")
	assert.Equal(t, []string{"rank", "protein", "score"}, table[0])
	require.Len(t, table, 1+want.Len())
	for i, p := range want.Top(want.Len()) {
		score, err := strconv.ParseFloat(table[i+1][2], 64)
		require.NoError(t, err)
		require.Equal(t, []any{p.Name, p.Score}, []any{table[i+1][1], score})
	}
	assert.Contains(t, linchpin(t, "rank --demo --top 1").stderr, "synthetic")
	assert.Empty(t, linchpin(t, "rank --demo --top 1 -q").stderr)

	var proteins []rankedProtein
	require.NoError(t, json.Unmarshal([]byte(linchpin(t, "rank --demo --method dc --top 3 --stability --format json").stdout), &proteins))
	require.Len(t, proteins, 3)
	assert.Greater(t, *proteins[0].Stability, 0.5)
}

func TestEachMethodReadsWhatItNeeds(t *testing.T) {
	const organism = "--data ../../ensemble/testdata/organism.json"
	labels := filepath.Join(testkit.Folder(t, map[string]string{"yes": "P1\nP2\n"}), "yes")
	for _, m := range methods() {
		o := linchpin(t, "rank "+organism+" --method "+m.name+" --essential", labels)
		if m.name != "learned-grouped" { // One complex holds both essential proteins.
			assert.Zero(t, o.status, o.stderr)
		}
		assert.NotRegexp(t, "without|lack of|no (locations|orthologs)", o.stderr, m.name)
	}
	assert.Len(t, rows(t, "rank "+organism+" --method TSPIN+nc"), 6)

	inFolder(t)
	assert.Len(t, rows(t, "rank --data m.json"), 7, "the broken domains are not read")
	assert.Len(t, rows(t, "rank --data m.json --ppi star"), 4, "a flag overrides")
}

func TestExitStatus(t *testing.T) {
	inFolder(t)
	for status, lines := range map[int]map[string]string{
		1: {
			"rank --ppi absent":                          "absent: ",
			"rank --ppi .":                               "a folder",
			"rank --data ppi":                            "--ppi",
			"rank --data m.json --method ktcspm":         "broken: line 1: .*binary",
			"rank --ppi ppi --method ktcspm":             "missing input: domains",
			"rank --ppi ppi --method cppk":               "--essential",
			"rank --ppi ppi --orthologs foreign":         `"Q9".*"A1"`,
			"rank --ppi ppi --complexes other-names":     "--input-format",
			"rank --ppi ppi --model m.json":              "m.json: .*not a linchpin model",
			"rank --ppi ppi --out nowhere/x":             "does not exist",
			"compare --ppi ppi":                          "--essential",
			"compare --data m.json --methods ion":        "ion was skipped",
			"explain --ppi ppi Z9":                       `"Z9"`,
			"train --ppi ppi --out model":                "essential",
			"inspect broken":                             "binary",
			"rank --ppi ppi --header ppi=yes --rename x": "x: ",
		},
		2: {
			"rank": "no input", "grade": "unknown command", "rank --demo --fast": "unknown flag", "rank --demo extra": "extra",
			"rank --demo --ppi ppi": "no other input", "rank --demo --method best": "choose from", "rank --demo --format xml": "tsv or json",
			"rank --demo --top 0": "at least 1", "rank --demo --method ktcspm --alpha 0": "between 0 and 1", "rank --demo --alpha 0.5": "not chosen",
			"rank --ppi ppi --ppi star": "one file", "rank --ppi ppi --columns go=1,2": "KEY=A,B", "rank --ppi ppi --compartments x": "needs --locations",
			"rank --demo --method dc --model x": "not both", "compare --demo --ranking dc=x": "NAME=FILE", "compare --demo --reference x": "not one of",
			"explain --demo": "arg", "train --demo": "--out", "fetch mouse": "mouse", "inspect ppi --taxon 1": "by its flag",
		},
	} {
		for line, says := range lines {
			o := linchpin(t, line)
			assert.Equal(t, status, o.status, line)
			assert.Regexp(t, says, o.stderr, line)
			assert.Empty(t, o.stdout, line)
		}
	}
}

func TestNeverWritesOverAnInput(t *testing.T) {
	inFolder(t)
	require.NoError(t, os.Link("ppi", "twin"))
	for _, line := range []string{
		"rank --ppi ppi --out ./ppi", "rank --ppi ppi --out twin", "rank --data m.json --out m.json", "rank --data m.json --out broken",
		"rank --data m.json --ppi star --out ppi", "compare --data m.json --ranking x=theirs --report theirs",
		"compare --data m.json --report same --out same", "train --data m.json --out yes", "features --ppi ppi --out ppi",
	} {
		assert.Contains(t, linchpin(t, line).stderr, "will not write over", line)
	}
	assert.Equal(t, 1, linchpin(t, "rank --ppi ppi --method ion --out theirs").status)
	kept, err := os.ReadFile("theirs")
	require.NoError(t, err)
	assert.Equal(t, "D4\nC3\n", string(kept))
}

func TestUsersTextStaysText(t *testing.T) {
	path := filepath.Join(testkit.Folder(t, map[string]string{"ppi": "=1+1,@A1\n-2,+B\n\"a\tb\",\"c\nd\"\n\x1b[2J,\"\"\"q\"\nA1,B2\nB2,C3\n"}), "ppi")
	var names []string
	for _, row := range rows(t, "rank --method dc --ppi", path)[1:] {
		require.Len(t, row, 3)
		names = append(names, row[1])
	}
	assert.ElementsMatch(t, []string{"'=1+1", "'@A1", "'-2", "'+B", `a\tb`, `c\nd`, `\x1b[2J`, `'"q`, "A1", "B2", "C3"}, names)
	assert.NotContains(t, linchpin(t, "inspect --ppi", path).stdout, "\x1b")
	if runtime.GOOS != "windows" {
		assert.Equal(t, `'my $data/it'\''s'`, shellWord("my $data/it's"))
	}
}

func TestCompare(t *testing.T) {
	inFolder(t)
	const line = "compare --data m.json --methods dc,ion,cppk --ranking =theirs=theirs"
	assert.Equal(t, 2, linchpin(t, line).status)

	table := rows(t, "compare --data m.json --methods dc,ion,cppk --ranking @theirs=theirs --report page.html")
	require.Len(t, table, 4)
	assert.Equal(t, "method auroc ap top1 top5 top10 top15 top20 top25", strings.Join(table[0][:9], " "))
	// C3 beats all four others, and A1 beats one and ties with three.
	assert.Equal(t, []string{"dc", "0.8125", "0.7000"}, table[1][:3])
	assert.Contains(t, table[2][len(table[2])-1], "mean of 20 draws; judged without")
	assert.Equal(t, []string{"'@theirs", "0.5625"}, table[3][:2])
	page, err := os.ReadFile("page.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), "skipped: missing input: orthologs")

	demo := linchpin(t, "compare --demo --methods sesn,dc --format json")
	assert.True(t, json.Valid([]byte(demo.stdout)))
	assert.Contains(t, demo.stderr, "chose its settings on the benchmark labels")
}

func TestAModelIsNeverJudgedOnWhatItSaw(t *testing.T) {
	inFolder(t)
	rows(t, "train --ppi ppi --essential yes --out model")
	assert.Len(t, rows(t, "rank --ppi star --model model"), 4)
	for _, inputs := range []string{"--ppi ppi", "--ppi other-names --ids map"} {
		assert.Contains(t, linchpin(t, "compare --methods dc --model model --essential yes "+inputs).stderr, "model: skipped: it has seen these labels")
	}
}

func TestExplainAddsUp(t *testing.T) {
	inFolder(t)
	table, sum := rows(t, "explain --ppi ppi --ids map c-three"), 0.0
	for _, row := range table[1:] {
		if x, err := strconv.ParseFloat(row[3], 64); row[1] == "contribution" && assert.NoError(t, err) {
			sum += x
		}
	}
	assert.Equal(t, []string{"C3", "score", "consensus"}, table[1][:3])
	score, err := strconv.ParseFloat(table[1][3], 64)
	require.NoError(t, err)
	assert.InDelta(t, score, sum, 1e-10)
}

func TestInspectAndFeatures(t *testing.T) {
	inFolder(t)
	assert.Regexp(t, `(?s)6 proteins, 6 edges.*components: 1.*hubs: C3 \(3\).*did not join \(2\): "X7"`, linchpin(t, "inspect --ppi ppi --complexes star --input-format complexes=lines").stdout)
	assert.Contains(t, linchpin(t, "inspect ppi").stdout, "plain table of 2 columns between spaces")

	table := rows(t, "features --ppi ppi --essential yes")
	assert.Equal(t, [][]string{{"protein", "label", "degree"}, {"A1", "essential", "0"}}, [][]string{table[0][:3], table[1][:3]})
}

func TestFetchReportsAFailure(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	o := linchpin(t, "fetch yeast --mirror "+server.URL+" --dir", t.TempDir())
	assert.Equal(t, 1, o.status)
	assert.Contains(t, o.stderr, "404")
}

func TestOrderAndCoresChangeNoByte(t *testing.T) {
	original := testkit.Manifest(t, "gavin")
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(original), "*"))
	require.NoError(t, err)
	files, rng := map[string]string{}, rand.New(rand.NewPCG(1, 0))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		name, lines := filepath.Base(path), strings.Split(string(text), "\n")
		if filepath.Ext(name) == ".txt" {
			rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		}
		for i, line := range lines {
			if cells := strings.Fields(line); strings.HasPrefix(name, "gavin2006") && len(cells) == 3 && i%2 == 0 {
				lines[i] = cells[1] + "\t" + cells[0] + "\t" + cells[2]
			}
		}
		files[name] = strings.Join(lines, "\n")
	}
	shuffled := filepath.Join(testkit.Folder(t, files), "gavin.json")
	for _, command := range []string{"rank", "rank --method ktcspm", "rank --method sesn", "rank --method learned-grouped", "compare --methods bc,jdc,cppk"} {
		want := rows(t, command+" --data", original)
		before := runtime.GOMAXPROCS(7)
		assert.True(t, assert.ObjectsAreEqual(want, rows(t, command+" --data", shuffled)), command)
		runtime.GOMAXPROCS(before)
	}
}
