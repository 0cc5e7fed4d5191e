"""Finds the notices that a crate keeps among its source files, which its own licence files may leave out."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Licence files that a crate's comments name and its package omits.
OMITTED = Path(__file__).resolve().parent / "omitted"
COMMENT = re.compile(r"(?:^[ \t]*//(?![/!]).*\n)+|^[ \t]*/\*(?s:.*?)\*/", re.MULTILINE)
COMMENT_MARKS = re.compile(r"^[ \t]*(?://|/\*+|\*+/?)? ?(?:// ?)?|\*/$", re.MULTILINE)
CLAIM = re.compile(r"(?i:copyright)\s+(?:\([cC]\)|©|ⓒ|\d{4}|[tT]he \w+ Authors)")
NAMED_LICENCE = re.compile(r"\bLICENSE\.(?!md|txt|html)[a-z]+\b")


def comments(source: Path) -> Iterator[str]:
    for file in sorted(source.rglob("*.rs")):
        text = file.read_text(encoding="utf-8", errors="replace")
        if "copyright" in text.lower():
            yield from (COMMENT_MARKS.sub("", found).strip() for found in COMMENT.findall(text) if CLAIM.search(found))


def notices(crate: Path) -> list[str]:
    """Comments that claim a copyright, once for all years, then the licences that they name or lie beside."""
    distinct = {re.sub(r"[\W\d]", "", comment): comment for comment in comments(crate / "src")}
    files = sorted((crate / "src").rglob("LICENSE*"))
    for name in sorted(set(NAMED_LICENCE.findall("\n".join(distinct.values())))):
        if not (crate / name).exists():
            if not (OMITTED / name).exists():
                sys.exit(f"{crate.name} names {name} and omits it; put its text in {OMITTED}")
            files.append(OMITTED / name)
    return [*distinct.values(), *(file.read_text(encoding="utf-8").strip() for file in files)]
