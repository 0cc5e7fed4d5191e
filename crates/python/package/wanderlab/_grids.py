"""Maps and boards from paths, text, lists and arrays."""

import json
import numbers
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from . import _engine, _values

# What the numbers of an array mean, and how an error tells of them.
_CODES = {
    "board": (
        {-1: "#", **dict(enumerate(".RGBYPOTM"))},
        "0 for an empty place, 1 for a red, 2 for a green, 3 to 8 for the other colours and -1 for a blocked place",
    ),
    "land": ({-1: "#", 0: "."}, '0 for an open place and -1 for a blocked one, or give a key like {"blocked": 1}'),
}
_MASK_KEY = '{"blocked": True, "empty": False}'
# A grid on one line: a corridor such as S..E, or an array literal.
_ONE_LINE_GRID = re.compile(r"[SXEAFHG., ;\t]*|.*[\[{]\s*[\"'].*", re.IGNORECASE)


def is_path(name: str, value: object) -> bool:
    if not isinstance(value, str):
        return isinstance(value, os.PathLike)
    if "\n" in value or "\r" in value:
        return False
    return name == "scenario" or not _ONE_LINE_GRID.fullmatch(value) or os.path.exists(value)


def key(value: object) -> list[_values.Value]:
    """As the flags have it: `MEANING=SYMBOL`."""
    if not isinstance(value, Mapping):
        raise _values.wrong_type("key", value, 'a dict of meanings and symbols, like {"wall": "#"}')
    return [
        f"{meaning}={int(symbol) if isinstance(symbol, bool | np.bool_) else _values.scalar(f'key: {meaning}', symbol)}"
        for meaning, symbols in value.items()
        for symbol in (symbols if isinstance(symbols, list | tuple | set) else [symbols])
    ]


def content(name: str, value: object, has_key: bool) -> bytes:
    """What a file would hold."""
    if isinstance(value, str):
        return value.encode(errors="replace")
    if isinstance(value, bytes):
        return value
    if name == "scenario":
        raise _values.wrong_type(name, value, "a scenario file's path or text")
    rows = value.to_numpy() if isinstance(value, pd.DataFrame) else value
    if not isinstance(rows, Sequence | np.ndarray) or (isinstance(rows, np.ndarray) and rows.ndim == 0):
        raise _values.wrong_type(name, value, "text, a path, a list of rows or an array")
    return "\n".join(_lines(name, rows, has_key)).encode(errors="replace")


def holds_numbers(grid: Any) -> bool:
    """Of one that `content` has accepted."""
    rows = grid.to_numpy() if isinstance(grid, pd.DataFrame) else grid
    return not isinstance(rows, str | bytes) and any(isinstance(cell, numbers.Real) for row in rows[:1] for cell in row)


def _lines(name: str, rows: Sequence[Any] | np.ndarray[Any, Any], has_key: bool) -> list[str]:
    for row in rows[:1]:
        if isinstance(row, Sequence | np.ndarray) and len(rows) * len(row) > _engine.MAX_CELLS:
            raise ValueError(f"{name}: this has more than the {_engine.MAX_CELLS:,} cells allowed; use a smaller one")
    lines: list[str | list[str]] = []
    for number, row in enumerate(rows):
        if not isinstance(row, Sequence | np.ndarray):
            raise _values.wrong_type(f"{name}: row {number}", row, "text or a list of letters")
        # The reader would skip an empty row, and might take a ragged first one for a title.
        if len(row) != len(rows[0]):
            raise ValueError(
                f"{name}: row {number} has {len(row)} cells, and row 0 has {len(rows[0])}; make all rows equally long"
            )
        lines.append(_text(row) if isinstance(row, str | bytes) else _cells(name, number, row, has_key))
    if all(
        isinstance(line, str)
        or all(re.fullmatch(r"[A-Za-z.]" if name == "map" else r"[A-Za-z.#]", cell) for cell in set(line))
        for line in lines
    ):
        return ["".join(line) for line in lines]
    # In an array literal, no symbol can be taken for a separator.
    return [json.dumps([list(line) for line in lines], ensure_ascii=False, separators=(",", ":"))]


def _text(letters: str | bytes) -> str:
    return letters if isinstance(letters, str) else letters.decode("latin-1")


def _cells(name: str, number: int, row: Sequence[Any] | np.ndarray[Any, Any], has_key: bool) -> list[str]:
    cells = row.tolist() if isinstance(row, np.ndarray) else row
    try:
        kinds = dict.fromkeys(cells)
    except TypeError:
        raise TypeError(f"{name}: row {number} holds lists of its own; give one letter for each cell") from None
    codes = None if has_key else _CODES.get(name)
    symbols = {cell: _symbol(cell, f"{name}: row {number}, column {cells.index(cell)}", codes) for cell in kinds}
    return list(map(symbols.__getitem__, cells))


def _symbol(cell: object, where: str, codes: tuple[dict[int, str], str] | None) -> str:
    if isinstance(cell, str | bytes):
        if len(_text(cell)) == 1:
            return _text(cell)
        raise ValueError(f"{where}: found {_text(cell)[:20]!r}; give one letter, or . where there is nothing")
    if isinstance(cell, bool | np.bool_):
        if codes is None:
            return str(int(cell))
        raise ValueError(f"{where}: found {cell}, which could mean either; give a key, like {_MASK_KEY}")
    if not isinstance(cell, numbers.Real):
        raise _values.wrong_type(where, cell, "one letter or number for each cell")
    if codes is None:
        return f"{float(cell):g}"
    for code, letter in codes[0].items():
        if cell == code:
            return letter
    raise ValueError(f"{where}: found {cell}; use {codes[1]}")
