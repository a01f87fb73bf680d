"""Circuit search on the boards in boards/, beside a SAT solver and a constraint solver."""

from harness import BENCHES, Bench, Table, milliseconds

CAP_SECONDS = 5
PEERS = {"CaDiCaL": "circuit_cadical.py", "CP-SAT": "circuit_cpsat.py"}


def run(bench: Bench) -> Table:
    boards = sorted((BENCHES / "boards").glob("*.txt"), key=lambda path: (path.stem[0], path.read_text().count("#")))
    peers = PEERS if bench.python else {}
    results: dict[str, list[tuple[str, float]]] = {name: [] for name in ["pennyclip", *peers]}
    rows = []
    for board in boards:
        best = bench.pennyclip("circuit", board, "--no-figures", "--json")
        status = best.json()["circuit"]["status"]
        results["pennyclip"].append((status, best.seconds))
        for name, script in peers.items():
            answer = bench.peer(script, board, str(CAP_SECONDS)).json()
            if {answer["status"], status} == {"found", "none"}:
                raise SystemExit(f"{name} and pennyclip disagree on {board.name}")
            results[name].append((answer["status"], min(answer["seconds"], CAP_SECONDS)))
        latest = [column[-1] for column in results.values()]
        rows.append([board.stem, status, *("undecided" if s == "unknown" else milliseconds(t) for s, t in latest)])

    totals = {name: sum(seconds for _, seconds in column) for name, column in results.items()}
    rows.append(["Decided", "", *(str(sum(s != "unknown" for s, _ in column)) for column in results.values())])
    rows.append(["Total", "", *map(milliseconds, totals.values())])
    ratios = [f"{name} takes {totals[name] / totals['pennyclip']:.0f} times as long." for name in peers]
    summary = " ".join(ratios)
    return Table("Circuits", ["Board", "Circuit", *results], rows, summary)
