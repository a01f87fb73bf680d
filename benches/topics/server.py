"""A class playing on 8x8 over loopback, while a Paper Boxing match is being reviewed."""

import asyncio
import json
import random
import subprocess
import time
from typing import Any
from urllib.parse import urlsplit

from harness import ROOT, Bench, Table, milliseconds

SECONDS = 10
PAUSE = 0.1  # Between a client's moves: far quicker than a person.


class Client:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def ask(self, name: str, question: Any) -> Any:
        """The answer, or None for a refusal."""
        body = json.dumps(question).encode()
        head = f"POST /api/{name} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        reply = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        answer = await self.reader.readexactly(int(reply.split("content-length: ")[1].split()[0]))
        return json.loads(answer) if reply.startswith("http/1.1 200") else None


async def play(client: Client, seed: int, end: float) -> list[float | None]:
    """Asks for a hint at every move, and takes it. Gives each wait, or None for a failure."""
    rng, waits = random.Random(seed), []
    await asyncio.sleep(rng.random() * PAUSE)
    while True:
        pennies, clips = " ".join(f"{n % 8 + 1},{n // 8 + 1}" for n in rng.sample(range(64), 2)), ""
        while time.perf_counter() < end:
            start = time.perf_counter()
            answer = await client.ask("game", {"board": "8x8", "pennies": pennies, "clips": clips})
            waits.append(time.perf_counter() - start if answer else None)
            await asyncio.sleep(PAUSE)
            if not answer or not answer["hint"] or answer["hint"]["kind"] != "lay":
                break
            clips += " " + ":".join(f"{x},{y}" for x, y in answer["hint"]["clip"])
        else:
            return waits


async def solve(client: Client, end: float) -> int:
    """One review after another. The server solves only the first, and draws the rest from memory."""
    match, count = json.loads((ROOT / "samples" / "match.json").read_text()), 0
    while time.perf_counter() < end:
        assert await client.ask("timeline", {"match": match, "review": True})
        count += 1
    return count


async def lesson(port: int, count: int) -> list[str]:
    solver, *players = [Client(*await asyncio.open_connection("127.0.0.1", port)) for _ in range(count + 1)]
    end = time.perf_counter() + SECONDS
    solves, *games = await asyncio.gather(solve(solver, end), *(play(it, n, end) for n, it in enumerate(players)))
    moves = [wait for game in games for wait in game]
    waits = sorted(wait for wait in moves if wait is not None)
    times = [milliseconds(waits[round(share * (len(waits) - 1))]) for share in (0.5, 0.99, 1)]
    return [str(count), f"{len(moves):,}", str(len(moves) - len(waits)), *times, str(solves)]


def run(bench: Bench) -> Table:
    command = [bench.binary, "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = urlsplit(json.loads(server.stdout.readline())["address"]).port or 0
            rows = [asyncio.run(lesson(port, count)) for count in (30, 300)]
        finally:
            server.kill()
    header = ["Clients", "Moves", "Failed", "Median", "99%", "Slowest", "Reviews"]
    return Table("Server", header, rows, "")
