"""Each built-in lesson, and a sheet of puzzles for a large class, with every file written."""

from harness import Bench, Table

PUZZLES = "# Puzzles\n\n::: task\nWho wins each game?\n\n```pennyclip\ndraw 8x8 --puzzles 36\n```\n:::\n"


def run(bench: Bench) -> Table:
    calls = [[lesson["name"]] for lesson in bench.pennyclip("lesson", "--list", "--json").json()["lessons"]]
    calls += [[*calls[0], "--groups", str(groups)] for groups in (4, 40)]
    (bench.scratch / "puzzles.md").write_text(PUZZLES)
    calls.append(["puzzles.md", "--groups", "30"])
    rows = []
    for number, call in enumerate(calls):
        best = bench.pennyclip("lesson", *call, "-o", bench.scratch / str(number))
        rows.append([" ".join(call), f"{best.seconds:.2f} s", f"{best.cpu_seconds:.2f} s", f"{best.megabytes:.0f} MB"])
    header = ["Lesson", "Time", "Processor time", "Peak memory"]
    return Table("Lessons", header, rows, "puzzles.md gives each group 36 games on 8x8.")
