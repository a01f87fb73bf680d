"""`analyze`, figures included, and `count`, on the largest boards that they take."""

import random
from pathlib import Path

from harness import BENCHES, Bench, Table, milliseconds


def run(bench: Bench) -> Table:
    large, small = bench.scratch / "holes-100.txt", bench.scratch / "holes-32.txt"
    write_board(large, side=100, holes_per_color=150)
    write_board(small, side=32, holes_per_color=10)
    rows = []
    for board in [large, BENCHES / "boards" / "grown-7000.txt", "aztec:50", "100x100"]:
        best = bench.pennyclip("analyze", board, "--json")
        result = f"{best.json()['placements']:,} placements"
        rows.append([f"analyze {Path(board).name}", result, milliseconds(best.seconds)])
    for board, pennies in [("99x99", 1), ("8x8", 4), ("16x16", 4), ("8x8", 6)]:
        best = bench.pennyclip("analyze", board, "--pennies", str(pennies), "--json")
        result = f"{best.json()['placements']:,} placements"
        rows.append([f"analyze {board} --pennies {pennies}", result, milliseconds(best.seconds)])
    for board, size in [("8x8", 120), ("24x24", 1)]:
        best = bench.pennyclip("count", board, "--sample", str(size), "--json")
        rows.append([f"count {board} --sample {size}", f"{len(best.json()['covers'])} drawn", milliseconds(best.seconds)])
    for board in [small, "32x32", "64x64"]:
        best = bench.pennyclip("count", board, "--json")
        rows.append([f"count {Path(board).name}", f"{len(best.json()['tilings'])} digits", milliseconds(best.seconds)])
    return Table("Analyzing and counting", ["Command", "Answer", "Time"], rows, "")


def write_board(path: Path, side: int, holes_per_color: int) -> None:
    chance = random.Random(1)
    rows = [["#"] * side for _ in range(side)]
    for color in range(2):
        for place in chance.sample(range(side * side // 2), holes_per_color):
            y, half = divmod(place, side // 2)
            rows[y][2 * half + (y + color) % 2] = "."
    path.write_text("".join("".join(row) + "\n" for row in rows))
