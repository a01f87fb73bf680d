"""Times whole processes. A topic is a module in topics/ with `run(bench: Bench) -> Table`."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCHES = Path(__file__).resolve().parent
ROOT = BENCHES.parent


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]
    summary: str


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: bytes
    cpu_seconds: float = 0

    def json(self) -> Any:
        return json.loads(self.output)


@dataclass
class Bench:
    binary: Path
    python: Path | None  # The interpreter that has the peers, unless they are left out.
    scratch: Path
    runs: int

    def pennyclip(self, *words: str | Path) -> Run:
        """The fastest of several runs, which is the one that other work disturbed least."""
        runs = (measure([self.binary, *words], self.scratch) for _ in range(self.runs))
        return min(runs, key=lambda run: run.seconds)

    def peer(self, script: str, *words: str | Path, patience: float = 120) -> Run:
        assert self.python
        return measure([self.python, BENCHES / "peers" / script, *words], self.scratch, patience)


def measure(command: list[str | Path], folder: Path, patience: float = 120) -> Run:
    """Runs a command with its output going to a file, so that no reader slows it."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output)
        watchdog = threading.Timer(patience, os.kill, [process.pid, signal.SIGKILL])
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(seconds, megabytes(usage), output.read(), usage.ru_utime + usage.ru_stime)


def megabytes(usage: Any) -> float:
    # macOS counts peak memory in bytes, Linux in kibibytes.
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"
