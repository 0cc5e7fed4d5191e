"""Times one sweep on this machine's threads and on executors, and what a batch and a row cost the coordinator."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from statistics import median
from typing import Any

import pandas as pd
from distributed import Client, LocalCluster

from wanderlab.schelling import sweep

REPEATS = 3
SWEEPS = {"Size 8": (8, 50_000), "Size 50": (50, 5000), "Size 149": (149, 500)}


class Counting(Executor):
    def __init__(self, executor: Executor) -> None:
        self.executor, self.batches = executor, 0

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        self.batches += 1
        return self.executor.submit(function, *arguments, **keywords)


def timed(size: int, replicates: int, executor: Executor | None) -> tuple[pd.DataFrame, float, float]:
    """The table, the time, and the processor time of this process, which holds Dask's scheduler too."""
    began, used = time.perf_counter(), time.process_time()
    runs = sweep({"min": range(10, 56, 5)}, size=size, replicates=replicates, seed=1, threads=2, executor=executor)
    return runs, time.perf_counter() - began, time.process_time() - used


def compare(name: str, pool: Executor, dask: Executor) -> None:
    counting = Counting(dask)
    # The three take turns, so that a slow minute hits them alike.
    turns = [[timed(*SWEEPS[name], executor) for executor in (None, pool, counting)] for _ in range(REPEATS)]
    table = turns[0][0][0]
    if not all(table.equals(runs) for turn in turns for runs, _, _ in turn):
        raise SystemExit(f"{name}: the tables differ")
    local, on_pool, on_dask = (median(turn[way][1] for turn in turns) for way in range(3))
    coordinator = median(turn[2][2] for turn in turns)
    cells = [
        f"{name}, {len(table):,} runs",
        f"{local:.1f} s",
        *(f"{seconds:.1f} s, {seconds / local - 1:+.0%}" for seconds in (on_pool, on_dask)),
        f"{counting.batches // REPEATS}",
        f"{coordinator:.2f} s",
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    loopback: dict[str, Any] = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        ProcessPoolExecutor(2) as pool,
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        for executor in (pool, client.get_executor()):
            timed(50, 200, executor)
        print(
            "| Sweep | Two threads | Two processes | Two Dask workers | Batches | Coordinator |\n" + "| --- " * 6 + "|"
        )
        for name in SWEEPS:
            compare(name, pool, client.get_executor())
        began = time.process_time()
        list(client.get_executor().map(abs, range(2000)))
        print(f"\nAn empty task costs the coordinator {(time.process_time() - began) / 2:.1f} ms.")


if __name__ == "__main__":
    main()
