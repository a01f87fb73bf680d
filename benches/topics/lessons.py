"""Each built-in lesson, with every file written."""

from harness import Bench, Table


def run(bench: Bench) -> Table:
    calls = [[lesson["name"]] for lesson in bench.pennyclip("lesson", "--list", "--json").json()["lessons"]]
    calls += [[*calls[0], "--groups", str(groups)] for groups in (4, 40)]
    rows = []
    for number, call in enumerate(calls):
        best = bench.pennyclip("lesson", *call, "-o", bench.scratch / str(number))
        rows.append([" ".join(call), f"{best.seconds:.2f} s", f"{best.megabytes:.0f} MB"])
    return Table("Lessons", ["Lesson", "Time", "Peak memory"], rows, "The aim is 2 s for a built-in lesson.")
