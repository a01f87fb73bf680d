"""Reads a board of `#` and `.` as a graph, for the peers."""

from pathlib import Path


def read(path: str) -> tuple[list[bool], list[tuple[int, int]]]:
    """The color of each square, and the pairs of squares that share a side."""
    rows = Path(path).read_text().split()
    squares = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    number = {square: index for index, square in enumerate(squares)}
    edges = [(number[x, y], number[near]) for x, y in squares for near in [(x + 1, y), (x, y + 1)] if near in number]
    return [(x + y) % 2 == 0 for x, y in squares], edges
