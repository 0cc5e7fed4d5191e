"""Prints a page that offers each file of a folder for download.

Usage: examples.py FOLDER
"""

import html
import sys
from pathlib import Path

from manual import STYLE


def main() -> None:
    names = sorted(html.escape(file.name) for file in Path(sys.argv[1]).iterdir() if file.suffix != ".html")
    links = "".join(f'<li><a href="{name}" download>{name}</a></li>' for name in names)
    print(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Wanderlab examples</title><style>{STYLE}</style>'
        '<link rel="icon" href="../favicon.ico"><h1>Wanderlab examples</h1>'
        f"<p>Download one, then drop it on the app or choose <b>File</b>, <b>Open</b>.</p><ul>{links}</ul>"
    )


if __name__ == "__main__":
    main()
