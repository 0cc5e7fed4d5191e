"""Fills a folder of the site with fonts, which the page fetches when it first shows one of their letters.

They are for the scripts whose letters join, change places or run from right to left. The browser draws the others.
"""

import json
import shutil
import sys
from pathlib import Path

from fontTools.ttLib import TTFont

# From Debian's fonts-noto-core.
SOURCE = Path("/usr/share/fonts/truetype/noto")
LEFTWARD_SCRIPTS = ["Arabic", "Hebrew", "NKo", "Syriac", "Thaana"]
INDIC_SCRIPTS = ["Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya", "Tamil", "Telugu"]
OTHER_SCRIPTS = ["Khmer", "Lao", "Myanmar", "Sinhala", "Thai"]
# No font is fetched for a Latin letter or a symbol that it happens to have.
OWN_LETTERS = [range(0x590, 0x1800), range(0xFB1D, 0xFE00), range(0xFE70, 0xFEFD)]


def letters_of(font: Path) -> str:
    codes = sorted(TTFont(font).getBestCmap())
    return "".join(chr(code) for code in codes if any(code in block for block in OWN_LETTERS))


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    fonts = [SOURCE / f"NotoSans{script}-Regular.ttf" for script in LEFTWARD_SCRIPTS + INDIC_SCRIPTS + OTHER_SCRIPTS]
    for font in fonts:
        shutil.copy(font, folder)
    index = {font.name: letters_of(font) for font in fonts}
    (folder / "index.json").write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
