"""Serves dist/web on localhost, uses it in headless Chromium, and compares its results with the native program's.

Usage: web.py WANDERLAB [FOLDER_FOR_SCREENSHOTS]
"""

import base64
import csv
import functools
import http.server
import json
import math
import shutil
import subprocess
import sys
import tempfile
import threading
import zlib
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

SITE = Path(__file__).resolve().parent.parent / "dist/web"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"]
# The page is one canvas, so its buttons are found by where they stand at this size.
VIEW = {"width": 1356, "height": 690}
COPY_A_LINK = (1000, 22)
NOTICE = {"x": 450, "y": 4, "width": 450, "height": 36}


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def native(scenario: str, *job: str) -> Any:
    command = [sys.argv[1], *job, "--scenario", "-", "--json"]
    return json.loads(subprocess.run(command, input=scenario, check=True, capture_output=True, text=True).stdout)


def link(scenario: str) -> str:
    return "1." + base64.urlsafe_b64encode(zlib.compress(scenario.encode())).decode().rstrip("=")


def frames(page: Page, count: int = 12) -> None:
    for _ in range(count):
        page.evaluate("new Promise(requestAnimationFrame)")


def visit(page: Page, address: str) -> None:
    page.goto("about:blank")
    page.goto(address)
    page.wait_for_selector("#message", state="hidden", timeout=120_000)
    frames(page)


def press(page: Page, keys: str) -> None:
    page.keyboard.press(keys)
    frames(page)


def downloaded(page: Page, keys: str) -> str:
    with page.expect_download() as download:
        press(page, keys)
    return Path(download.value.path()).read_text(encoding="utf-8")


def last_figures(page: Page) -> dict[str, str]:
    return list(csv.DictReader(downloaded(page, "Control+e").splitlines()))[-1]


def screenshot(page: Page, name: str) -> None:
    if len(sys.argv) > 2:
        page.screenshot(path=Path(sys.argv[2]) / f"{name}.png")


def a_link_flies_the_native_fleet(page: Page, site: str) -> None:
    scenario = "seed = 7\n[wormhole]\nships = 20000\nmap = ['S...E', '.X..A']"
    visit(page, f"{site}#{link(scenario)}")
    press(page, "s")
    press(page, "f")
    screenshot(page, "wormhole")
    row, expected = last_figures(page), native(scenario, "wormhole", "fleet")
    assert (int(row["exploded"]), float(row["mean_escape_minutes"])) == (
        expected["exploded"],
        expected["mean_escape_minutes"],
    ), row
    assert math.isclose(float(row["exact_exploded_percent"]), 500 / 11, rel_tol=1e-9), row


def an_opened_file_gives_the_native_run(page: Page, site: str) -> None:
    scenario = "seed = 8\n[schelling]\nsize = 24\ndistance = 2\nred_rule = [45, 90]\nmove = 'closest'"
    visit(page, site)
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "town.toml").write_text(scenario)
        with page.expect_file_chooser() as chooser:
            press(page, "Control+o")
        chooser.value.set_files(file)
        frames(page)
    press(page, "Space")
    expected = native(scenario, "schelling", "run")
    row = next(row for _ in range(200) if int((row := last_figures(page))["round"]) >= expected["rounds"])
    screenshot(page, "schelling")
    found = (int(row["round"]), int(row["moves"]), float(row["same_percent"]))
    assert found == (expected["rounds"], expected["moves"], expected["end"]["same_percent"]), row
    assert native(downloaded(page, "Control+s"), "schelling", "run") == expected


def a_copied_link_and_a_reload_keep_the_experiment(page: Page, site: str) -> None:
    scenario = "seed = 9\n[schelling]\nsize = 31"
    visit(page, f"{site}#{link(scenario)}")
    saved = downloaded(page, "Control+s")
    assert "size = 31" in saved and "seed = 9" in saved, saved
    page.mouse.click(*COPY_A_LINK, delay=100)
    frames(page)
    copied = page.evaluate("navigator.clipboard.readText()")
    page.wait_for_function("() => localStorage['wanderlab/schellingdale.toml']?.includes('size = 31')")
    visit(page, site)
    assert downloaded(page, "Control+s") == saved
    page.evaluate("localStorage.clear()")
    visit(page, copied)
    assert downloaded(page, "Control+s") == saved


def a_damaged_link_gives_a_message(page: Page, site: str) -> None:
    visit(page, site)
    page.wait_for_timeout(500)
    plain = page.screenshot(clip=NOTICE)
    visit(page, site)
    page.wait_for_timeout(500)
    assert page.screenshot(clip=NOTICE) == plain
    visit(page, f"{site}#{link('schelling = { size = 31 }')[:-3]}")
    screenshot(page, "damaged")
    assert page.screenshot(clip=NOTICE) != plain


def a_long_fleet_leaves_the_page_alive(page: Page, site: str) -> None:
    visit(page, f"{site}#{link('wormhole = { ships = 1e12 }')}")
    press(page, "f")
    screenshot(page, "long")
    assert "ships = 1000000000000" in downloaded(page, "Control+s")


def main() -> None:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=SITE))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    site, faults = f"http://127.0.0.1:{server.server_port}/", []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for check in [
            a_link_flies_the_native_fleet,
            an_opened_file_gives_the_native_run,
            a_copied_link_and_a_reload_keep_the_experiment,
            a_damaged_link_gives_a_message,
            a_long_fleet_leaves_the_page_alive,
        ]:
            print("-", check.__name__.replace("_", " "), flush=True)
            page = browser.new_page(viewport=VIEW, permissions=["clipboard-read", "clipboard-write"])
            page.on("pageerror", lambda error: faults.append(error.message))
            page.on(
                "request",
                lambda request: request.url.removeprefix("blob:").startswith(site) or faults.append(request.url),
            )
            check(page, site)
            page.close()
            assert not faults, faults


if __name__ == "__main__":
    main()
