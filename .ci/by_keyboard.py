"""Takes a lesson by keyboard alone, in a window so low that its panel must scroll. `web.py` runs this check.

Only keys reach the page. What has the focus, and where it stands, is read from the page's accessibility tree.
"""

import re

import tomllib
from phone import LESSONS, frames
from playwright.sync_api import Locator, Page, expect
from screen_reader import PATIENCE, Follow, read

WIDTH, HEIGHT = 700, 340
MOST_TABS = 40
MAP = "Picture of the wormhole"


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)
        frames(page, 4)


def focused(page: Page) -> Locator:
    return page.locator(f"[id='{page.locator('#app').get_attribute('aria-activedescendant')}']")


def focused_name(page: Page) -> str:
    return str(focused(page).evaluate_all("(elements) => elements[0]?.ariaLabel ?? ''"))


def tab_to(page: Page, name: str) -> None:
    """Presses Tab until the focus is on a control whose name matches, which must then be in sight."""
    for _ in range(MOST_TABS):
        if re.match(name, focused_name(page)):
            expect(focused(page)).to_be_in_viewport(ratio=0.95, timeout=PATIENCE)
            return
        press(page, "Tab")
    raise AssertionError(f"Tab never reaches {name}")


def use(page: Page, name: str) -> None:
    tab_to(page, name)
    press(page, "Enter")


def hear(page: Page, words: str) -> None:
    expect(page.locator("#mirror-news")).to_contain_text(words, timeout=PATIENCE)


def move_the_start(page: Page) -> None:
    tab_to(page, MAP)
    press(page, "Enter")
    hear(page, "Start at row 3, column 2. Picked up")
    press(page, "ArrowRight", "ArrowDown")
    hear(page, "Enter puts it down here")
    press(page, "Enter")
    hear(page, "Start at row 4, column 3")


def check_a_lesson(page: Page, follow: Follow) -> None:
    lesson = LESSONS[4].read_text(encoding="utf-8")
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    page.emulate_media(reduced_motion="reduce")
    follow(lesson)
    for number, step in enumerate(tomllib.loads(lesson)["step"], start=1):
        place = page.locator("#mirror").get_by_text(f"· step {number} of")
        expect(place).to_be_attached(timeout=PATIENCE)
        if "drag" in step["tools"]:
            move_the_start(page)
        if "prediction" in step:
            use(page, re.escape(step["prediction"]["choices"][-1]))
        use(page, "(Start|Fly the fleet)$")
        if "prediction" in step:
            read(page, "you predicted")
        use(page, "(Next|Next lesson|Finish)$")
        expect(place).not_to_be_attached(timeout=PATIENCE)
