"""Uses the site by touch on a phone-sized page, and prints the lessons' worksheets. `web.py` runs these checks.

The page is one canvas, so a button is found by its colour, and what happened is read as a screen reader would.
"""

import io
import re
from collections.abc import Callable
from pathlib import Path

import matplotlib.image
import numpy
from playwright.sync_api import Page

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True, "color_scheme": "light"}
LESSONS = sorted((Path(__file__).resolve().parent.parent / "examples").glob("lesson-*.toml"))
MAIN_BUTTON = (0x3B, 0x4F, 0xD0)
NEXT_STEP = (345, 682)
# The column of the choices' round buttons, down to the row that leads from step to step.
CHOICES_X, FOOT_Y = 28, 650


def frames(page: Page, count: int = 12) -> None:
    for _ in range(count):
        page.evaluate("new Promise(requestAnimationFrame)")


def tap(page: Page, point: tuple[float, float]) -> None:
    page.touchscreen.tap(*point)
    frames(page)


def swipe(page: Page, start: tuple[float, float], end: tuple[float, float]) -> None:
    glass = page.context.new_cdp_session(page)
    points = numpy.linspace(start, end, 8).tolist()
    for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * 7, points, strict=True):
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        frames(page, 2)
    glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    frames(page, 30)


def screen(page: Page) -> numpy.ndarray:
    return numpy.asarray(matplotlib.image.imread(io.BytesIO(page.screenshot()))[..., :3] * 255)


def last_choice(page: Page) -> tuple[float, float]:
    column = screen(page)[:, CHOICES_X]
    is_button = numpy.abs(column - column[FOOT_Y + 18]).max(axis=1) < 2
    return CHOICES_X, next(row for row in range(FOOT_Y, 6, -1) if is_button[row - 6 : row + 6].all())


def main_button(page: Page) -> tuple[float, float]:
    """A point on the first button of the main colour that is in sight."""
    is_main = numpy.abs(screen(page) - MAIN_BUTTON).max(axis=2) < 2
    top = next(row for row in range(len(is_main)) if is_main[row].sum() > 100)
    return float(numpy.flatnonzero(is_main[top]).mean()), top + 12


def hear(page: Page, words: str) -> str:
    spoken = page.get_by_role("status").filter(has_text=re.compile(words))
    spoken.wait_for(state="attached", timeout=120_000)
    return spoken.text_content() or ""


def predict_and_run(page: Page) -> str:
    swipe(page, (300, 630), (300, 340))
    tap(page, last_choice(page))
    frames(page, 30)
    tap(page, main_button(page))
    return hear(page, "you predicted")


def pages_when_printed(page: Page, html: str) -> int:
    sheet = page.context.new_page()
    sheet.set_content(html)
    pages = max(len(re.findall(rb"/Type\s*/Page\b", sheet.pdf(format=paper))) for paper in ["A4", "Letter"])
    sheet.close()
    page.bring_to_front()
    return pages


def check_both_tabs(page: Page, follow: Callable[[str], None]) -> None:
    follow("seed = 1\n[schelling]\nsize = 8")
    hear(page, "Ready to start")
    tap(page, main_button(page))
    hear(page, "(Settled|Stuck) after .* Alike neighbours")
    follow("seed = 1\n[wormhole]")
    tap(page, main_button(page))
    hear(page, "One ship: Escaped in")


def check_a_lesson(page: Page, follow: Callable[[str], None]) -> None:
    follow(LESSONS[4].read_text(encoding="utf-8"))
    hear(page, "Step 1: One ship")
    page.wait_for_timeout(4500)  # The notice lies over the last row for a moment.
    tap(page, NEXT_STEP)
    assert predict_and_run(page).startswith("As you predicted")
