"""Prints each figure beside its target, and exits 1 if one is missed or a scan's rows are wrong."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import psutil

from scripts.bench.caller import EVERY_COLUMN, query, rows_of, timed
from scripts.bench.hosts import BenchHost
from tests.support.manager import Manager

MB = 1_000_000
OVER_A_SECOND = 1.1
NO_HASH = ("kind", "name", "path", "username", "risk_flags", "detail")
SOLO_KINDS = ("ide_plugins", "apps", "sockets", "browser_extension")


class Figure(NamedTuple):
    name: str
    value: float
    target: float | None
    unit: str = "s"
    note: str = ""


class Timing(NamedTuple):
    """Seconds, with the baselines that were taken around them: a shared machine's speed drifts within seconds."""

    seconds: float
    find: float
    hash: float = 0.0


class Bench:
    def __init__(self, host: BenchHost, runs: int) -> None:
        self.host, self.runs, self.expected = host, runs, host.build()
        self._memory_target = self._at_scale_1(60) or 150
        # The first run of each fills the kernel's caches.
        self._find()
        self._hash()

    def figures(self) -> Iterator[Figure]:
        started, first, repeated, resident = zip(*(self._whole_scan() for _ in range(self.runs)), strict=True)
        yield Figure("F", median(timing.find for timing in first), None)
        yield Figure("H", median(timing.hash for timing in first), None)
        yield Figure("start to registered", median(started), 1)
        whole = median(timing.seconds / (2 * timing.find + timing.hash) for timing in first)
        yield Figure("first SELECT *", whole, self._at_scale_1(1), "x (2F + H)", _median_seconds(first))
        yield self._in_finds("first query with no hash", self._first(query(NO_HASH)), 3)
        yield self._in_finds("repeated SELECT *", repeated, 0.5)
        yield Figure("resident memory", median(resident), self._memory_target, "MB")
        for kind in SOLO_KINDS:
            yield self._in_finds(f"{kind} alone", self._first(query(kind=kind), runs=1), None)
        yield from self._long_run()

    def against(self, small: "Bench") -> Figure:
        """Each first scan of this host lies between first scans of the small one, so that both meet the same load."""
        ratios = []
        for _ in range(self.runs):
            before, (own,), after = small._first(query(), 2), self._first(query(), 1), small._first(query(), 2)
            ratios.append(own.seconds / mean(timing.seconds for timing in (*before, *after)))
        return Figure("first SELECT * against scale 1", median(ratios), 1.1 * self.host.scale, "x")

    def _at_scale_1(self, target: float | None) -> float | None:
        """A larger host's time is held against the smaller host's, and not against the baselines."""
        return target if self.host.scale == 1 else None

    def _in_finds(self, name: str, timings: Sequence[Timing], target: float | None) -> Figure:
        ratio = median(timing.seconds / timing.find for timing in timings)
        return Figure(name, ratio, self._at_scale_1(target), "F", _median_seconds(timings))

    def _find(self) -> float:
        prune = ["(", "-name", "node_modules", "-o", "-name", ".git", ")", "-prune", "-o", "-name", "*.md", "-print"]
        return _seconds_of("find", self.host.root / "home", *prune)

    def _hash(self) -> float:
        return _seconds_of("openssl", "dgst", "-sha256", self.host.agent)

    def _timed(self, manager: Manager, *requests: bytes) -> tuple[Timing, bytes]:
        before = self._find()
        seconds, reply = timed(manager.extension_socket, *requests)
        return Timing(seconds, (before + self._find()) / 2), reply

    @contextlib.contextmanager
    def _extension(self) -> Iterator[Manager]:
        with Manager() as manager:
            yield manager.start({"AI_TOOLS_ROOT": self.host.root, "AI_TOOLS_CONFIG": ""}, interval=3)

    def _whole_scan(self) -> tuple[float, Timing, Timing, float]:
        before = time.perf_counter()
        with self._extension() as manager:
            started = time.perf_counter() - before
            first, reply = self._timed(manager, query())
            first = first._replace(hash=self._hash())
            time.sleep(OVER_A_SECOND)
            repeated, same_reply = self._timed(manager, query())
            resident = psutil.Process(manager.process.pid).memory_info().rss / MB
        rows = rows_of(reply)
        if (
            Counter(row["kind"] for row in rows) != self.expected
            or same_reply != reply
            or not all(row["sha256"] for row in rows)
        ):
            sys.exit(f"wrong rows: {dict(Counter(row['kind'] for row in rows))}, where {self.expected} were expected")
        return started, first, repeated, resident

    def _first(self, request: bytes, runs: int = 0) -> list[Timing]:
        timings = []
        for _ in range(runs or self.runs):
            with self._extension() as manager:
                timings.append(self._timed(manager, request)[0])
        return timings

    def _long_run(self) -> Iterator[Figure]:
        with self._extension() as manager:
            path, process = manager.extension_socket, psutil.Process(manager.process.pid)
            ids = [row["id"] for row in rows_of(timed(path, query(["id"]))[1])]
            join = [query(id=ids[number % len(ids)]) for number in range(1000)]
            time.sleep(OVER_A_SECOND)
            yield self._in_finds("join of 1,000 calls", [self._timed(manager, *join)[0]], 10)
            timed(path, query(), query(NO_HASH))
            before = process.memory_info().rss
            timed(path, *[query(), query(NO_HASH)] * 500)
            yield Figure("growth over 1,000 queries", (process.memory_info().rss - before) / MB, 2, "MB")
            timed(path, *[query(EVERY_COLUMN[:-left_out]) for left_out in range(1, 13)])
            yield Figure("memory after 12 other queries", process.memory_info().rss / MB, self._memory_target, "MB")
            cpu = sum(process.cpu_times()[:2])
            time.sleep(6)
            yield Figure("CPU in 6 idle seconds", sum(process.cpu_times()[:2]) - cpu, 0.02)


def _median_seconds(timings: Sequence[Timing]) -> str:
    return f"{median(timing.seconds for timing in timings):.3f} s"


def _seconds_of(*command: object) -> float:
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--shape", choices=("laptop", "server"), action="append")
    parser.add_argument("--scale", type=int, default=1, help="also measure hosts this many times as large")
    parser.add_argument("--runs", type=int, default=9, help="each time is the median of this many")
    parser.add_argument("--hosts", type=Path, help="keep the hosts in this folder, for the next run")
    arguments = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory(prefix="ai-tools-bench-") as scratch:
        for shape in arguments.shape or ("laptop", "server"):
            benches = []
            for scale in sorted({1, arguments.scale}):
                print(f"\n{shape}, scale {scale}", flush=True)
                root = (arguments.hosts or Path(scratch)) / f"{shape}-{scale}"
                benches.append(Bench(BenchHost(root, shape, scale), arguments.runs))
                for figure in benches[-1].figures():
                    missed |= _show(figure)
            if len(benches) > 1:
                missed |= _show(benches[1].against(benches[0]))
    return int(missed)


def _show(figure: Figure) -> bool:
    missed = figure.target is not None and figure.value > figure.target
    target = "" if figure.target is None else f"at most {figure.target:7.3f}{'  MISSED' * missed}"
    print(f"  {figure.name:<32}{figure.value:8.3f} {figure.unit:<11}{figure.note:>9}  {target}".rstrip(), flush=True)
    return missed


sys.exit(main())
