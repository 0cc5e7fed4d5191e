"""Plots of a sweep, each on a matplotlib axis. They need `pip install wanderlab[plot]`.

Each takes a sweep's table of runs, or any selection of its rows, and gives its axis. A setting is named as in `vary`,
and a measure as its column. Runs that differ only in settings that a plot does not name are pooled.
"""

from __future__ import annotations

import numpy as np
import pandas as pd

from . import _engine, _tables

try:
    import matplotlib.pyplot as plt
    from matplotlib.axes import Axes
    from matplotlib.colors import Normalize, SymLogNorm
except ImportError as error:
    raise ImportError("wanderlab.plot needs matplotlib; install wanderlab[plot]") from error

__all__ = ["curve", "diagram", "outcomes", "over_time"]

_LABELS = dict(_engine.variables()) | {name: label for name, label, _ in _engine.figures()}
_LABELS |= {f"{outcome}_percent": f"Runs {outcome}, %".replace("limit", "at the limit") for outcome in _tables.OUTCOMES}
_COUNTS = {name for name, _, is_count in _engine.figures() if is_count}
# Okabe and Ito's palette, as in the reports.
_SERIES = ["#0072b2", "#e69f00", "#cc79a7", "#009e73", "#d55e00", "#56b4e9", "#282828", "#968c14"]
_OUTCOME_COLOURS = ["#56b4e9", "#f5c85a", "#6e286e"]


def _table(runs: pd.DataFrame, *names: str | None) -> pd.DataFrame:
    """The runs, with a column for each name."""
    _tables.settings_of(runs)
    extra = {"min": runs.get("red_min"), "max": runs.get("red_max")}
    extra |= {f"{outcome}_percent": 100.0 * (runs["outcome"] == outcome) for outcome in _tables.OUTCOMES}
    table = runs.assign(**{name: extra[name] for name in names if name in extra})
    for name in names:
        if name is not None and name not in table:
            raise ValueError(f"{name!r} is not a column of these runs; take one from runs.columns, or min or max")
    return table


def _axis(ax: Axes | None, x: str, y: str) -> Axes:
    ax = ax or plt.gca()
    ax.set(xlabel=_LABELS.get(x, x), ylabel=_LABELS.get(y, y))
    return ax


def _is_wide_count(measure: str, values: pd.Series[float]) -> bool:
    return measure in _COUNTS and bool(values.max() >= 10 * max(values.min(), 1))


def _series(table: pd.DataFrame, by: str | None) -> list[tuple[str, pd.DataFrame, str]]:
    groups = [("", table)] if by is None else list(table.groupby(by, sort=False))
    labels = [f"{value:g}" if isinstance(value, float) else str(value) for value, _ in groups]
    return [(labels[index], rows, _SERIES[index % len(_SERIES)]) for index, (_, rows) in enumerate(groups)]


def _finish(ax: Axes, measure: str, values: pd.Series[float], by: str | None) -> Axes:
    if _is_wide_count(measure, values):
        ax.set_yscale("symlog", linthresh=1)
    if by is not None:
        ax.legend(title=_LABELS.get(by, by), frameon=False)
    return ax


def curve(
    runs: pd.DataFrame, x: str, measure: str = "same_percent", *, by: str | None = None, ax: Axes | None = None
) -> Axes:
    """A measure's mean and 95% interval along `x`, for each value of `by`, over the single runs.

    A cross is a run that did not settle.
    """
    table, ax = _table(runs, x, measure, by), _axis(ax, x, measure)
    for label, rows, colour in _series(table, by):
        means = _tables.means(rows, [x], [measure])
        for marker, some in [(".", rows["outcome"] == "settled"), ("x", rows["outcome"] != "settled")]:
            ax.scatter(
                rows.loc[some, x], rows.loc[some, measure], 14, colour, marker=marker, alpha=0.45, linewidths=0.7
            )
        ax.fill_between(means.index, means[f"{measure}_low"], means[f"{measure}_high"], color=colour, alpha=0.2, lw=0)
        ax.plot(means.index, means[f"{measure}_mean"], "o-", color=colour, label=label, markersize=4)
    return _finish(ax, measure, table[measure], by)


def outcomes(runs: pd.DataFrame, x: str, *, ax: Axes | None = None) -> Axes:
    """The shares of the runs that settled, got stuck and reached the limit, at each value of `x`."""
    table, ax = _table(runs, x), _axis(ax, x, "Runs, %")
    shares = 100 * pd.crosstab(table[x], table["outcome"], normalize="index").reindex(
        columns=_tables.OUTCOMES, fill_value=0
    )
    names, feet = (
        [f"{value:g}" if isinstance(value, float) else str(value) for value in shares.index],
        shares.cumsum(axis=1) - shares,
    )
    for outcome, colour in zip(_tables.OUTCOMES, _OUTCOME_COLOURS, strict=True):
        ax.bar(names, shares[outcome], bottom=feet[outcome], color=colour, label=outcome)
    ax.set_ylim(0, 100)
    ax.legend(frameon=False, ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1))
    return ax


def diagram(
    runs: pd.DataFrame,
    x: str,
    y: str,
    measure: str = "same_percent",
    *,
    limits: tuple[float, float] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A measure's mean at each `x` and `y`, with a colour bar. Points that were left out are blank.

    The measure may also be `settled_percent`, `stuck_percent` or `limit_percent`. Give panels the same `limits` for one scale.
    """
    table, ax = _table(runs, x, y, measure), _axis(ax, x, y)
    means = table.groupby([y, x])[measure].mean()
    low, high = limits or (means.min(), means.max())
    norm = (
        SymLogNorm(1, vmin=low, vmax=high) if _is_wide_count(measure, pd.Series([low, high])) else Normalize(low, high)
    )
    # Chosen points that fill no grid are drawn one by one.
    if 4 * len(means) < table[x].nunique() * table[y].nunique():
        places = means.reset_index()
        bar = ax.figure.colorbar(ax.scatter(places[x], places[y], c=places[measure], norm=norm), ax=ax)
    else:
        grid = means.unstack()
        cells = np.ma.masked_invalid(grid.to_numpy(float))
        bar = ax.figure.colorbar(
            ax.pcolormesh(list(grid.columns), list(grid.index), cells, norm=norm, shading="nearest"), ax=ax
        )
    bar.set_label(_LABELS.get(measure, measure))
    return ax


def over_time(
    runs: pd.DataFrame, measure: str = "same_percent", *, by: str | None = None, ax: Axes | None = None
) -> Axes:
    """A measure's mean and 95% interval by round, for each value of `by`. The sweep must have been given `every`.

    A run that has ended keeps its last value.
    """
    table, ax = _table(runs, measure, by), _axis(ax, "Round", measure)
    history = _tables.carried_forward(runs, pd.Series(0, runs.index))
    for label, rows, colour in _series(table, by):
        means = _tables.means(history[history["run"].isin(rows.index)], ["round"], [measure])
        ax.fill_between(means.index, means[f"{measure}_low"], means[f"{measure}_high"], color=colour, alpha=0.2, lw=0)
        ax.plot(means.index, means[f"{measure}_mean"], color=colour, label=label)
    return _finish(ax, measure, history[measure], by)
