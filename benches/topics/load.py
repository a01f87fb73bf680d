"""A whole class at once on loopback: openings against the perfect Paper Boxing player, and idle connections."""

import asyncio
import json
import os
import random
import resource
import subprocess
import time
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import SplitResult, urlsplit

from harness import Bench, Table, megabytes, milliseconds

# A slow build can be tried with fewer pupils, whose matches are up to four rounds old.
PUPILS = int(os.environ.get("PUPILS", 30))
PLAYED = int(os.environ.get("PLAYED", 0))
PATH = ["E", "E", "E", "S", "W", "W"]
OPEN_FILES = 256  # The default on macOS.
IDLE = 260
PAUSE = 0.1
CLAIM = "paperclips win iff the pennies are on different colors"
SMALL_JOBS = [
    ("check", {"claim": CLAIM, "board": "4x4"}),
    ("prove", {"board": "8x8", "pennies": "2,3 6,6"}),
    ("game", {"board": "8x8", "pennies": "2,3 6,6"}),
]
LARGE_JOBS = [
    ("check", {"claim": CLAIM, "on": ["connected:12"]}),
    ("prove", {"board": "30x30", "pennies": "2,3 6,6", "download": {"figure": 4, "format": "png"}}),
]

Waits = list[float | None]  # None is a failure.


class Server:
    def __init__(self, address: SplitResult) -> None:
        self.address = address

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection(self.address.hostname, self.address.port)

    async def send(self, opening: str, body: str = "", ticket: int = 0) -> bytes | None:
        """The reply's body, or None for a refusal. Nothing is tried twice."""
        reader, writer = await self.connect()
        head = f"Host: localhost\r\nConnection: close\r\nContent-Type: application/json\r\nPennyclip-Ticket: {ticket}"
        try:
            writer.write(f"{opening} HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            reply = await reader.read()
        except ConnectionError:
            return None
        finally:
            writer.close()
        return reply.split(b"\r\n\r\n", 1)[1] if reply.startswith(b"HTTP/1.1 200") else None

    async def ask(self, name: str, question: Any, ticket: int = 0) -> bytes | None:
        return await self.send(f"POST /api/{name}", json.dumps(question), ticket)


async def timed(reply: Awaitable[bytes | None]) -> float | None:
    start = time.perf_counter()
    return time.perf_counter() - start if await reply else None


def opening(seed: int) -> dict[str, Any]:
    rng = random.Random(seed)
    red, blue = (
        {"name": name, "grid": [None, *rng.sample(range(1, 16), 15)], "moves": PATH[:PLAYED]} for name in ("Red", "Blue")
    )
    return {"match": {"rules": [], "players": [red, {**blue, "computer": "perfect"}]}, "moves": [PATH[PLAYED], None]}


async def class_opens(server: Server, seeds: list[int]) -> tuple[Waits, str]:
    """Each pupil asks for their place twice a second, as the page does."""
    told = set()

    async def pupil(ticket: int, seed: int) -> float | None:
        wait = asyncio.ensure_future(timed(server.ask("round", opening(seed), ticket)))
        while not (await asyncio.wait([wait], timeout=0.5))[0]:
            if json.loads(await server.send(f"GET /queue/{ticket}") or "{}").get("place"):
                told.add(ticket)
        return wait.result()

    waits = await asyncio.gather(*(pupil(ticket, seed) for ticket, seed in enumerate(seeds, 1)))
    return waits, f"{len(told)} told a place"


async def second_moves(server: Server) -> tuple[Waits, str]:
    """Each pupil moves again as soon as the opening is answered, while the rest still queue."""

    async def pupil(seed: int) -> float | None:
        reply = await server.ask("round", opening(seed))
        if not reply:
            return None
        match = json.loads(json.loads(reply)["file"])
        return await timed(server.ask("round", {"match": match, "moves": [PATH[PLAYED + 1], None]}))

    return await asyncio.gather(*map(pupil, range(PUPILS))), ""


async def class_leaves(server: Server) -> tuple[Waits, str]:
    leaving = [asyncio.ensure_future(server.ask("round", opening(seed))) for seed in range(1, PUPILS + 1)]
    await asyncio.sleep(PAUSE)
    for pupil in leaving:
        pupil.cancel()
    return [await timed(server.ask("round", opening(0)))], ""


async def small_jobs(server: Server) -> tuple[Waits, str]:
    """For as long as the class's openings last, with the lanes for large checks and figures kept full."""

    async def keep_asking(name: str, question: Any) -> None:
        while True:
            await server.ask(name, question)

    large = [asyncio.ensure_future(keep_asking(*job)) for job in LARGE_JOBS * 3]
    openings, waits = asyncio.ensure_future(class_opens(server, list(range(PUPILS)))), []
    while not openings.done():
        await asyncio.sleep(PAUSE)
        waits += [await timed(server.ask(*job)) for job in SMALL_JOBS]
    for job in large:
        job.cancel()
    return waits, f"{openings.result()[0].count(None)} openings failed"


async def idle_connections(server: Server, sent: bytes) -> tuple[Waits, str]:
    idle = [await server.connect() for _ in range(IDLE)]
    for _, writer in idle:
        writer.write(sent)
    start = time.perf_counter()
    try:
        wait = await timed(asyncio.wait_for(server.send("GET /"), 30))
        await asyncio.wait_for(asyncio.gather(*(reader.read() for reader, _ in idle), return_exceptions=True), 30)
    except asyncio.TimeoutError:
        return [None], "still open after 30 s"
    return [wait], f"all closed in {time.perf_counter() - start:.0f} s"


def row(bench: Bench, title: str, scene: Callable[[Server], Awaitable[tuple[Waits, str]]]) -> list[str]:
    """Each scene has a fresh server, which remembers no match."""
    limited = ["sh", "-c", f'ulimit -n {OPEN_FILES} && exec "$0" "$@"']
    command = [*limited, bench.binary, "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            all_waits, note = asyncio.run(scene(Server(urlsplit(json.loads(process.stdout.readline())["address"]))))
        finally:
            process.kill()
        peak = megabytes(os.wait4(process.pid, 0)[2])
    waits = sorted(wait for wait in all_waits if wait is not None)
    times = [milliseconds(waits[place]) if waits else "" for place in (len(waits) // 2, -1)]
    return [title, str(len(all_waits)), str(len(all_waits) - len(waits)), *times, f"{peak:.0f} MB", note]


def run(bench: Bench) -> Table:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * IDLE), hard))
    scenes = {
        f"{PUPILS} pupils open different matches": lambda it: class_opens(it, list(range(PUPILS))),
        "Their second moves": second_moves,
        f"{PUPILS} pupils open the same match": lambda it: class_opens(it, [0] * PUPILS),
        f"One opens after {PUPILS} have opened and left": class_leaves,
        "Small jobs beside openings and large jobs": small_jobs,
        f"The page, after {IDLE} idle connections": lambda it: idle_connections(it, b""),
        f"The page, after {IDLE} half-sent headers": lambda it: idle_connections(it, b"GET / HTTP/1.1\r\nHo"),
    }
    header = ["Scene", "Requests", "Failed", "Median", "Slowest", "Peak memory", "Note"]
    rows = [row(bench, title, scene) for title, scene in scenes.items()]
    return Table("A class at once", header, rows, f"The server may have {OPEN_FILES} files open.")
