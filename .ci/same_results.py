"""Fails unless two folders hold the same results.

Text must match exactly, except that numbers with many decimals may differ by 1e-9, as exact answers may.
"""

import math
import re
import sys
from pathlib import Path

LONG_NUMBER = re.compile(rb"(\d+\.\d{9,}(?:e[-+]?\d+)?)")


def contents(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def agree(ours: bytes, theirs: bytes) -> bool:
    left, right = LONG_NUMBER.split(ours), LONG_NUMBER.split(theirs)
    numbers = zip(left[1::2], right[1::2], strict=True)
    return left[::2] == right[::2] and all(math.isclose(float(a), float(b), rel_tol=1e-9) for a, b in numbers)


def main() -> None:
    ours, theirs = (contents(Path(folder)) for folder in sys.argv[1:])
    if differing := [str(name) for name in ours | theirs if not agree(ours.get(name, b"?"), theirs.get(name, b"!"))]:
        sys.exit(f"these differ: {differing}")


if __name__ == "__main__":
    main()
