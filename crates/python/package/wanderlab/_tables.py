"""What follows from a sweep's table of runs, or from any selection of its rows."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from . import _boards, _engine, _results, _values

OUTCOMES = ["settled", "stuck", "limit"]
_TELLING = ["replicate", "rounds", "moves", "same_percent"]
_SETTINGS = {column for _, columns in _engine.columns() for column in columns}


def settings_of(runs: pd.DataFrame) -> list[str]:
    if not isinstance(runs, pd.DataFrame):
        raise _values.wrong_type("runs", runs, "the DataFrame of a sweep")
    if "outcome" not in runs or "replicate" not in runs:
        raise ValueError("runs: this is not a sweep's table of runs; give what sweep or read_sweep gave")
    return [column for column in runs.columns if column in _SETTINGS]


def _points(runs: pd.DataFrame) -> pd.Series[int]:
    """Numbers each row's point. A chosen point that is listed twice is two points."""
    settings = settings_of(runs)
    repeat = runs.groupby([*settings, "replicate", "seed"], dropna=False, sort=False).cumcount()
    return runs.groupby([*(runs[column] for column in settings), repeat], dropna=False, sort=False).ngroup()


def means(table: pd.DataFrame, by: Sequence[str], figures: Sequence[str]) -> pd.DataFrame:
    """Each figure's mean and Student's 95% interval, named as in summary.csv."""
    groups = table.groupby(list(by), dropna=False)[list(figures)]
    mean, count = groups.mean(), groups.count()
    reach = {values: _engine.reach(int(values)) for values in np.unique(count)}
    margin = groups.sem() * count.apply(lambda column: column.map(reach))
    parts = {"mean": mean, "low": mean - margin, "high": mean + margin}
    return pd.DataFrame({f"{figure}_{name}": part[figure] for figure in figures for name, part in parts.items()})


def _beside_settings(runs: pd.DataFrame, figures: pd.DataFrame) -> pd.DataFrame:
    """`figures` are indexed by point. The later settings come last, as in the files."""
    settings, middle = settings_of(runs), list(runs.columns).index("replicate")
    points = runs[settings].groupby(_points(runs)).first().loc[figures.index]
    first = [column for column in settings if column in runs.columns[:middle]]
    return pd.concat([points[first], figures, points.drop(columns=first)], axis=1).reset_index(drop=True)


def summary(runs: pd.DataFrame) -> pd.DataFrame:
    """A row for each point, with the columns of summary.csv: the shares of the outcomes, and means, with 95% intervals.

    Args:
        runs: What `sweep` or `read_sweep` gave, or any selection of its rows.
    """
    points = _points(runs)
    shares = pd.DataFrame({"runs": points.groupby(points).size()})
    for outcome in OUTCOMES:
        hits = (runs["outcome"] == outcome).groupby(points).sum()
        intervals = [_engine.percent_interval(*counts) for counts in zip(hits, shares["runs"], strict=True)]
        shares[f"{outcome}_percent"] = 100 * hits / shares["runs"]
        shares[[f"{outcome}_percent_low", f"{outcome}_percent_high"]] = intervals
    known = {name for name, _, _ in _engine.figures()}
    figures = [column for column in runs.columns if column.removeprefix("start_") in known]
    return _beside_settings(runs, shares.join(means(runs[figures].assign(point=points), ["point"], figures)))


def _marks(runs: pd.DataFrame) -> NDArray[np.uint32]:
    """A number for each row that tells it from the others, wherever it has been moved."""
    if missing := [column for column in _TELLING if column not in runs]:
        raise ValueError(f"runs: the column {missing[0]} is needed to tell the runs apart; keep it when you select")
    hashes = pd.util.hash_pandas_object(runs[_TELLING].astype(float).round(6), index=False)
    return hashes.to_numpy().astype("<u4")


def _kept(runs: pd.DataFrame, name: str, keyword: str) -> pd.DataFrame:
    """The lines of a further table that belong to these runs."""
    settings_of(runs)
    if name not in runs.attrs:
        raise ValueError(f"runs: this sweep has kept no {name}; give {keyword} to sweep, and let it finish")
    marks = np.frombuffer(bytes.fromhex(runs.attrs["marks"]), "<u4")
    if (
        not runs.index.is_unique
        or not runs.index.isin(range(len(marks))).all()
        or any(marks[runs.index] != _marks(runs))
    ):
        raise ValueError("runs: the index is not the sweep's own; keep it when you select rows")
    kept = runs.attrs[name]
    table = _results.table(kept.encode() if "\n" in kept else Path(kept))
    return table[table["run"].isin(runs.index)].reset_index(drop=True)


def history(runs: pd.DataFrame) -> pd.DataFrame:
    """The table of history.csv: each run's figures by `round`. Its `run` is the run's label in `runs.index`.

    Args:
        runs: What a sweep with `every` gave, or any selection of its rows.
    """
    return _kept(runs, "history", "every=")


def carried_forward(runs: pd.DataFrame, groups: pd.Series[int]) -> pd.DataFrame:
    """The history in which each run has every round of its `group`, with its last values once it has ended."""
    table = history(runs)
    table["sample"] = table.groupby("run").cumcount()
    table["group"] = table["run"].map(groups)
    lasts = table.groupby("run").tail(1).set_index("run")
    missing = lasts.groupby("group")["sample"].transform("max") - lasts["sample"]
    rest = lasts.loc[lasts.index.repeat(missing)].reset_index()
    rest["sample"] += rest.groupby("run").cumcount() + 1
    table = pd.concat([table, rest], ignore_index=True)
    table["round"] = np.minimum(table["sample"] * runs.attrs["every"], table["run"].map(runs["max_rounds"]))
    return table.drop(columns="sample")


def history_summary(runs: pd.DataFrame) -> pd.DataFrame:
    """The table of history-summary.csv: each point's means and 95% intervals by `round`.

    A run that has ended stays in them with its last values.

    Args:
        runs: What a sweep with `every` gave, or any selection of its rows.
    """
    table = carried_forward(runs, _points(runs))
    figures = [column for column in table.columns if column not in {"run", "round", "group"}]
    counts = table.groupby(["group", "round"]).size().rename("runs")
    return _beside_settings(
        runs, pd.concat([counts, means(table, ["group", "round"], figures)], axis=1).reset_index("round")
    )


def boards(runs: pd.DataFrame) -> list[NDArray[np.int8]]:
    """Each run's last board as an array, in the order of the rows.

    Args:
        runs: What a sweep with `boards=True` gave, or any selection of its rows.
    """
    letters = _kept(runs, "boards", "boards=True").set_index("run")["board"]
    return [_boards.from_letters(rows) for rows in letters[runs.index]]


def note_kept(runs: pd.DataFrame, history: str, boards: str) -> None:
    """Remembers where the further tables are, or their text. Text costs nothing when pandas copies `attrs`."""
    plan = runs.attrs["scenario"].partition("[schelling.sweep]")[2].splitlines()
    for line in plan:
        if line.startswith("every = "):
            runs.attrs.update(history=history, every=int(line.split()[-1]))
        elif line == "boards = true":
            runs.attrs.update(boards=boards)
    if {"history", "boards"} & runs.attrs.keys():
        runs.attrs.update(marks=_marks(runs).tobytes().hex())
