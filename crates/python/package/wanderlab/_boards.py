"""Boards as arrays, from the engine's code for each place."""

import math

import numpy as np
from numpy.typing import NDArray

_BLOCKED, _UNHAPPY, _EXCEPTION = 9, 16, 32


def _places(codes: bytes, columns: int) -> NDArray[np.int8]:
    return np.frombuffer(codes, np.int8).reshape(-1, columns)


def board(codes: bytes, columns: int) -> NDArray[np.int8]:
    cells = _places(codes, columns) % np.int8(_UNHAPPY)
    cells[cells == _BLOCKED] = -1
    return cells


def from_letters(rows: str) -> NDArray[np.int8]:
    """From rows of letters with / between them."""
    codes = rows.encode().translate(bytes.maketrans(b".RGBYPOTM#", bytes(range(10))), b"/")
    return board(codes, len(rows.partition("/")[0]))


def unhappy(codes: bytes, columns: int) -> NDArray[np.bool_]:
    return _places(codes, columns) & _UNHAPPY > 0


def exceptions(codes: bytes, columns: int) -> NDArray[np.bool_]:
    return _places(codes, columns) & _EXCEPTION > 0


def upgraded(parts: dict[str, bytes]) -> dict[str, bytes]:
    """A result pickled by 0.1.0 has square boards, with 4 added for the unhappy."""
    if "columns" in parts:
        return parts
    boards = {name: bytes(code % 4 + code // 4 * _UNHAPPY for code in codes) for name, codes in parts.items()}
    return {**boards, "columns": str(math.isqrt(len(parts["end"]))).encode()}
