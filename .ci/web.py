"""Serves dist/web on this computer, uses it in headless Chromium, and compares its results with the native program's.

Usage: web.py WANDERLAB [FOLDER_FOR_SCREENSHOTS]

AXE_CORE names the file axe.min.js, as `need_axe` in packaging/tools.sh sets it.
"""

import base64
import csv
import functools
import http.server
import json
import math
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import zlib
from pathlib import Path
from typing import Any

import axe
import by_keyboard
import hosting
import other_scripts
import phone
import screen_reader
from phone import frames
from playwright.sync_api import Page, sync_playwright

SITE = Path(__file__).resolve().parent.parent / "dist/web"
INPUTS = SITE.parents[1] / "crates/cli/tests/inputs"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking"]
# A name that leads to our own server, and that the browser does not trust as it does localhost.
PLAIN_HOST = "school.test"
FLAGS += [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
# The page is one canvas, so its buttons are found by where they stand at this size.
VIEW = {"width": 1356, "height": 690}
COPY_A_LINK = (1000, 22)
WARNING = {"x": 560, "y": 660, "width": 240, "height": 24}


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def native(scenario: str, *job: str) -> Any:
    command = [sys.argv[1], *job, "--scenario", "-", "--json"]
    return json.loads(subprocess.run(command, input=scenario, check=True, capture_output=True, text=True).stdout)


def link(scenario: str) -> str:
    return "1." + base64.urlsafe_b64encode(zlib.compress(scenario.encode())).decode().rstrip("=")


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


def other_rules_fly_the_native_fleet_behind_another_tab(page: Page, site: str) -> None:
    scenario = "seed = 7\n[wormhole]\nships = 300000\ndirections = 'up=1,down=1/3,left=2,right=4'\nmax_moves = 90"
    visit(page, f"{site}#{link(scenario)}")
    page.keyboard.press("f")
    frames(page, 2)
    press(page, "Control+2")
    frames(page, 150)
    page.keyboard.press("Control+1")
    frames(page, 2)
    assert int(last_figures(page)["exploded"]) == native(scenario, "wormhole", "fleet")["exploded"]


def an_opened_file_gives_the_native_run(page: Page, site: str) -> None:
    check_opened(page, site, "size = 24\ndistance = 2\nred_rule = [45, 90]\nmove = 'closest'")


def noise_gives_the_native_run_too(page: Page, site: str) -> None:
    further = "groups = 3\nspread = 10\nutility_at_0 = 0\nmove = 'best'\nrestless = 5\nnoise = 0.2"
    check_opened(page, site, f"rows = 12\ncolumns = 21\n{further}\nmax_rounds = 5000")


def a_few_looks_give_the_native_run_too(page: Page, site: str) -> None:
    check_opened(page, site, "size = 20\nutility_at_0 = 0\nmove = 'best'\nlooks = 5\nrestless = 50\nmax_rounds = 3000")


def check_opened(page: Page, site: str, settings: str) -> None:
    scenario = f"seed = 8\n[schelling]\n{settings}"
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
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    visit(page, copied)
    assert downloaded(page, "Control+s") == saved


def a_page_that_is_refused_the_clipboard_shows_the_link(page: Page, site: str) -> None:
    visit(page, site)
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('refused')) }")
    page.mouse.click(*COPY_A_LINK, delay=100)
    assert page.get_by_role("dialog").get_by_role("textbox").input_value().startswith(f"{site}#1.")


def a_workbook_opens_as_a_map(page: Page, site: str) -> None:
    for name in ["room.xlsx", "room.xls", "room.ods"]:
        visit(page, f"{site}#{link('[wormhole]')}")
        with page.expect_file_chooser() as chooser:
            press(page, "Control+o")
        chooser.value.set_files(INPUTS / name)
        frames(page)
        assert "XXXXXX\nXS...X\nX....A" in downloaded(page, "Control+s"), name


def a_damaged_link_gives_a_message(page: Page, site: str) -> None:
    visit(page, site)
    page.wait_for_timeout(500)
    plain = page.screenshot(clip=WARNING)
    visit(page, site)
    page.wait_for_timeout(500)
    assert page.screenshot(clip=WARNING) == plain
    visit(page, f"{site}#{link('schelling = { size = 31 }')[:-3]}")
    screenshot(page, "damaged")
    assert page.screenshot(clip=WARNING) != plain


def a_long_fleet_leaves_the_page_alive(page: Page, site: str) -> None:
    visit(page, f"{site}#{link('wormhole = { ships = 1e12 }')}")
    press(page, "f")
    screenshot(page, "long")
    assert "ships = 1000000000000" in downloaded(page, "Control+s")


def each_tab_keeps_its_own_settings(page: Page, site: str) -> None:
    def choose(tab: Page, size: int) -> None:
        visit(tab, f"{site}#{link(f'schelling = {{ size = {size} }}')}")
        tab.wait_for_function(f"() => localStorage['wanderlab/schellingdale.toml']?.includes('size = {size}')")

    def after_a_reload(tab: Page) -> str:
        tab.bring_to_front()
        visit(tab, site)
        return downloaded(tab, "Control+s")

    choose(page, 31)
    second = page.context.new_page()
    assert "size = 31" in after_a_reload(second)
    choose(second, 32)
    assert "size = 31" in after_a_reload(page)
    assert "size = 32" in after_a_reload(second)


def the_browser_gets_only_its_own_keys(page: Page, site: str) -> None:
    visit(page, site)
    page.on("filechooser", lambda _: None)
    page.evaluate("addEventListener('keydown', (event) => { window.pressed = event }, true)")
    ours = [*(f"Control+{key}" for key in "21espzyo"), "Control+Shift+Z", "F1"]
    for keys in [*ours, "Control+c", "Control+l", "Control+Alt+e"]:
        page.keyboard.press(keys)
        assert page.evaluate("pressed.defaultPrevented") == (keys in ours), keys


def bridge(page: Page, call: str) -> Any:
    """Calls a function of browser.js."""
    module = next(SITE.rglob("browser.js")).relative_to(SITE).as_posix()
    return page.evaluate(f"import('./{module}').then((page) => page.{call})")


def the_guides_are_on_the_site(page: Page, site: str) -> None:
    visit(page, site)
    guides = {"manual.html": "Wanderlab manual", "THIRD-PARTY-NOTICES.txt": "The Chromium Authors"}
    for address, words in (guides | {"examples/index.html": "two-rooms.txt"}).items():
        with page.expect_popup() as popup:
            assert bridge(page, f"openTab('{address}')")
        popup.value.wait_for_load_state()
        assert words in popup.value.content(), address
    screenshot(popup.value, "examples")
    with popup.value.expect_download() as download:
        popup.value.get_by_text("two-rooms.txt").click()
    assert Path(download.value.path()).read_bytes() == (SITE.parents[1] / "examples/two-rooms.txt").read_bytes()


def plain_http_works_without_a_clipboard(page: Page, site: str) -> None:
    a_link_flies_the_native_fleet(page, site)
    assert not page.evaluate("isSecureContext")
    page.mouse.click(*COPY_A_LINK, delay=100)
    frames(page)
    screenshot(page, "plain")
    shown = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.evaluate("addEventListener('copy', (event) => { window.copied = event }, true)")
    page.keyboard.press("Control+c")
    assert page.evaluate("!copied.defaultPrevented && getSelection().toString()") == shown
    page.get_by_text("Close").click()
    saved = downloaded(page, "Control+s")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    visit(page, shown)
    assert downloaded(page, "Control+s") == saved


def a_phone_runs_both_tabs_and_a_lesson_by_touch(page: Page, site: str) -> None:
    phone.check_all(page, lambda file: visit(page, f"{site}#{link(file)}"))


def a_screen_reader_takes_a_lesson_and_runs_both_models(page: Page, site: str) -> None:
    def follow(file: str) -> None:
        visit(page, f"{site}#{link(file)}")

    screen_reader.check_a_fleet(page, follow, lambda file: native(file, "wormhole", "fleet")["mean_escape_minutes"])
    screen_reader.check_a_town(page, follow, lambda file: native(file, "schelling", "run")["rounds"])
    screen_reader.check_a_lesson(page, follow)


def a_font_is_fetched_only_when_its_script_shows(page: Page, site: str) -> None:
    other_scripts.check_fonts_are_fetched_when_needed(page, lambda file: visit(page, f"{site}#{link(file)}"))


def a_lesson_is_finished_by_keyboard_alone(page: Page, site: str) -> None:
    by_keyboard.check_a_lesson(page, lambda file: visit(page, f"{site}#{link(file)}"))


def worksheets_print_on_two_pages_and_a_report_on_one(page: Page, site: str) -> None:
    for lesson in phone.LESSONS:
        visit(page, f"{site}#{link(lesson.read_text(encoding='utf-8'))}")
        files = [downloaded(page, keys) for keys in ["Control+p", "Control+e"]]
        worksheet, key = (phone.pages_when_printed(page, file) for file in files)
        assert 1 <= worksheet <= 2 and key == 1, (lesson.name, worksheet, key)
    with tempfile.TemporaryDirectory() as folder:
        native("seed = 1\n[schelling]", "schelling", "run", "--out", folder)
        assert phone.pages_when_printed(page, Path(folder, "report.html").read_text(encoding="utf-8")) == 1


def a_link_may_end_a_sentence(page: Page, site: str) -> None:
    for size, ending in enumerate([".", "”),"], start=21):
        visit(page, f"{site}#{link(f'schelling = {{ size = {size} }}')}{ending}")
        assert f"size = {size}" in downloaded(page, "Control+s"), ending


def the_file_input_is_in_the_page_while_it_is_open(page: Page, site: str) -> None:
    visit(page, site)
    with page.expect_file_chooser() as chooser:
        press(page, "Control+o")
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    chooser.value.set_files(INPUTS / "room.xlsx")
    page.wait_for_selector("input[type=file]", state="detached")


def axe_passes_the_page_and_the_documents(page: Page, site: str) -> None:
    visit(page, site)
    axe.check(page)
    visit(page, f"{site}#{link(phone.LESSONS[0].read_text(encoding='utf-8'))}")
    axe.check(page)
    documents = [downloaded(page, keys) for keys in ["Control+p", "Control+e"]]
    visit(page, f"{site}#{link('wormhole = { ships = 500 }')}")
    press(page, "f")
    screen_reader.read(page, "95% interval")
    axe.check(page)
    screen_reader.activate(page, "button", "File")
    with page.expect_download(timeout=120_000) as report:
        screen_reader.activate(page, "button", re.compile("^Export the report"))
    files = [Path(report.value.path()), SITE / "manual.html", SITE / "examples/index.html"]
    documents += [file.read_text(encoding="utf-8") for file in files]
    # The app would go on drawing behind the documents.
    page.goto("about:blank")
    for document in documents:
        axe.check_document(page, document)


def saved_at(page: Page, address: str, scenario: str) -> str:
    visit(page, f"{address}#{link(scenario)}" if scenario else address)
    return downloaded(page, "Control+s")


def the_program_loads_under_any_content_encoding(page: Page, _: str) -> None:
    hosting.check_encodings(page, functools.partial(saved_at, page))


def one_visit_is_enough_to_work_offline(page: Page, _: str) -> None:
    hosting.check_offline(page, functools.partial(saved_at, page))


def an_upgrade_under_a_warm_cache_keeps_the_work(page: Page, _: str) -> None:
    hosting.check_upgrade(page, functools.partial(saved_at, page))


def main() -> None:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=SITE))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for check in [
            a_link_flies_the_native_fleet,
            other_rules_fly_the_native_fleet_behind_another_tab,
            an_opened_file_gives_the_native_run,
            noise_gives_the_native_run_too,
            a_few_looks_give_the_native_run_too,
            a_copied_link_and_a_reload_keep_the_experiment,
            a_page_that_is_refused_the_clipboard_shows_the_link,
            a_workbook_opens_as_a_map,
            a_damaged_link_gives_a_message,
            a_long_fleet_leaves_the_page_alive,
            each_tab_keeps_its_own_settings,
            the_browser_gets_only_its_own_keys,
            the_guides_are_on_the_site,
            plain_http_works_without_a_clipboard,
            a_phone_runs_both_tabs_and_a_lesson_by_touch,
            a_screen_reader_takes_a_lesson_and_runs_both_models,
            a_lesson_is_finished_by_keyboard_alone,
            worksheets_print_on_two_pages_and_a_report_on_one,
            a_font_is_fetched_only_when_its_script_shows,
            a_link_may_end_a_sentence,
            the_file_input_is_in_the_page_while_it_is_open,
            axe_passes_the_page_and_the_documents,
            the_program_loads_under_any_content_encoding,
            one_visit_is_enough_to_work_offline,
            an_upgrade_under_a_warm_cache_keeps_the_work,
        ]:
            print("-", check.__name__.replace("_", " "), flush=True)
            host = PLAIN_HOST if check is plain_http_works_without_a_clipboard else "127.0.0.1"
            site = f"http://{host}:{server.server_port}/"
            device = phone.PHONE if check is a_phone_runs_both_tabs_and_a_lesson_by_touch else {"viewport": VIEW}
            context = browser.new_context(**device, permissions=["clipboard-read", "clipboard-write"])
            context.on("weberror", lambda error: faults.append(error.error.message))
            context.on(
                "request",
                lambda request, host=host: (
                    request.url.removeprefix("blob:").startswith(f"http://{host}:") or faults.append(request.url)
                ),
            )
            check(context.new_page(), site)
            context.close()
            assert not faults, faults


if __name__ == "__main__":
    main()
