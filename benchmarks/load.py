"""The server under load, beside boardgame.io. For Linux with two cores and Node.

    npm ci --prefix benchmarks/peer
    python benchmarks/load.py [--postgres postgresql://USER@127.0.0.1/postgres]

Each server has one core, and this generator another. A table has four sockets on loopback, and a
move counts when all four have parsed it. The servers take turns, and each figure is the median of
the rounds. Parlour plays real Heartbeat11 and syncs every move; the peer's move adds 1 to a number.
"""

import argparse
import asyncio
import gc
import os
import resource
import tempfile
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import uvloop
from load_servers import FILES, MEMORY, PARLOUR, PEER, POSTGRES, Server, running
from load_tables import ParlourTable, PeerTable, Table

Figures = dict[str, float]
#: By name: the tables, the moves a second (None for as many as it takes), and who runs it.
LOADS = {
    "1000": (1000, None, (PARLOUR, MEMORY, POSTGRES)),
    "100": (100, None, (PARLOUR, MEMORY, FILES, POSTGRES)),
    "paced": (100, 200, (PARLOUR, MEMORY, POSTGRES)),
}
#: Each as the load, the figure, the peer, and the ratio that is wanted.
TARGETS = [
    ("1000", "moves/s", MEMORY, "2 or more"),
    ("100", "moves/s", MEMORY, "1.25 or more"),
    ("100", "moves/s", FILES, "5 or more"),
    ("paced", "p99 ms", MEMORY, "1 or less"),
]
WARM_UP_SECONDS = 4


async def pace(idle: deque[Table], rate: int) -> None:
    """Moves come at random moments, as people's do, whether or not the server keeps up."""
    chance, due = Random(0), perf_counter()
    while True:
        due += chance.expovariate(rate)
        await asyncio.sleep(due - perf_counter())
        if idle:
            idle.popleft().move()


async def drive(server: Server, tables: list[Table], rate: int | None, seconds: float) -> Figures:
    async with asyncio.timeout(300):
        for first in range(0, len(tables), 20):
            await asyncio.gather(*(table.connect() for table in tables[first : first + 20]))
    delays, idle = list[float](), deque(tables)
    rest = idle.append
    # Flat out at first in either case, so that the peer's compiler has done its work.
    then: Callable[[Table], None] = Table.move

    def on_ready(table: Table, delay: float | None) -> None:
        if delay is not None:
            delays.append(delay)
        then(table)

    for table in tables:
        table.on_ready = on_ready
    while idle:
        idle.pop().move()
    await asyncio.sleep(WARM_UP_SECONDS)
    if rate:
        then = rest
        await asyncio.sleep(WARM_UP_SECONDS)
        pacing = asyncio.create_task(pace(idle, rate))

    delays.clear()
    clocks = (perf_counter, process_time, server.cpu_seconds)
    before = [clock() for clock in clocks]
    await asyncio.sleep(seconds)
    elapsed, own_cpu, cpu = (clock() - was for clock, was in zip(clocks, before, strict=True))
    then = rest
    if rate:
        pacing.cancel()
    if fault := next((table.fault for table in tables if table.fault), None):
        raise RuntimeError(f"A table failed: {fault}")
    percentiles = quantiles(delays, n=100)
    return {
        "moves/s": len(delays) / elapsed,
        "CPU µs/move": cpu / len(delays) * 1e6,
        "p50 ms": percentiles[49] * 1000,
        "p99 ms": percentiles[98] * 1000,
        "bytes/push": sum(t.pushed_bytes for t in tables) / sum(t.pushes for t in tables),
        "server %": cpu / elapsed * 100,
        "generator %": own_cpu / elapsed * 100,
    }


async def measure(kind: str, server: Server, load: str, seconds: float) -> Figures:
    (count, rate, _), empty = LOADS[load], server.resident_bytes()
    with closing(HTTPConnection("127.0.0.1", server.port)) as http:
        opened = ParlourTable if kind in (PARLOUR, POSTGRES) else PeerTable
        tables: list[Table] = [opened(http) for _ in range(count)]
    figures = await drive(server, tables, rate, seconds * 2 if rate else seconds)
    figures["KB/table"] = (server.resident_bytes() - empty) / count / 1000
    for table in tables:
        for screen in table.screens:
            screen.transport.abort()
    return figures


def show(load: str, kind: str, figures: Figures) -> None:
    cells = (f"{name} {value:,.{2 if value < 20 else 0}f}" for name, value in figures.items())
    print(f"{load:>5} {kind:<16}", *cells, sep="  ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="twice that for the paced load")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--loads", nargs="+", choices=LOADS, default=list(LOADS))
    parser.add_argument("--servers", nargs="+", choices=LOADS["100"][2], default=LOADS["100"][2])
    parser.add_argument("--postgres", default="", metavar="URL", help="it makes scratch databases")
    parser.add_argument("--folder", type=Path, default=tempfile.gettempdir(), help="on a real disk")
    options = parser.parse_args()
    if not (PEER / "node_modules").is_dir():
        parser.error("Install the peer first: npm ci --prefix benchmarks/peer")
    if len(cores := sorted(os.sched_getaffinity(0))) < 2:
        parser.error("It needs two cores.")
    os.sched_setaffinity(0, cores[-1:])
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    # The generator's own pauses would count as the servers' delay.
    gc.disable()

    rounds: dict[tuple[str, str], list[Figures]] = defaultdict(list)
    for load in options.loads * options.rounds:
        for kind in LOADS[load][2]:
            if kind in options.servers and (kind != POSTGRES or options.postgres):
                with running(kind, cores[0], options.folder, options.postgres) as server:
                    figures = uvloop.run(measure(kind, server, load, options.seconds))
                rounds[load, kind].append(figures)
                show(load, kind, figures)
                gc.collect()

    print("\nMedians")
    medians = {
        key: {name: median(figures[name] for figures in found) for name in found[0]}
        for key, found in rounds.items()
    }
    for key, figures in medians.items():
        show(*key, figures)
    for load, name, peer, wanted in TARGETS:
        if (load, PARLOUR) in medians and (load, peer) in medians:
            ratio = medians[load, PARLOUR][name] / medians[load, peer][name]
            print(f"{load:>5} {name}: {ratio:.2f} times {peer} (target: {wanted})")


if __name__ == "__main__":
    main()
