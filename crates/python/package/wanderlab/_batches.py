"""A sweep's runs in batches for an executor, which decides where and when each is played."""

import heapq
import numbers
import time
import uuid
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait

import wanderlab

from . import _engine, _values
from ._call import Call

# What a batch should take: a hundred times what Dask spends on a task.
SECONDS = 0.5
# A short sweep is still cut into this many, down to a tenth of that time, so that workers end together.
FEWEST_BATCHES = 32
# About 2 MB of rows.
MOST_RUNS = 4000
PROBE_SECONDS = 0.02


def play_on_worker(version: str, scenario: str, first: int, end: int, seconds: float, *_: object) -> tuple[str, float]:
    """Gives lines and the time they took. Every release must keep this name and its first argument."""
    if wanderlab.__version__ != version:
        raise RuntimeError(
            f"a worker has Wanderlab {wanderlab.__version__}, and this sweep was started with {version}; "
            "each row records its version, so install the same one on every machine"
        )
    began = time.perf_counter()
    return _engine.play_batch(scenario, first, end, seconds, 1), time.perf_counter() - began


def check(executor: object, max_batches: object) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise _values.wrong_type("executor", executor, "a concurrent.futures.Executor, such as client.get_executor()")
    if not isinstance(max_batches, numbers.Integral):
        raise _values.wrong_type("max_batches", max_batches, "a whole number")
    if max_batches < 1:
        raise ValueError(f"max_batches: {max_batches} is not allowed; choose 1 or more")


class _Ledger:
    """Which runs are still to be sent, and which rows wait for their turn."""

    def __init__(self, first: int, end: int) -> None:
        self.written, self.end = first, end
        self._fresh, self._size, self._share = first, 1, (end - first) // FEWEST_BATCHES
        # What slow batches left undone, as (first, end, size), the earliest on top.
        self._left_over: list[tuple[int, int, int]] = []
        self._waiting: dict[int, tuple[int, str]] = {}

    def note_pace(self, runs: int, seconds: float) -> None:
        """Sizes the batches to come."""
        in_time = SECONDS * runs / max(seconds, 1e-6)
        self._size = int(min(MOST_RUNS, max(1, in_time / 10, min(in_time, self._share))))

    def next_batch(self, room: int) -> range | None:
        """Left-overs go first and regardless of the rows that wait, which may be waiting for them."""
        if self._left_over and room > 0:
            first, end, size = heapq.heappop(self._left_over)
            if first + size < end:
                heapq.heappush(self._left_over, (first + size, end, size))
            return range(first, min(first + size, end))
        if self._fresh == self.end or room <= len(self._waiting):
            return None
        first, self._fresh = self._fresh, min(self._fresh + self._size, self.end)
        return range(first, self._fresh)

    def receive(self, batch: range, lines: str, seconds: float) -> list[str]:
        """Gives the lines whose turn has come."""
        runs = lines.count("\n")
        if not 0 < runs <= len(batch):
            raise RuntimeError(f"a worker sent {runs} rows for a batch of {len(batch)} runs")
        self.note_pace(runs, seconds)
        if runs < len(batch):
            heapq.heappush(self._left_over, (batch.start + runs, batch.stop, self._size))
        self._waiting[batch.start] = (batch.start + runs, lines)
        due = []
        while self.written in self._waiting:
            self.written, lines = self._waiting.pop(self.written)
            due.append(lines)
        return due


def play(sweep: _engine.Sweep, call: Call, executor: Executor, max_batches: int) -> None:
    (first, end), scenario = sweep.open(call), sweep.scenario()
    # A moment's play here sizes the first batches.
    began = time.perf_counter()
    probed = _engine.play_batch(scenario, first, end, PROBE_SECONDS, 0).count("\n")
    ledger = _Ledger(first, end)
    ledger.note_pace(probed, time.perf_counter() - began)
    in_flight: dict[Future[tuple[str, float]], range] = {}
    try:
        while ledger.written < end:
            call.report("Sweeping", "runs", ledger.written, end)
            while batch := ledger.next_batch(max_batches - len(in_flight)):
                # Runs can be a thousand times slower at the next point, so a batch also has a time limit.
                # The key keeps Dask from taking it for an earlier, cancelled task with the same arguments.
                task = (_engine.VERSION, scenario, batch.start, batch.stop, 4 * SECONDS, uuid.uuid4().hex)
                in_flight[executor.submit(play_on_worker, *task)] = batch
            # On Windows, only a wait with a timeout lets Ctrl-C in.
            done = wait(in_flight, timeout=0.2, return_when=FIRST_COMPLETED).done
            # `wait` never reports the batches that a closing executor drops.
            if any(future.cancelled() for future in in_flight):
                raise CancelledError("the executor cancelled a batch of this sweep; was it shut down?")
            for future in done:
                for lines in ledger.receive(in_flight.pop(future), *future.result()):
                    sweep.add(lines)
    finally:
        for future in in_flight:
            future.cancel()
    call.report("Sweeping", "runs", end, end)
    sweep.finish()
