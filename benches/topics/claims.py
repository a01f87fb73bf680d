"""Checking the color rule on every small connected board, beside one SciPy matching a case."""

from harness import Bench, Table, measure

CLAIM = "paperclips win iff the pennies are on different colors"


def run(bench: Bench) -> Table:
    words = ["check", CLAIM, "--no-figures", "--json", "--on"]
    twelve = bench.pennyclip(*words, "connected:12")
    fourteen = measure([bench.binary, *words, "connected:14"], bench.scratch)
    rows = [
        [f"pennyclip, connected:{size}", f"{best.json()['cases']:,}", f"{best.seconds:.2f} s", f"{best.megabytes:.0f} MB"]
        for size, best in [(12, twelve), (14, fourteen)]
    ]
    summary = "Each pennyclip time is the whole process, on all cores."
    if bench.python:
        sample = bench.peer("claims_scipy.py", "8").json()
        if sample["failures"] != bench.pennyclip(*words, "connected:8").json()["failures"]:
            raise SystemExit("SciPy and pennyclip disagree")
        scaled = sample["seconds"] * twelve.json()["cases"] / sample["cases"]
        rows.append(["SciPy calls alone, connected:8", f"{sample['cases']:,}", f"{sample['seconds']:.2f} s", ""])
        rows.append(["The same rate on connected:12", f"{twelve.json()['cases']:,}", f"{scaled:.0f} s", ""])
        summary = f"At that rate SciPy takes {scaled / twelve.seconds:.0f} times as long. {summary}"
    return Table("Claims", ["Program", "Cases", "Time", "Peak memory"], rows, summary)
