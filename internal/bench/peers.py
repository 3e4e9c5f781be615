"""Runs one job with igraph or NumPy: peers.py JOB EDGES VALUES.

EDGES holds pairs of node numbers. The result goes to VALUES as float64, in
linchpin's definition, and the seconds of the timed call to standard output.
"""
import sys
import time

import igraph
import numpy as np


def timed(call):
    start = time.perf_counter()
    result = call()
    print(time.perf_counter() - start)
    return result


def adjacency():
    dense = np.zeros((n, n))
    dense[edges[:, 0], edges[:, 1]] = dense[edges[:, 1], edges[:, 0]] = 1
    return dense


def betweenness():
    return 2 * np.array(timed(graph.betweenness))


def closeness():
    within = np.array(timed(graph.closeness))
    parts = graph.connected_components()
    reached = np.array(parts.sizes())[parts.membership]
    return (n - 1) / ((reached - 1) / within + n * (n - reached))


def walks():
    seeds = range(0, 100 * (n // 100), n // 100)
    return np.array(timed(lambda: [graph.personalized_pagerank(damping=0.85, reset_vertices=s) for s in seeds]))


def subgraph():
    dense = adjacency()
    values, vectors = timed(lambda: np.linalg.eigh(dense))
    return np.square(vectors) @ np.exp(values)


def information():
    shifted = 1 - adjacency()
    shifted[np.diag_indices(n)] += graph.degree()
    parts = list(graph.connected_components())
    inverses = timed(lambda: [np.linalg.inv(shifted[np.ix_(part, part)]) for part in parts])
    result = np.zeros(n)
    for part, inverse in zip(parts, inverses):
        k, own = len(part), np.diag(inverse)
        resistances = k * own + own.sum() - 2 * inverse.sum(axis=0)
        result[part] = k * (k - 1) / (n - 1) / resistances
    return result


job, edges_path, values_path = sys.argv[1:]
edges = np.loadtxt(edges_path, dtype=int)
n = edges.max() + 1
graph = igraph.Graph(n=n, edges=edges.tolist())
jobs = {f.__name__: f for f in (betweenness, closeness, walks, subgraph, information)}
jobs[job]().astype("<f8").tofile(values_path)
