"""A tournament of the simple strategies, with and without avoiding traps."""

from harness import Bench, Table


def run(bench: Bench) -> Table:
    rows = []
    for name, flags in [("Avoiding traps", ["--avoid-traps"]), ("As they are", [])]:
        best = bench.pennyclip("boxing", "tournament", "--deals", "5000", *flags, "--no-figures", "--json")
        rows.append([name, f"{best.cpu_seconds:.2f} s", f"{best.seconds:.2f} s", f"{best.megabytes:.0f} MB"])
    header = ["Strategies", "Processor time", "Time", "Peak memory"]
    return Table("Tournament", header, rows, "Each is 5,000 deals, or 30,000 matches.")
