"""BOARD RUNS: igraph's bipartite matching, timed without reading the board or building the graph."""

import json
import sys
import time

import igraph

import grid

colors, edges = grid.read(sys.argv[1])
graph = igraph.Graph(len(colors), edges)
times = []
for _ in range(int(sys.argv[2])):
    start = time.perf_counter()
    matching = graph.maximum_bipartite_matching(colors)
    times.append(time.perf_counter() - start)
print(json.dumps({"covered": 2 * len(matching) == len(colors), "seconds": min(times)}))
