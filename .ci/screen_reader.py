"""Uses the site through the page's accessibility tree alone, as a screen reader does. `web.py` runs these checks.

No pointer and no key reaches the canvas: each control is found by its role and its name, and is sent a click.
"""

import re
from collections.abc import Callable
from pathlib import Path

import tomllib
from playwright.sync_api import Locator, Page, expect

LESSON = sorted((Path(__file__).resolve().parent.parent / "examples").glob("lesson-*.toml"))[2]
PATIENCE = 120_000
Follow = Callable[[str], None]


def control(page: Page, role: str, name: str | re.Pattern[str]) -> Locator:
    return page.locator("#mirror").get_by_role(role, name=name, exact=True, disabled=False).first


def activate(page: Page, role: str, name: str | re.Pattern[str]) -> None:
    control(page, role, name).dispatch_event("click", timeout=PATIENCE)


def read(page: Page, words: str) -> str:
    text = page.locator("#mirror").get_by_text(re.compile(words)).first
    return text.text_content(timeout=PATIENCE) or ""


def enter(page: Page, name: str, text: str) -> None:
    field = control(page, "textbox", name)
    field.fill(text)
    field.press("Enter")


def check_a_lesson(page: Page, follow: Follow) -> None:
    lesson = LESSON.read_text(encoding="utf-8")
    page.emulate_media(reduced_motion="reduce")
    follow(lesson)
    for step in tomllib.loads(lesson)["step"]:
        expect(page.get_by_role("heading", name=step["title"])).to_be_attached(timeout=PATIENCE)
        if page.get_by_role("radio").count() > 0:
            choice = page.get_by_role("radio").first
            choice.dispatch_event("click")
            expect(choice).to_be_checked(timeout=PATIENCE)
            activate(page, "button", re.compile("^(Run until convergence|Fly the fleet|Start)$"))
            read(page, "you predicted")
        activate(page, "button", re.compile("^(Next|Next lesson|Finish)$"))
    expect(page.get_by_role("heading", name=step["title"])).not_to_be_attached(timeout=PATIENCE)


def check_a_fleet(page: Page, follow: Follow, mean_minutes: Callable[[str], float]) -> None:
    follow("seed = 7\n[wormhole]")
    expect(page.get_by_role("img", name="7 rows of 7 cells. The ship starts at row 3, column 2.")).to_be_attached(
        timeout=PATIENCE
    )
    enter(page, "Number of ships", "1234")
    expect(control(page, "textbox", "Number of ships")).to_have_value("1,234", timeout=PATIENCE)
    activate(page, "button", "Fly the fleet")
    minutes = mean_minutes("seed = 7\n[wormhole]\nships = 1234")
    read(page, f"^{minutes:.2f}")
    expect(page.get_by_role("img", name=re.compile("Histogram.*peak"))).to_be_attached(timeout=PATIENCE)

    activate(page, "button", "Check a program…")
    dialog = page.get_by_role("dialog", name="Check a program's figures")
    expect(dialog).to_be_attached(timeout=PATIENCE)
    assert page.get_by_role("button", name="Fly the fleet").count() == 0
    activate(page, "button", "Close")
    expect(dialog).not_to_be_attached(timeout=PATIENCE)


def check_a_town(page: Page, follow: Follow, rounds: Callable[[str], int]) -> None:
    follow("seed = 7\n[schelling]\nsize = 12")
    read(page, "Ready to start")
    speed = control(page, "slider", "Speed")
    speed.evaluate(
        "(slider) => { slider.value = slider.max; slider.dispatchEvent(new Event('change', {bubbles: true})) }"
    )
    read(page, "Speed: [^0-9]")
    activate(page, "radio", "Version 2: the closest such place")
    expect(control(page, "radio", "Version 2: the closest such place")).to_be_checked(timeout=PATIENCE)
    activate(page, "button", "Run until convergence")
    expected = rounds("seed = 7\n[schelling]\nsize = 12\nmove = 'closest'")
    read(page, f"(Settled|Stuck) after {expected:,} rounds")
    expect(page.get_by_role("img", name=re.compile("Board: Now. 12 rows of 12 places"))).to_be_attached(
        timeout=PATIENCE
    )

    # The browser's own tree, and not only the page's elements, has the control that is in focus.
    control(page, "button", "Restart").focus()
    expect(page.locator("#app")).to_be_focused()
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    restart = next(node for node in nodes if node.get("name", {}).get("value") == "Restart")
    assert restart["role"]["value"] == "button" and not restart["ignored"], restart
    page.keyboard.press("Enter")
    read(page, "Ready to start")
