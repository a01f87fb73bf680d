"""Counts the covers of a square board by L-trominoes with miniexact's dancing links: covers_miniexact.py SIDE."""

import json
import sys
import time

from miniexact import miniexacts_x

SOLVED = 10

side = int(sys.argv[1])
solver = miniexacts_x()
items = {(x, y): solver.primary(f"s{x}_{y}") for y in range(side) for x in range(side)}
for y in range(side - 1):
    for x in range(side - 1):
        block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
        for left_out in block:
            solver.add([items[square] for square in block if square != left_out])

start = time.perf_counter()
covers = 0
while solver.solve() == SOLVED:
    covers += 1
print(json.dumps({"covers": covers, "seconds": time.perf_counter() - start}))
