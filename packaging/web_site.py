"""Turns the folder that wasm-bindgen wrote into the site.

Usage: web_site.py FOLDER

All the code goes into one folder that is named by its content, so a page can only load the files of its own release.
"""

import hashlib
import shutil
import sys
from pathlib import Path

import examples_page
import manual
import zopfli.gzip
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "packaging/web"
ICON = ROOT / "packaging/windows/wanderlab.ico"
ICON_SIDES = [192, 512]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def fingerprint(folder: Path) -> str:
    """Changes with the name or the content of any file in the folder."""
    digest = hashlib.sha256()
    for file in files_in(folder):
        digest.update(file.relative_to(folder).as_posix().encode())
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def fill_in(name: str, site: Path, **values: str) -> None:
    """Copies a source file to the site, with each value in place of its `{{key}}`."""
    text = (SOURCES / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace("{{" + key + "}}", value)
    (site / name).write_text(text, encoding="utf-8")


def add_app(site: Path) -> Path:
    """Packs the code, and writes the page that starts it. Returns the code's folder."""
    app = site / "app"
    shutil.copytree(SOURCES / "app", app)
    for name in ["wanderlab.js", "snippets"]:
        (site / name).rename(app / name)
    wasm = site / "wanderlab_bg.wasm"
    program = wasm.read_bytes()
    wasm.unlink()
    # Zopfli's gzip is 4% smaller than zlib's. More iterations take long.
    (app / "wanderlab.wasm.gz").write_bytes(zopfli.gzip.compress(program, numiterations=1))
    app = app.rename(site / f"app-{fingerprint(app)}")
    fill_in("index.html", site, app=app.name, wasm_bytes=str(len(program)))
    return app


def add_guides(site: Path) -> None:
    (site / "manual.html").write_text(manual.whole(), encoding="utf-8")
    folder = site / "examples"
    folder.mkdir()
    for pattern in ["*.txt", "*.toml"]:
        for file in (ROOT / "examples").glob(pattern):
            shutil.copy(file, folder)
    (folder / "index.html").write_text(examples_page.index_of(folder), encoding="utf-8")


def add_icons(site: Path) -> None:
    shutil.copy(ICON, site / "favicon.ico")
    shutil.copy(SOURCES / "manifest.json", site)
    with Image.open(ICON) as icon:
        for side in ICON_SIDES:
            icon.resize((side, side), Image.Resampling.LANCZOS).save(site / f"icon-{side}.png", optimize=True)


def add_service_worker(site: Path, app: Path) -> None:
    """Comes last, since the worker lists the other files."""
    names = [file.relative_to(site).as_posix() for file in files_in(site)]
    kept = [name for name in names if not name.startswith("fonts/")]
    fill_in("service-worker.js", site, app=app.name, release=fingerprint(site), files=" ".join(kept))


def main() -> None:
    site = Path(sys.argv[1])
    app = add_app(site)
    add_guides(site)
    add_icons(site)
    add_service_worker(site, app)


if __name__ == "__main__":
    main()
