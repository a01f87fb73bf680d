#!/usr/bin/env python3
"""Builds pennyclip, installs its peers under target/, and prints a table for each topic."""

import argparse
import importlib
import pkgutil
import subprocess
import tempfile
import venv
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from harness import BENCHES, ROOT, Bench, Table


def main() -> None:
    known = [module.name for module in pkgutil.iter_modules([str(BENCHES / "topics")])]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--runs", type=int, default=7, help="runs of each quick command; the fastest counts")
    parser.add_argument("--no-peers", action="store_true", help="time pennyclip alone")
    parser.add_argument("--binary", type=Path, help="time this program, and build none")
    arguments = parser.parse_args()
    if unknown := set(arguments.topics) - set(known):
        parser.error(f"no topic {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    target = ROOT / "target"
    binary = (arguments.binary or target / "release" / "pennyclip").resolve()
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--release", "--locked", "--target-dir", target], cwd=ROOT, check=True)
    python = None if arguments.no_peers else install_peers(target / "bench-venv")
    for name in arguments.topics or known:
        # A child's peak memory starts at its parent's, so each topic gets a parent that has done nothing else.
        with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as fresh:
            bench = Bench(binary, python, Path(scratch), arguments.runs)
            show(fresh.submit(importlib.import_module(f"topics.{name}").run, bench).result())


def install_peers(home: Path) -> Path:
    python = home / "bin" / "python"
    if not python.exists():
        venv.create(home, with_pip=True)
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "-r", BENCHES / "requirements.txt"], check=True)
    return python


def show(table: Table) -> None:
    widths = [max(map(len, column)) for column in zip(table.header, *table.rows)]
    print(f"\n## {table.title}\n")
    for row in [table.header, ["-" * width for width in widths], *table.rows]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
    print(f"\n{table.summary}", flush=True)


if __name__ == "__main__":
    main()
