"""Checks the color rule on connected boards of up to N squares, timing only SciPy's matching calls."""

import json
import sys
import time
from itertools import combinations

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

Square = tuple[int, int]
Board = frozenset[Square]


def beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def shifted(board: Board) -> Board:
    left, bottom = min(x for x, _ in board), min(y for _, y in board)
    return frozenset((x - left, y - bottom) for x, y in board)


def can_cover(free: Board) -> tuple[bool, float]:
    dark, light = ([square for square in free if sum(square) % 2 == color] for color in (0, 1))
    joined = np.array([[b in beside(a) for b in light] for a in dark], dtype=bool).reshape(len(dark), len(light))
    graph = csr_array(joined)
    start = time.perf_counter()
    partners = maximum_bipartite_matching(graph)
    seconds = time.perf_counter() - start
    return 2 * int((partners >= 0).sum()) == len(free), seconds


def main() -> None:
    boards: set[Board] = {frozenset({(0, 0)})}
    cases, failures, seconds = 0, 0, 0.0
    for size in range(2, int(sys.argv[1]) + 1):
        boards = {shifted(board | {new}) for board in boards for old in board for new in beside(old) if new not in board}
        for board in boards if size % 2 == 0 else []:
            for a, b in combinations(board, 2):
                covered, taken = can_cover(board - {a, b})
                cases, seconds = cases + 1, seconds + taken
                failures += covered != (sum(a + b) % 2 == 1)
    print(json.dumps({"cases": cases, "failures": failures, "seconds": seconds}))


main()
