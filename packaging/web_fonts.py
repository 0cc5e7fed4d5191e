"""Writes dist/fonts: the app's two fonts, cut down to the alphabets and weights that it shows, and compressed."""

import io
import json
import subprocess
import zlib
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).resolve().parent.parent / "dist/fonts"
# Latin with its accents, Greek, Cyrillic, punctuation and symbols.
TEXT = "0-24F,2C6-2DD,370-4FF,1E9E-1EFF,2000-23FF,25A0-27BF,FFFD"
# What maps are drawn with.
MONO = "0-17F,391-3C9,410-44F,2010-2027,2190-2195,2212,2500-25FF,FFFD"


def cut_down(source: Path, kept: str) -> bytes:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"], hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(kept))
    cutter.subset(font)
    if "fvar" in font:
        font = instantiateVariableFont(font, {"opsz": None, "wght": (400, 700)})
    font.save(file := io.BytesIO())
    return zlib.compress(file.getvalue(), 9)


def main() -> None:
    crates = json.loads(subprocess.check_output(["cargo", "metadata", "--locked", "--format-version=1"]))["packages"]
    folders = {crate["name"]: Path(crate["manifest_path"]).parent for crate in crates}
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, source, kept in [
        ("text", folders["damascene-fonts-inter"] / "fonts/InterVariable.ttf", TEXT),
        ("mono", folders["epaint_default_fonts"] / "fonts/Hack-Regular.ttf", MONO),
    ]:
        file, packed = FOLDER / f"{name}.ttf.z", cut_down(source, kept)
        # A fresh date would make cargo build the app again.
        if not file.exists() or file.read_bytes() != packed:
            file.write_bytes(packed)


if __name__ == "__main__":
    main()
