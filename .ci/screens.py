"""Screens of a check's own, under Xvfb or headless Weston, and the app on them."""

import contextlib
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

PATIENCE = 60
Variables = dict[str, str]
# The width, the height, and the left and top edges.
Box = tuple[int, ...]
WESTON = """[core]
idle-time=0
[shell]
panel-position=none
background-color=0xff000000
startup-animation=none
close-animation=none
"""


def until(is_so: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.2)


@contextlib.contextmanager
def running(command: list[str], **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    def __init__(self, folder: Path, variables: Variables) -> None:
        """Programs get nothing of the user's own desktop, and use `folder` as their home."""
        path = f"{folder}:{os.environ['PATH']}"
        self.variables = {"PATH": path, "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:", **variables}
        self.folder, self.picture = folder, folder / "screen.png"

    def run(self, *command: object) -> str:
        words = [str(word) for word in command]
        options = {"env": self.variables, "cwd": self.folder, "timeout": PATIENCE}
        return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout

    def shoot(self) -> None:
        if "WAYLAND_DISPLAY" in self.variables:
            self.run("weston-screenshooter")
            next(self.folder.glob("wayland-screenshot*.png")).replace(self.picture)
        else:
            self.run("import", "-silent", "-window", "root", self.picture)

    def drawn(self) -> Box | None:
        """Where the black screen is covered, if by more than a blank window."""
        self.shoot()
        if int(self.run("identify", "-format", "%k", self.picture)) < 200:
            return None
        box = self.run("convert", self.picture, "-bordercolor", "black", "-border", 1, "-format", "%@", "info:")
        width, height, left, top = map(int, re.findall(r"\d+", box))
        return width, height, left - 1, top - 1

    def window(self) -> str:
        return self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Wanderlab$").split()[0]


@contextlib.contextmanager
def x11(folder: Path, width: int = 1600, height: int = 900, scale: float = 1) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield Screen(folder, {"DISPLAY": f":{int(server.stdout.readline())}", "WINIT_X11_SCALE_FACTOR": str(scale)})


@contextlib.contextmanager
def wayland(folder: Path, width: int = 1600, height: int = 900, scale: int = 1) -> Iterator[Screen]:
    (folder / "weston.ini").write_text(WESTON)
    screen = Screen(folder, {"XDG_RUNTIME_DIR": str(folder)})
    size = [f"--width={width // scale}", f"--height={height // scale}", f"--scale={scale}"]
    # --debug allows screenshots. Those of the pixman renderer take an opaque buffer's unused byte for transparency.
    command = ["weston", "--backend=headless-backend.so", "--use-gl", "--debug", "--socket=screen", *size]
    with running([*command, f"--config={folder}/weston.ini"], env=screen.variables, stderr=subprocess.DEVNULL):
        until((folder / "screen").exists, "Weston did not start")
        screen.variables["WAYLAND_DISPLAY"] = "screen"
        yield screen
