"""Starts the app on X11 and on Wayland, on screens of several sizes, and with faulty libraries.

Usage: desktop.py WANDERLAB_APP [FOLDER_FOR_SCREENSHOTS]
"""

import contextlib
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from screens import PATIENCE, Screen, running, until, wayland, x11

APP = str(Path(sys.argv[1]).resolve())
TASKBAR, TITLE_BAR = 48, 32
# Stands in for the dialogs' program. A file dialog is answered by the file `answer`, which is empty to cancel.
ZENITY = """#!/bin/sh
echo "$*" >>~/dialogs
case "$*" in *--file-selection*) ;; *) exit ;; esac
until [ -e ~/answer ]; do sleep 0.1; [ -d ~ ] || exit 1; done
chosen=$(cat ~/answer) && rm ~/answer && [ -n "$chosen" ] && echo "$chosen"
"""


@contextlib.contextmanager
def app(screen: Screen, **variables: str) -> Iterator[None]:
    """The app, once it has drawn itself."""
    until(lambda: not screen.drawn(), "the screen is not empty")
    log = screen.folder / "log"
    with log.open("w") as errors, running([APP], env=screen.variables | variables, stderr=errors) as process:
        until(lambda: process.poll() is not None or screen.drawn(), "no window was drawn")
        assert process.poll() is None, log.read_text()
        yield
        assert process.poll() is None and "panicked" not in log.read_text(), log.read_text()


def it_fits_x11_screens(folder: Path, renderer: str) -> None:
    for width, height, scale in [(1024, 768, 1), (800, 600, 1), (1920, 1080, 1.5)]:
        with x11(folder, width, height, scale) as screen, app(screen, WANDERLAB_RENDERER=renderer):
            # A picture would not show what lies past the screen's edge.
            told = screen.run("xwininfo", "-stats", "-size", "-id", screen.window())
            left, top, across, down = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", told))
            assert left >= 0 and left + across <= width and across > 0.9 * width, told
            assert top >= 0 and top + down <= height - (TASKBAR + TITLE_BAR) * scale, told
            least = re.search(r"minimum size: (\d+) by (\d+)", told)
            assert int(least[1]) <= across and int(least[2]) <= down, told
    assert not list(folder.rglob("size.toml")), "a size that the user never chose was kept"


def its_size_is_remembered(folder: Path, renderer: str) -> None:
    with x11(folder, 1920, 1080, 1.5) as screen, app(screen, WANDERLAB_RENDERER=renderer):
        screen.run("xdotool", "windowsize", screen.window(), 1500, 900)
        until((folder / ".config/wanderlab/size.toml").exists, "the size was not written")
    with x11(folder) as screen, app(screen, WANDERLAB_RENDERER=renderer):
        assert screen.drawn()[:2] == (1000, 600), screen.drawn()


def it_opens_on_wayland(folder: Path, renderer: str) -> None:
    with x11(folder) as other, wayland(folder) as screen:
        for variables in [{}, other.variables]:
            with app(screen, WANDERLAB_RENDERER=renderer, **variables):
                assert screen.drawn()[0] >= 1356, screen.drawn()


def it_fits_a_scaled_wayland_screen(folder: Path, renderer: str) -> None:
    with wayland(folder, 2048, 1280, 2) as screen, app(screen, WANDERLAB_RENDERER=renderer):
        until(lambda: 1000 < screen.drawn()[1] <= 1280 - 2 * TASKBAR, "the window does not fit")


def a_wayland_that_is_gone_leaves_x11(folder: Path) -> None:
    with x11(folder) as screen, app(screen, WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(folder)):
        pass


def a_broken_opengl_ends_in_software(folder: Path) -> None:
    source = Path(__file__).with_name("null_gl.c")
    library = ["-shared", "-fPIC", "-Wl,--no-as-needed", "-l:libGLX.so.0", "-o", folder / "libGL.so.1"]
    subprocess.run(["cc", source, *library], check=True)
    with x11(folder) as screen, app(screen, LD_LIBRARY_PATH=str(folder)):
        assert "glGetString gave null" in (folder / "log").read_text()


def a_missing_library_is_named(folder: Path) -> None:
    with x11(folder) as screen:
        for name, version in [("libxkbcommon", 0), ("libxkbcommon-x11", 0), ("libXcursor", 1), ("libXi", 6)]:
            # An empty file hides the real library.
            (hiding := folder / name).mkdir()
            for ending in [".so", f".so.{version}"]:
                (hiding / f"{name}{ending}").touch()
            variables = screen.variables | {"LD_LIBRARY_PATH": str(hiding)}
            ended = subprocess.run([APP], check=False, env=variables, capture_output=True, text=True, timeout=PATIENCE)
            assert ended.returncode == 1 and name in ended.stderr and "panicked" not in ended.stderr, ended


def dialogs_come_one_at_a_time(folder: Path, renderer: str) -> None:
    def press(*keys: str) -> int:
        """Gives the number of dialogs so far."""
        screen.run("xdotool", "windowfocus", "--sync", screen.window(), "key", "--delay", 200, *keys)
        time.sleep(0.5)
        return len((folder / "dialogs").read_text().splitlines())

    (folder / "dialogs").touch()
    with x11(folder) as screen, app(screen, WANDERLAB_RENDERER=renderer):
        until(lambda: press("ctrl+s"), "no dialog opened")
        assert press("ctrl+s", "ctrl+s", "ctrl+o") == 1
        (folder / "answer").touch()
        until(lambda: press("ctrl+s") == 2, "no dialog opened after one was cancelled")
        (folder / "draft").write_text(str(folder / "saved.toml"))
        (folder / "draft").rename(folder / "answer")
        until((folder / "saved.toml").exists, "nothing was saved")


def main() -> None:
    in_each_renderer = [
        it_fits_x11_screens,
        its_size_is_remembered,
        it_opens_on_wayland,
        it_fits_a_scaled_wayland_screen,
        dialogs_come_one_at_a_time,
    ]
    once = [a_wayland_that_is_gone_leaves_x11, a_broken_opengl_ends_in_software, a_missing_library_is_named]
    checks = [(check, renderer) for check in in_each_renderer for renderer in ["opengl", "software"]]
    for check, *renderer in checks + [(check,) for check in once]:
        name = " ".join([check.__name__.replace("_", " "), *(f"({name})" for name in renderer)])
        print("-", name, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "zenity").write_text(ZENITY)
            (folder / "zenity").chmod(0o755)
            try:
                check(folder, *renderer)
            finally:
                if len(sys.argv) > 2 and (folder / "screen.png").exists():
                    shutil.copy(folder / "screen.png", Path(sys.argv[2]) / f"{name}.png")


if __name__ == "__main__":
    main()
