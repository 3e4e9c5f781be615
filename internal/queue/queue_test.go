package queue

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBestOrdersByPriorityThenProtein(t *testing.T) {
	var q Queue
	for _, e := range []Entry{{1, 0, 0}, {2, 4, 0}, {3, 2, 0}, {2, 1, 0}, {0.5, 2, 0}} {
		q.Push(e)
	}
	var taken []int
	for {
		p, ok := q.Best(func(e Entry) bool { return !slices.Contains(taken, e.Protein) })
		if !ok {
			break
		}
		taken = append(taken, p)
	}
	assert.Equal(t, []int{2, 1, 4, 0}, taken)
}
