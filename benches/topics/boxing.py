"""Paper Boxing solved from the first move, beside a plain single-threaded solver in C++."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from harness import BENCHES, Bench, Table, measure

# Each match is its rules and both grids, row by row after START.
MATCHES = {
    "Standard": ([], "3 7 4 10 5 8 12 15 9 2 1 14 6 11 13", "5 3 14 8 9 12 13 15 6 1 10 2 11 4 7"),
    "Knockdowns, knockouts": (
        ["knockdowns", "knockouts"],
        "15 8 9 10 5 14 4 7 6 13 3 12 11 2 1",
        "11 5 14 13 6 7 4 3 12 9 10 2 15 8 1",
    ),
    "Flexible, knockdowns": (
        ["flexible", "knockdowns"],
        "6 10 5 5 9 12 8 10 11 4 10 5 0 20 5",
        "15 0 15 15 0 15 0 0 15 0 15 15 0 15 0",
    ),
}


def run(bench: Bench) -> Table:
    peer = build_peer(bench.scratch) if bench.python else None
    rows = []
    for name, (rules, *grids) in MATCHES.items():
        match = bench.scratch / "match.json"
        players = [{"name": who, "grid": grid_rows(grid), "moves": []} for who, grid in zip(["Red", "Blue"], grids)]
        match.write_text(json.dumps({"rules": rules, "players": players}))
        best = bench.pennyclip("boxing", "solve", match, "--no-figures", "--json")
        value = best.json()["value"]
        rows.append([name, f"{value:.6f}", f"{best.seconds:.2f} s", f"{best.megabytes:.0f} MB"])
        if peer:
            plain = measure([peer, ",".join(rules), *" ".join(grids).split()], bench.scratch)
            if abs(plain.json() - value) > 1e-6:
                raise SystemExit(f"the plain solver and pennyclip disagree on the match '{name}'")
            rows[-1] += [f"{plain.seconds:.1f} s", f"{plain.megabytes:.0f} MB", f"{plain.seconds / best.seconds:.0f}"]
    header = ["Match", "Value", "pennyclip", "Memory", *(["Plain solver", "Memory", "Ratio"] if peer else [])]
    return Table("Paper Boxing", header, rows, "Each match is solved from its first move.")


def build_peer(folder: Path) -> Path:
    compiler = shutil.which(os.environ.get("CXX", "c++"))
    if not compiler:
        raise SystemExit("the boxing peer needs a C++ compiler; set CXX, or pass --no-peers")
    peer = folder / "boxing_plain"
    subprocess.run([compiler, "-O2", "-std=c++17", "-o", peer, BENCHES / "peers" / "boxing_plain.cpp"], check=True)
    return peer


def grid_rows(numbers: str) -> list[list[int | None]]:
    cells = [None, *map(int, numbers.split())]
    return [cells[start : start + 4] for start in range(0, 16, 4)]
