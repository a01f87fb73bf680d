"""Each kind of job at a size, and at ten times that size."""

import random
from collections.abc import Callable
from pathlib import Path

from harness import ROOT, Bench, Table, milliseconds


def holed(bench: Bench, side: int) -> Path:
    rng, path = random.Random(1), bench.scratch / f"board-{side}.txt"
    with path.open("w") as file:
        file.writelines("".join(".#"[rng.random() > 0.001] for _ in range(side)) + "\n" for _ in range(side))
    return path


def sheet(bench: Bench, groups: int) -> Path:
    rng, path = random.Random(1), bench.scratch / f"sheet-{groups}.csv"
    squares = [f"{column}{row}" for column in "abcdef" for row in range(1, 7)]
    games = (f"Group {n // 10},{','.join(rng.sample(squares, 2))},Pennies\n" for n in range(10 * groups))
    path.write_text("Group,Penny 1,Penny 2,Winner\n" + "".join(games))
    return path


def lesson(bench: Bench, tasks: int) -> Path:
    path, task = bench.scratch / f"lesson-{tasks}.md", "::: task\nWho wins?\n```pennyclip\nprove 6x6 1,1 {},{}\n```\n:::\n"
    path.write_text("# Games\n" + "".join(task.format(2 + n % 5, 1 + n // 5 % 6) for n in range(tasks)))
    return path


def run(bench: Bench) -> Table:
    match = ROOT / "samples" / "match.txt"
    jobs: list[tuple[str, int, int, Callable[[int], list[str | Path]]]] = [
        ("prove, with figures: side", 8, 26, lambda n: ["prove", f"{n}x{n}", "1,1", "2,3"]),
        ("prove by matching: side", 600, 1900, lambda n: ["prove", holed(bench, n), "--method=matching", "--no-figures"]),
        ("circuit: side", 600, 1900, lambda n: ["circuit", f"{n}x{n}", "--no-figures"]),
        ("analyze: side", 32, 100, lambda n: ["analyze", holed(bench, n)]),
        ("draw: puzzles", 12, 120, lambda n: ["draw", "6x6", f"--puzzles={n}"]),
        ("grade: groups", 10, 100, lambda n: ["grade", sheet(bench, n), "--board=6x6"]),
        ("boxing replay: matches", 15, 150, lambda n: ["boxing", "replay", *[match] * n]),
        ("lesson: tasks", 10, 100, lambda n: ["lesson", lesson(bench, n)]),
    ]
    rows = []
    for name, small, large, call in jobs:
        runs = [bench.pennyclip(*call(size)) for size in (small, large)]
        times, peaks = (", ".join(milliseconds(it.seconds) for it in runs)), ", ".join(f"{it.megabytes:.0f} MB" for it in runs)
        rows.append([name, f"{small}, {large}", times, peaks])
    return Table("Growth", ["Job", "Sizes", "Times", "Peak memory"], rows, "The larger size is ten times the work.")
