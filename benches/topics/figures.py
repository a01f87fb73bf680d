"""Starting up, the first command of the README with every figure written, and one figure in each format."""

from harness import Bench, Table, milliseconds


def run(bench: Bench) -> Table:
    calls = [("prove 8x8 2,3 6,6", "steps")]
    calls += [("draw 8x8 2,3 6,6 --paths", f"figure.{ending}") for ending in ("svg", "png", "pdf", "tex")]
    rows = [[call, milliseconds(bench.pennyclip(*call.split()).seconds)] for call in ("count 2x2 --json", "count 2x2")]
    for call, place in calls:
        best = bench.pennyclip(*call.split(), "-o", bench.scratch / place)
        rows.append([f"{call} -o {place}", milliseconds(best.seconds)])
    return Table("Figures", ["Command", "Time"], rows, f"The program is {bench.binary.stat().st_size / 1e6:.0f} MB.")
