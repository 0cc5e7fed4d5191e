"""Prints how long the web page is held up in each job, and how soon Stop answers.

Usage: freezes.py SITE [WORDS...]

SITE is what packaging/web.sh built. With WORDS, only the cases whose names hold one of them are played.

Times are the processor time of the page's thread, from Chromium's trace, so other programs hardly add to them. Stop's
is from the click to the frame without the button; a click may first have to wait for the longest task. WebGL's drawing
is left out, as without a graphics card it would take most of the time.
"""

import functools
import http.server
import json
import re
import shutil
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, Locator, Page, sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
PATIENCE_MS = 300_000
# A job that is still going after this is stopped.
WATCHED_SECONDS = 3
UNTIL_IT_ENDS = 120
FILES_THAT_REPLAY = ["the run", "the last boards", "the voyage", "the fleet"]

NOTE_DRAWING = """Object.assign(WebGL2RenderingContext.prototype, {
  clear() {},
  drawElements() { window.hasDrawn = true },
})"""
# The app draws in every frame for as long as it has work.
COMES_TO_REST = """async (seconds) => {
  const deadline = performance.now() + 1000 * seconds;
  for (let stillFrames = 0, frames = 0; stillFrames < 8; frames++) {
    if (frames > 8 && performance.now() > deadline) return false;
    window.hasDrawn = false;
    await new Promise(requestAnimationFrame);
    stillFrames = window.hasDrawn ? 0 : stillFrames + 1;
  }
  return true;
}"""
PASTES = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.getElementById("app").focus();
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
STOPS = """async () => {
  const find = () => document.querySelector("#mirror :is([aria-label=Stop], [aria-label=Pause]):not([aria-disabled])");
  if (!find()) return;
  console.timeStamp("clicked");
  find().click();
  while (find()) await new Promise(requestAnimationFrame);
  console.timeStamp("stopped");
}"""

Event = dict[str, Any]


@dataclass
class Step:
    name: str
    begin: Callable[[Page], object]
    seconds: float = WATCHED_SECONDS


@dataclass
class Case:
    name: str
    scenario: str
    steps: list[Step]


def control(page: Page, role: str, name: str) -> Locator:
    return page.locator("#mirror").get_by_role(role, name=re.compile(name)).first  # type: ignore[arg-type]


def clicks(name: str, *buttons: str, seconds: float = WATCHED_SECONDS) -> Step:
    def begin(page: Page) -> None:
        for button in buttons:
            control(page, "button", button).dispatch_event("click")

    return Step(name, begin, seconds)


def opens(scenario: str) -> Step:
    return Step("open", lambda page: page.evaluate(PASTES, f"seed = 1\n{scenario}"), UNTIL_IT_ENDS)


def export(what: str) -> Step:
    seconds = WATCHED_SECONDS if what in FILES_THAT_REPLAY else UNTIL_IT_ENDS
    return clicks(f"export {what}", "^File$", f"^Export {what}", seconds=seconds)


def rewind(page: Page) -> None:
    halve = "(slider) => { slider.value = Math.floor(slider.max / 2) }"
    timeline = control(page, "slider", "Timeline")
    timeline.evaluate(halve)
    timeline.dispatch_event("change")


def check_figures(page: Page) -> None:
    control(page, "button", "^Check a program").dispatch_event("click")
    field = control(page, "textbox", "Mean time")
    field.fill("12.5")
    field.press("Enter")
    control(page, "button", "^Check$").dispatch_event("click")


LINK = clicks("link", "^Copy a link")
CLOSE = clicks("close", "^Close$")


def town(settings: str, ends: bool = False) -> Case:
    """One that `ends` in time has a report."""
    steps = [clicks("run", "^Run", seconds=UNTIL_IT_ENDS if ends else WATCHED_SECONDS)]
    if ends:
        steps.append(export("the report"))
    steps += [export("the picture"), export("the figures"), export("the run"), Step("rewind", rewind)]
    steps.append(clicks("measures", "^More measures"))
    return Case(f"town: {settings}", f"schelling = {{ {settings} }}", steps)


def experiment(settings: str, sweep: str, ends: bool = False) -> Case:
    steps = [clicks("run", "^Run the experiment", seconds=UNTIL_IT_ENDS if ends else WATCHED_SECONDS)]
    files = ["the plot", "the summary", "the runs", "the last boards"]
    files += ["the histories"] if "every" in sweep else []
    files += ["the report"] if ends else []
    steps += [*map(export, files), LINK]
    return Case(f"experiment: {settings}; {sweep}", f"schelling = {{ {settings}, sweep = {{ {sweep} }} }}", steps)


def wormhole(side: int, settings: str) -> Case:
    """An open square, with the start in its middle and two ends close by."""
    rows = ["." * side] * side
    rows[side // 2] = "E.S..A".center(side, ".")
    steps = [clicks("ship", "^Start$"), clicks("fleet", "^Fly the fleet")]
    steps += map(export, ["the picture", "every cell", "the histogram", "the voyage", "the fleet", "the report"])
    steps += [LINK, Step("check", check_figures), CLOSE, clicks("analysis", "^Write the analysis")]
    return Case(f"wormhole: {side} × {side}, {settings}", f"wormhole = {{ map = {rows}, {settings} }}", steps)


# Such a town is stuck from the start, which takes a long search to find out.
NO_TRADES = "size = 300, distance = 8, rule = '90-95', spread = 5, groups = 4, move = 'swap'"
BOUNDS = "vary = { min = '0:49:1', max = '51:100:1', density = '50:85:5' }"
CASES = [
    town("size = 50", ends=True),
    town("size = 300", ends=True),
    town("size = 1000"),
    town("size = 1400"),
    town("size = 2048"),
    town("size = 300, distance = 20, rule = '50-60', move = 'closest'"),
    town("size = 100, distance = 8, rule = '50-60', spread = 10, move = 'best', noise = 0.1"),
    town("size = 500, distance = 3, rule = '50-60', spread = 10, move = 'best'"),
    town("size = 500, distance = 3, rule = '50-60', spread = 10, move = 'swap'"),
    town("size = 500, rule = '90-95', move = 'wander'"),
    town("size = 500, distance = 5, rule = '62-99', compare = true"),
    Case("town: nobody can trade", f"schelling = {{ {NO_TRADES} }}", []),
    experiment("size = 5", "replicates = 5000, vary = { min = '0:50:10' }", ends=True),
    experiment("size = 5, max_rounds = 100", f"replicates = 2, {BOUNDS}", ends=True),
    experiment("size = 20, max_rounds = 2000", "replicates = 10, every = 20, vary = { min = '0:90:1' }", ends=True),
    experiment("size = 1000", "replicates = 2, vary = { min = [30, 50] }"),
    wormhole(7, "ships = 5000"),
    wormhole(7, "ships = 1e10"),
    wormhole(50, "ships = 5000"),
    wormhole(50, "max_moves = 8000"),
    wormhole(256, "ships = 100"),
    wormhole(1000, "ships = 10"),
]


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def longest_task_ms(events: list[Event]) -> float:
    threads = {(event["pid"], event["tid"]) for event in events if event["args"].get("name") == "CrRendererMain"}
    tasks = [event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) in threads]
    return float(max(task.get("tdur", 0) for task in tasks)) / 1000


def time_to_stop(events: list[Event]) -> str:
    """In milliseconds. It is empty if nothing was stopped."""
    stamps = [event["tts"] for event in events if event["name"] == "TimeStamp" and "tts" in event]
    return f"{(max(stamps) - min(stamps)) / 1000:.0f}" if stamps else ""


def measure(browser: Browser, page: Page, step: Step) -> str:
    browser.start_tracing(page=page, categories=TRACED)
    step.begin(page)
    if not page.evaluate(COMES_TO_REST, step.seconds):
        page.evaluate(STOPS)
        page.evaluate(COMES_TO_REST, step.seconds)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return f"| {step.name} | {longest_task_ms(events):.0f} | {time_to_stop(events)} |"


def start(browser: Browser, site: str) -> Page:
    # With less motion, a town runs at full speed.
    context = browser.new_context(viewport={"width": 1356, "height": 900}, reduced_motion="reduce")
    context.grant_permissions(["clipboard-write"])
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(NOTE_DRAWING)
    page = context.new_page()
    page.goto(site)
    page.wait_for_selector("#message", state="hidden")
    page.evaluate(COMES_TO_REST, UNTIL_IT_ENDS)
    return page


def play(browser: Browser, page: Page, case: Case) -> None:
    print(f"\n{case.name}\n\n| Step | Longest task, ms | Stop, ms |\n|---|---|---|")
    for step in [opens(case.scenario), *case.steps]:
        print(measure(browser, page, step), flush=True)
    # Closes a dialog, if one is open.
    page.keyboard.press("Escape")
    page.evaluate(COMES_TO_REST, 0)


def main() -> None:
    folder, *words = sys.argv[1:]
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = start(browser, f"http://127.0.0.1:{server.server_port}/")
        for case in CASES:
            if not words or any(word in case.name for word in words):
                play(browser, page, case)


if __name__ == "__main__":
    main()
