package eval

import (
	"context"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
)

// A Scorer ranks the proteins of a data set. If it lacks an input that it needs,
// its error is [bio.ErrMissing].
type Scorer interface {
	Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error)
}

// A ScorerFunc is a function that serves as a [Scorer].
type ScorerFunc func(ctx context.Context, data *bio.Dataset) (*network.Ranking, error)

// Score calls f.
func (f ScorerFunc) Score(ctx context.Context, data *bio.Dataset) (*network.Ranking, error) {
	return f(ctx, data)
}

// An Informed scorer has been told some labels. A cross-validated scorer is not
// one, since no protein's label shapes its own score.
type Informed interface {
	Scorer
	// Seen returns the proteins whose own labels shape their scores, and which
	// therefore cannot be used to judge the scorer.
	Seen() []string
}

// Seen returns what an [Informed] scorer has seen, and nil for any other.
func Seen(s Scorer) []string {
	if informed, ok := s.(Informed); ok {
		return informed.Seen()
	}
	return nil
}
