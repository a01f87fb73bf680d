"""Counting the covers of 9x9 by L-trominoes beside miniexact, and the slowest of many games with other pieces."""

import random

from harness import Bench, Table, milliseconds

SIZES = {"I3": 3, "L3": 3, "I4": 4, "L4": 4, "O4": 4, "S4": 4, "T4": 4}
GAMES_PER_PIECE = 20


def run(bench: Bench) -> Table:
    best = bench.pennyclip("count", "9x9", "--piece", "L-tromino", "--json")
    rows = [["pennyclip counts 9x9, whole process", milliseconds(best.seconds), f"{best.megabytes:.0f} MB"]]
    summary = ""
    if bench.python:
        peer = bench.peer("covers_miniexact.py", "9")
        answer = peer.json()
        if str(answer["covers"]) != best.json()["tilings"]:
            raise SystemExit("miniexact and pennyclip disagree")
        rows.append(["miniexact counts 9x9, search alone", milliseconds(answer["seconds"]), f"{peer.megabytes:.0f} MB"])
        summary = f"miniexact takes {answer['seconds'] / best.seconds:.0f} times as long."
    chance = random.Random(1)
    for piece, size in SIZES.items():
        games = [game(chance, size) for _ in range(GAMES_PER_PIECE)]
        runs = [bench.pennyclip("prove", *words, "--piece", piece, "--no-figures", "--json") for words in games]
        if any(run.json()["winner"] is None for run in runs):
            raise SystemExit(f"a game with {piece} was not decided")
        slowest = max(runs, key=lambda run: run.seconds)
        rows.append([f"slowest of {len(runs)} games with {piece}", milliseconds(slowest.seconds), f"{slowest.megabytes:.0f} MB"])
    return Table("Other pieces", ["Job", "Time", "Peak memory of the process"], rows, summary)


def game(chance: random.Random, size: int) -> list[str]:
    """A board of 9 or 10 a side, with pennies that leave a multiple of the piece's squares."""
    width, height = chance.randint(9, 10), chance.randint(9, 10)
    squares = [f"{x},{y}" for x in range(1, width + 1) for y in range(1, height + 1)]
    return [f"{width}x{height}", *chance.sample(squares, len(squares) % size + size * chance.randint(0, 1))]
