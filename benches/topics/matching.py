"""Covering 1000x1000 less 500 random squares of each color, beside igraph's matching call alone."""

import random
from pathlib import Path

from harness import Bench, Table, milliseconds

SIDE = 1000
HOLES_PER_COLOR = 500


def run(bench: Bench) -> Table:
    board = bench.scratch / "holes.txt"
    write_board(board)
    best = bench.pennyclip("prove", board, "--method", "matching", "--no-figures", "--json")
    rows = [["pennyclip, whole process", milliseconds(best.seconds), f"{best.megabytes:.0f} MB"]]
    summary = ""
    if bench.python:
        peer = bench.peer("matching_igraph.py", board, str(bench.runs))
        answer = peer.json()
        if answer["covered"] != (best.json()["winner"] == "paperclips"):
            raise SystemExit("igraph and pennyclip disagree")
        rows.append(["igraph, matching call alone", milliseconds(answer["seconds"]), f"{peer.megabytes:.0f} MB"])
        summary = f"igraph takes {answer['seconds'] / best.seconds:.1f} times as long."
    return Table("Matching", ["Program", "Time", "Peak memory of the process"], rows, summary)


def write_board(path: Path) -> None:
    chance = random.Random(1)
    rows = [bytearray(b"#" * SIDE) for _ in range(SIDE)]
    for color in range(2):
        for place in chance.sample(range(SIDE * SIDE // 2), HOLES_PER_COLOR):
            y, half = divmod(place, SIDE // 2)
            rows[y][2 * half + (y + color) % 2] = ord(".")
    path.write_bytes(b"\n".join(rows) + b"\n")
