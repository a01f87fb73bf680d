"""BOARD SECONDS: the circuit constraint of OR-Tools CP-SAT, with its default settings."""

import json
import sys
import time

from ortools.sat.python import cp_model

import grid

colors, edges = grid.read(sys.argv[1])
start = time.perf_counter()
model = cp_model.CpModel()
model.add_circuit([(*arc, model.new_bool_var("")) for a, b in edges for arc in [(a, b), (b, a)]])
solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = float(sys.argv[2])
names = {cp_model.OPTIMAL: "found", cp_model.FEASIBLE: "found", cp_model.INFEASIBLE: "none"}
status = names.get(solver.solve(model), "unknown")
print(json.dumps({"status": status, "seconds": time.perf_counter() - start}))
