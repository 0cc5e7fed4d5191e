"""Checks the site on servers of several kinds, without a network, and through an upgrade. `web.py` runs these checks.

Each check serves a copy of its own, below the root of its host.
"""

import contextlib
import functools
import gzip
import http.server
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "dist/web"
# Opens an address, with a link to a scenario if that is not empty, and returns what Save then writes.
Opener = Callable[[str, str], str]
TOWN = "seed = 9\n[schelling]\nsize = 31"


class Host(http.server.ThreadingHTTPServer):
    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=root))
        self.folder = root / "lab"
        self.address = f"http://127.0.0.1:{self.server_port}/lab/"
        self.requests: list[str] = []
        self.is_down = False
        # "label" calls a .gz file's own compression an encoding, and "again" compresses it once more.
        self.encoding = ""


class Handler(http.server.SimpleHTTPRequestHandler):
    server: Host

    def log_message(self, *_):
        pass

    def end_headers(self) -> None:
        # The worst case for an upgrade.
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def do_GET(self) -> None:
        if self.server.is_down:
            return
        self.server.requests.append(self.path)
        if self.server.encoding and self.path.endswith(".gz"):
            self.send_encoded()
        else:
            super().do_GET()

    def send_encoded(self) -> None:
        file = Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(gzip.compress(file, 1) if self.server.encoding == "again" else file)


@contextlib.contextmanager
def hosted() -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as root, Host(Path(root)) as host:
        shutil.copytree(SITE, host.folder)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def wait_until(page: Page, promise: str) -> None:
    """Playwright's own `wait_for_function` takes any promise for true."""
    for _ in range(600):
        if page.evaluate(promise):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(promise)


def go_offline(page: Page, host: Host) -> None:
    """Only the service worker's copy is left."""
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def fetched(page: Page, name: str) -> str:
    return page.evaluate("(name) => fetch(name).then((response) => response.text())", name)


def check_encodings(page: Page, saved_at: Opener) -> None:
    for encoding in ["label", "again"]:
        with hosted() as host:
            host.encoding = encoding
            assert "size = 31" in saved_at(host.address, TOWN), encoding
            assert page.evaluate("loaded.value === loaded.max"), encoding


def check_offline(page: Page, saved_at: Opener) -> None:
    with hosted() as host:
        fonts = host.folder / "fonts"
        fonts.mkdir(exist_ok=True)
        for name in ["early", "late"]:
            (fonts / name).write_text(name)
        # This one is fetched before there is a worker.
        page.add_init_script(
            "navigator.serviceWorker?.controller === null && fetch('fonts/early').then((r) => r.text())"
        )
        saved = saved_at(host.address, TOWN)
        wait_until(page, "caches.match('fonts/early').then(Boolean)")
        assert {path for path in host.requests if "/fonts/" in path} == {"/lab/fonts/early"}
        fetched(page, "fonts/late")
        wait_until(page, "caches.match('fonts/late').then(Boolean)")
        wait_until(page, "localStorage['wanderlab/schellingdale.toml']?.includes('size = 31')")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and len(manifest["manifest"]["icons"]) == 2, manifest

        go_offline(page, host)
        assert saved_at(host.address, "") == saved
        assert "size = 32" in saved_at(f"{host.address}index.html?from=course", "[schelling]\nsize = 32")
        assert [fetched(page, f"fonts/{name}") for name in ["early", "late"]] == ["early", "late"]
        assert fetched(page, "examples/two-rooms.txt") == (ROOT / "examples/two-rooms.txt").read_text()
        for name, title in [("manual.html", "Wanderlab manual"), ("examples/", "Wanderlab examples")]:
            page.goto(host.address + name)
            assert page.title() == title


def publish_next_release(folder: Path) -> None:
    """Replaces the site by one that differs only in a snippet, which sets `window.isNext`."""
    app = next(SITE.glob("app-*"))
    shutil.rmtree(folder)
    shutil.copytree(app / "snippets", folder / "snippets")
    shutil.copy(app / "wanderlab.js", folder)
    (folder / "wanderlab_bg.wasm").write_bytes(gzip.decompress((app / "wanderlab.wasm.gz").read_bytes()))
    with next(folder.rglob("browser.js")).open("a") as snippet:
        snippet.write("window.isNext = true;\n")
    subprocess.run([sys.executable, ROOT / "packaging/web_site.py", folder], check=True)


def check_upgrade(page: Page, saved_at: Opener) -> None:
    def opens_next_release() -> bool:
        assert saved_at(host.address, "") == saved
        return page.evaluate("window.isNext === true")

    with hosted() as host:
        saved = saved_at(host.address, TOWN)
        wait_until(page, "navigator.serviceWorker.controller !== null")
        wait_until(page, "localStorage['wanderlab/schellingdale.toml']?.includes('size = 31')")
        page.goto("about:blank")
        publish_next_release(host.folder)

        # An upload that is not finished must not spoil the copy that is kept.
        manual = (host.folder / "manual.html").rename(host.folder / "on-its-way")
        assert opens_next_release()
        page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
        wait_until(page, "navigator.serviceWorker.ready.then((worker) => !worker.installing)")
        go_offline(page, host)
        assert not opens_next_release()

        manual.rename(host.folder / "manual.html")
        host.is_down = False
        page.add_init_script("navigator.serviceWorker?.addEventListener('controllerchange', () => isKept = true)")
        assert opens_next_release()
        wait_until(page, "window.isKept")
        go_offline(page, host)
        assert opens_next_release()
