"""Both solvers on awkward boards of the largest size allowed."""

import random
from collections.abc import Callable

from harness import Bench, Table, milliseconds

SIDE = 2000


def shapes() -> dict[str, Callable[[int, int], bool]]:
    """Which squares each board has, by twice their distance across and up from its center."""
    chance = random.Random(1)
    return {
        "Aztec diamond": lambda x, y: abs(x) + abs(y) <= SIDE,
        "Disc": lambda x, y: x * x + y * y <= SIDE * SIDE,
        "Staircase": lambda x, y: x <= y,
        "1% holes": lambda x, y: chance.random() >= 0.01,
        "10% holes": lambda x, y: chance.random() >= 0.1,
    }


def run(bench: Bench) -> Table:
    board = bench.scratch / "board.txt"
    places = range(1 - SIDE, SIDE, 2)
    rows = []
    for name, has in shapes().items():
        board.write_text("".join("".join(".#"[has(x, y)] for x in places) + "\n" for y in places))
        matching = bench.pennyclip("prove", board, "--method", "matching", "--no-figures", "--json")
        circuit = bench.pennyclip("circuit", board, "--no-figures", "--json")
        winner, status = matching.json()["winner"], circuit.json()["circuit"]["status"]
        rows.append([name, winner, milliseconds(matching.seconds), status, milliseconds(circuit.seconds)])
    header = ["Board", "Winner", "Matching", "Circuit", "Search"]
    return Table(f"Boards of {SIDE}x{SIDE}", header, rows, "")
