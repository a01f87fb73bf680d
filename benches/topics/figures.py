"""The first command of the README, with every figure written, and one figure in each format."""

from harness import Bench, Table, milliseconds


def run(bench: Bench) -> Table:
    calls = [("prove 8x8 2,3 6,6", "steps", 50)]
    calls += [("draw 8x8 2,3 6,6 --paths", f"figure.{ending}", 100) for ending in ("svg", "png", "pdf", "tex")]
    rows = []
    for call, place, aim in calls:
        best = bench.pennyclip(*call.split(), "-o", bench.scratch / place)
        rows.append([f"{call} -o {place}", milliseconds(best.seconds), f"{aim} ms"])
    return Table("Figures", ["Command", "Time", "Aim"], rows, "")
