"""BOARD SECONDS: CaDiCaL gives each square two edges, and each short loop gets a cut clause."""

import itertools
import json
import multiprocessing
import sys
import time
from multiprocessing.connection import Connection

from pysat.solvers import Cadical195

import grid


def has_circuit(size: int, edges: list[tuple[int, int]]) -> bool:
    ways: list[dict[int, int]] = [{} for _ in range(size)]
    for variable, (a, b) in enumerate(edges, 1):
        ways[a][b] = ways[b][a] = variable
    if any(len(way) < 2 for way in ways):
        return False
    solver = Cadical195()
    for way in ways:
        for three in itertools.combinations(way.values(), 3):
            solver.add_clause([-variable for variable in three])
        for all_but_one in itertools.combinations(way.values(), len(way) - 1):
            solver.add_clause(all_but_one)
    while solver.solve():
        model = solver.get_model()
        unseen = set(range(size))
        while unseen:
            loop = [unseen.pop()]
            for square in loop:
                for other, variable in ways[square].items():
                    if model[variable - 1] > 0 and other in unseen:
                        unseen.remove(other)
                        loop.append(other)
            if len(loop) == size:
                return True
            inside = set(loop)
            solver.add_clause([v for square in loop for other, v in ways[square].items() if other not in inside])
    return False


def solve(path: str, answer: Connection) -> None:
    colors, edges = grid.read(path)
    start = time.perf_counter()
    status = "found" if has_circuit(len(colors), edges) else "none"
    answer.send({"status": status, "seconds": time.perf_counter() - start})


if __name__ == "__main__":
    # python-sat cannot interrupt CaDiCaL, so the cap is kept from outside.
    cap = float(sys.argv[2])
    receiver, sender = multiprocessing.Pipe(duplex=False)
    worker = multiprocessing.Process(target=solve, args=(sys.argv[1], sender))
    worker.start()
    sender.close()
    print(json.dumps(receiver.recv() if receiver.poll(cap) else {"status": "unknown", "seconds": cap}))
    worker.kill()
