"""The first command of the README, with every figure written."""

from harness import Bench, Table, milliseconds


def run(bench: Bench) -> Table:
    folder = bench.scratch / "steps"
    best = bench.pennyclip("prove", "8x8", "2,3", "6,6", "-o", folder)
    row = ["prove 8x8 2,3 6,6", str(len(list(folder.iterdir()))), milliseconds(best.seconds)]
    return Table("A proof with its figures", ["Command", "Files", "Time"], [row], "The aim is under 50 ms.")
