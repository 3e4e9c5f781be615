package sesn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/linchpin-bio/linchpin/bio"
	"github.com/linchpin-bio/linchpin/network"
	"github.com/linchpin-bio/linchpin/weight"
)

// Initial returns score_initial for each protein (Eqs. 17-18 and 21),
//
//	SW(v)^α₄ · Σᵤ GOW(v,u)^α₁ · GW(v,u)^α₂ · PCW(v,u)^α₃
//
// The factor of a source that is absent is dropped.
func (s Scorer) Initial(ctx context.Context, data *bio.Dataset) ([]float64, error) {
	r, err := s.start(ctx, data)
	if err != nil {
		return nil, err
	}
	return r.initial(), nil
}

// Wmatrix returns the [Subnetworks] with the weights of Eqs. 19 and 22,
//
//	GOW(v,u)^α₅ · (Ap(v)·Ap(u))^α₆ · PCW(v,u)^α₇ · (SW(v)·SW(u))^α₈
//
// The factor of a source that is absent is dropped.
func (s Scorer) Wmatrix(ctx context.Context, data *bio.Dataset) ([]Subnetwork, error) {
	r, err := s.start(ctx, data)
	if err != nil {
		return nil, err
	}
	return r.wmatrix(ctx)
}

// A run is a completed Scorer, and its factors on one data set.
type run struct {
	Scorer
	data     *bio.Dataset
	averaged *bio.Expression
	ends     []network.Edge
	notes    []string

	gow, gw, pcw factor // Of each edge.
	sw           factor // Of each protein.
}

// A factor is nil if its source is absent.
type factor []float64

func (f factor) power(i int, exponent float64) float64 {
	if f == nil {
		return 1
	}
	return math.Pow(f[i], exponent)
}

func (s Scorer) start(ctx context.Context, data *bio.Dataset) (*run, error) {
	s, err := s.complete()
	if err != nil {
		return nil, err
	}
	if err := data.Check(); err != nil {
		return nil, err
	}
	g := data.Network
	r := &run{Scorer: s, data: data, averaged: data.Expression.Averaged(), ends: make([]network.Edge, g.NumEdges())}
	for e, ends := range g.Edges() {
		r.ends[e] = ends
	}
	var absent []string
	for _, f := range []struct {
		source bio.Source
		into   *factor
		weigh  func() ([]float64, error)
	}{
		{bio.SourceGO, &r.gow, func() ([]float64, error) { return weight.SetOverlap(ctx, g, data.GO) }},
		{bio.SourceExpression, &r.gw, func() ([]float64, error) { return weight.Coexpression(ctx, g, r.averaged) }},
		{bio.SourceComplexes, &r.pcw, func() ([]float64, error) { return weight.Complexes(ctx, g, data.Complexes) }},
		{bio.SourceLocations, &r.sw, r.locationWeights},
	} {
		if !data.Has(f.source) {
			absent = append(absent, string(f.source))
		} else if *f.into, err = f.weigh(); err != nil {
			return nil, err
		}
	}
	if absent != nil {
		r.notes = append(r.notes, "factors dropped for lack of "+strings.Join(absent, ", "))
	}
	return r, nil
}

func (r *run) locationWeights() ([]float64, error) {
	g, locations := r.data.Network, r.data.Locations
	if r.Removal == AllCompartments {
		return weight.CompartmentSum(g, locations)
	}
	wanted := r.Compartments
	if len(wanted) == 0 {
		wanted = []string{"Nucleus", "Cytosol", "Cytoskeleton", "Endoplasmic reticulum", "Golgi apparatus"}
	}
	weights, err := weight.CompartmentSum(g, locations.Select(wanted...))
	switch {
	case !errors.Is(err, network.ErrEmpty) && !errors.Is(err, bio.ErrNoOverlap):
		return weights, err
	case len(r.Compartments) > 0:
		return nil, fmt.Errorf("%w: no protein of the network is in the compartments %q", network.ErrInvalid, wanted)
	}
	r.notes = append(r.notes, "the locations have none of the paper's five compartments, so all count")
	return weight.CompartmentSum(g, locations)
}

func (r *run) initial() []float64 {
	a, weights := r.Exponents, make([]float64, len(r.ends))
	for e := range weights {
		weights[e] = r.gow.power(e, a.InitialGO) * r.gw.power(e, a.InitialExpression) * r.pcw.power(e, a.InitialComplexes)
	}
	scores := r.data.Network.WeightedDegrees(weights)
	for u := range scores {
		scores[u] *= r.sw.power(u, a.InitialLocations)
	}
	return scores
}

func (r *run) wmatrix(ctx context.Context) ([]Subnetwork, error) {
	a, expression := r.Exponents, r.averaged
	if r.Removal == NoSubnetworks {
		expression = nil
	}
	subs, err := Subnetworks(ctx, r.data.Network, expression)
	for _, sub := range subs {
		for i, e := range sub.Edges {
			sub.Weights[i] = r.gow.power(e, a.EdgeGO) * math.Pow(sub.Weights[i], a.EdgeActivity) * r.pcw.power(e, a.EdgeComplexes) *
				r.sw.power(r.ends[e].U, a.EdgeLocations) * r.sw.power(r.ends[e].V, a.EdgeLocations)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return subs, err
}
