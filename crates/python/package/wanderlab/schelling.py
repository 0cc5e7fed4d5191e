"""Schelling's model of segregation: reds and greens move house when they dislike their neighbourhood.

A board is an array with 0 for an empty place, 1 for a red and 2 for a green.

>>> runs = sweep(size=20, vary={"min": [20, 40]}, replicates=5, seed=1)
>>> len(runs)
10
"""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from . import _batches, _engine, _keywords, _results
from ._call import Call

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Round", "RunResult", "Town", "run", "sweep"]

_UNHAPPY = 4


def _places(codes: bytes) -> NDArray[np.int8]:
    return np.frombuffer(codes, np.int8).reshape(math.isqrt(len(codes)), -1)


def _board(codes: bytes) -> NDArray[np.int8]:
    return _places(codes) % np.int8(_UNHAPPY)


class _Figures(_results.Record):
    unhappy_reds: float
    unhappy_greens: float
    same_percent: float | None
    same_percent_reds: float | None
    same_percent_greens: float | None


class RunResult(_results.Result):
    """A run at its end.

    Attributes:
        outcome: settled if everyone is happy, stuck if nobody who is unhappy can move, or limit.
        rounds, moves: Up to the last move, or to the limit.
        start, end, random_placement: The figures at the start, at the end and as chance would give them:
            `unhappy_reds`, `unhappy_greens`, `same_percent`, `same_percent_reds`, `same_percent_greens`, and the
            measures of segregation if they were asked for.
    """

    seed: int
    outcome: str
    rounds: int
    moves: int
    start: _Figures
    end: _Figures
    random_placement: _Figures

    def __init__(self, answer: _engine.Answer) -> None:
        super().__init__(answer)
        self.start, self.end, self.random_placement = map(_Figures, [self.start, self.end, self.random_placement])

    @property
    def start_board(self) -> NDArray[np.int8]:
        """The board before the first round."""
        return _board(self._answer["parts"]["start"])

    @property
    def end_board(self) -> NDArray[np.int8]:
        """The board after the last round."""
        return _board(self._answer["parts"]["end"])

    @cached_property
    def history(self) -> pd.DataFrame:
        """The figures over time. The run is played again to get them."""
        return _results.table(_engine.history(Call(scenario=self.scenario)))

    def picture(self) -> bytes:
        """The boards at the start and at the end, as a PNG file."""
        return _engine.boards_picture([self._answer["parts"][moment] for moment in ("start", "end")])

    def _caption(self) -> str:
        return "The board at the start, and at the end."


class Round(NamedTuple):
    """Who was drawn in a round, and what happened.

    `colour` is red or green, and `action` is happy, moved or nowhere_to_go. Only a move has a `to_row` and `to_column`.
    """

    round: int
    colour: str
    action: str
    from_row: int
    from_column: int
    to_row: int | None
    to_column: int | None


class Town(_results.Pictured):
    """A run that is played round by round. It has the same history as `run` with the same settings and seed."""

    @_keywords.takes(_keywords.Schelling)
    def __init__(self, **settings: Unpack[_keywords.Schelling]) -> None:
        """Places the inhabitants."""
        with Call(_keywords.Schelling, settings) as call:
            self._town, self._progress = _engine.Town(call), settings.get("progress")

    def step(self) -> Round | None:
        """Plays one round and tells what happened, or gives None if the run is over."""
        played = self._town.step()
        return played and Round(*played)

    def advance(self, rounds: int | None = None) -> str | None:
        """Plays that many rounds more, or else to the end. Gives the outcome, once there is one."""
        with Call(rounds=rounds, progress=self._progress) as call:
            self._town.advance(call)
        return self.outcome

    @property
    def seed(self) -> int:
        """The seed that repeats this run."""
        return self._town.seed

    @property
    def scenario(self) -> str:
        """The text of the scenario file that repeats this run from its start."""
        return self._town.scenario()

    @property
    def rounds(self) -> int:
        """The rounds played. Once nobody can move, it is the round of the last move."""
        return self._town.standing()[0]

    @property
    def moves(self) -> int:
        """The moves made."""
        return self._town.standing()[1]

    @property
    def outcome(self) -> str | None:
        """Settled, stuck or limit, or None while the run goes on."""
        return self._town.standing()[2]

    @property
    def board(self) -> NDArray[np.int8]:
        """A copy of the board as it is now."""
        return _board(self._town.places())

    @property
    def unhappy(self) -> NDArray[np.bool_]:
        """Where the unhappy live now."""
        return _places(self._town.places()) >= _UNHAPPY

    @property
    def figures(self) -> _Figures:
        """The figures and the measures of segregation now, named as in `RunResult.end`."""
        return _Figures(json.loads(self._town.figures()))

    def picture(self) -> bytes:
        """The board as it is now, as a PNG file."""
        return _engine.boards_picture([self._town.places()])

    def __repr__(self) -> str:
        return f"{self._town.headline()} Seed {self.seed}."

    def __getstate__(self) -> tuple[str, int | None, bool | None]:
        return self.scenario, None if self.outcome else self.rounds, self._progress

    def __setstate__(self, state: tuple[str, int | None, bool | None]) -> None:
        scenario, rounds, self._progress = state
        self._town = _engine.Town(Call(scenario=scenario))
        self._town.advance(Call(rounds=rounds))


@_keywords.takes(_keywords.Schelling)
def run(
    *,
    measures: bool = False,
    out: _keywords.FilePath | None = None,
    force: bool = False,
    gif: bool = False,
    **settings: Unpack[_keywords.Schelling],
) -> RunResult:
    """Runs the model until nobody can move, or to the round limit.

    Args:
        measures: Whether to add the measures of segregation to the figures, as `out` does.
        out: A folder for the boards, the history, the moves, a report and the scenario.
        force: Whether `out` may replace files.
        gif: Whether to add an animation to that folder.
    """
    with Call(_keywords.Schelling, settings, measures=measures, out=out, force=force, gif=gif) as call:
        return RunResult(_engine.run(call))


@_keywords.takes(_keywords.Schelling)
def sweep(
    vary: Mapping[str, Iterable[object]] | None = None,
    *,
    replicates: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    max_batches: int = 256,
    out: _keywords.FilePath | None = None,
    force: bool = False,
    resume: bool = False,
    **settings: Unpack[_keywords.Schelling],
) -> pd.DataFrame:
    """Runs every combination of some settings several times.

    Args:
        vary: Values by name, like `{"min": range(10, 71, 5), "move": ["random", "closest"]}`. A name is a setting or a
            bound: min, max, red_min, red_max, green_min or green_max. The first name changes slowest.
        replicates: The runs at each point: 10, unless the scenario says otherwise.
        threads: How many of this machine's threads to use without an executor. Unless this is set, one for each core.
        executor: Where to send batches of runs, such as Dask's `client.get_executor()`. The table is the same.
        max_batches: The most batches that are out at once. Give at least twice the executor's workers.
        out: A folder to which the rows stream, and which then gets their summary and a report.
        force: Whether `out` may replace an earlier sweep.
        resume: Whether to finish the sweep in `out`, with its stored settings and seed.

    Returns:
        A row for each run, as in runs.csv. Its `attrs` hold the sweep's `seed` and `scenario`.

    Raises:
        RuntimeError: If a worker has another version of Wanderlab.
    """
    own = {"replicates": replicates, "threads": threads, "out": out, "force": force, "resume": resume}
    _batches.check(executor, max_batches)
    with Call(_keywords.Schelling, settings, vary=vary, **own) as call, closing(_engine.Sweep(call)) as plan:
        if executor is None:
            plan.play(call)
        else:
            _batches.play(plan, call, executor, max_batches)
        runs = _results.table(plan.take_table() if call.out is None else os.path.join(call.out, "runs.csv"))
        runs.attrs.update(seed=plan.seed(), scenario=plan.scenario())
        return runs
