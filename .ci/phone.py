"""Uses the site by touch on phones of three widths, and prints the lessons' worksheets. `web.py` runs these checks.

A control is found through its element for screen readers, and then touched on the canvas.
"""

import re
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import FloatRect, Locator, Page, ViewportSize, expect

SIZES: list[ViewportSize] = [
    {"width": 320, "height": 568},
    {"width": 360, "height": 640},
    {"width": 390, "height": 720},
]
PHONE = {"viewport": SIZES[0], "has_touch": True, "is_mobile": True, "color_scheme": "light"}
LESSONS = sorted((Path(__file__).resolve().parent.parent / "examples").glob("lesson-*.toml"))
PATIENCE_MS = 120_000

Point = tuple[float, float]
# Opens a link to a scenario or a lesson.
Follow = Callable[[str], None]


def frames(page: Page, count: int = 12) -> None:
    for _ in range(count):
        page.evaluate("new Promise(requestAnimationFrame)")


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def words(page: Page, pattern: str) -> Locator:
    return page.locator("#mirror p").filter(has_text=re.compile(pattern)).first


def box(control: Locator) -> FloatRect:
    """Where it is, once it has come to rest."""
    earlier = None
    while (now := control.bounding_box(timeout=PATIENCE_MS)) != earlier or now is None:
        earlier = now
        frames(control.page, 4)
    return now


def point_in(control: Locator, across: float = 0.5) -> Point:
    place = box(control)
    return place["x"] + across * place["width"], place["y"] + place["height"] / 2


def tap(control: Locator) -> None:
    control.page.touchscreen.tap(*point_in(control))
    frames(control.page, 4)


def swipe(page: Page, start: Point, travel: Point) -> None:
    """The finger rests before it lifts, so nothing glides on."""
    glass = page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        point = {"x": start[0] + share * travel[0], "y": start[1] + share * travel[1]}
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        frames(page, 2)
    page.wait_for_timeout(150)
    glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    frames(page, 2)


def swipe_to(control: Locator) -> None:
    """Scrolls the panel under the picture until the control is in the middle of it."""
    page = control.page
    middle = page.evaluate("innerHeight") - 170
    for _ in range(20):
        distance = middle - point_in(control)[1]
        if abs(distance) < 45:
            return
        swipe(page, (150, middle), (0, max(-300, min(distance, 160))))
    raise AssertionError(f"no swipe leads to {control}")


def hear(page: Page, pattern: str) -> str:
    spoken = page.get_by_role("status").filter(has_text=re.compile(pattern))
    spoken.wait_for(state="attached", timeout=PATIENCE_MS)
    return spoken.text_content() or ""


def pages_when_printed(page: Page, html: str) -> int:
    sheet = page.context.new_page()
    sheet.set_content(html)
    pages = max(len(re.findall(rb"/Type\s*/Page\b", sheet.pdf(format=paper))) for paper in ["A4", "Letter"])
    sheet.close()
    page.bring_to_front()
    return pages


def check_a_town(page: Page, follow: Follow) -> None:
    follow("seed = 1\n[schelling]\nsize = 8")
    hear(page, "Ready to start")
    tabs = box(button(page, "Lessons"))
    assert tabs["x"] + tabs["width"] <= box(button(page, "Menu"))["x"]

    start = point_in(button(page, "Run until convergence"))
    swipe(page, start, (0, -40))
    assert abs(point_in(button(page, "Run until convergence"))[1] - (start[1] - 40)) < 2, "the first swipe"
    swipe(page, start, (0, 60))
    tap(button(page, "Run until convergence"))
    hear(page, "(Settled|Stuck) after .* Alike neighbours")
    assert point_in(words(page, "^(Settled|Stuck) after"))[1] < page.evaluate("innerHeight") - 60

    slider = page.get_by_role("slider", name="Speed")
    swipe_to(slider)
    speed, start = slider.input_value(), point_in(slider, 0.9)
    swipe(page, start, (-10, -40))
    assert abs(point_in(slider)[1] - (start[1] - 40)) < 2 and slider.input_value() == speed
    swipe(page, point_in(slider), (-80, 5))
    expect(slider).not_to_have_value(speed)


def check_a_lesson(page: Page, follow: Follow) -> None:
    follow(LESSONS[4].read_text(encoding="utf-8"))
    hear(page, "Step 1: One ship")
    foot = box(button(page, "All lessons"))["y"]
    assert point_in(button(page, "Start"))[1] < foot
    tap(button(page, "Next"))
    hear(page, "Step 2")
    choice = page.get_by_role("radio").last
    swipe(page, (150, foot - 30), (0, -300))
    tap(choice)
    tap(button(page, "Fly the fleet"))
    assert hear(page, "you predicted").startswith("As you predicted")
    picture = box(page.get_by_role("img", name="Picture of the wormhole"))
    assert picture["y"] + picture["height"] < box(words(page, "^As you predicted"))["y"] < foot - 40
    assert picture["y"] + picture["height"] < point_in(button(page, "Fly the fleet"))[1] < foot


def check_a_map(page: Page, follow: Follow) -> None:
    follow("seed = 1\n[wormhole]")
    tap(button(page, "Start"))
    hear(page, "One ship: Escaped in")

    for name in ["Edit the map", "Paste…"]:
        swipe_to(button(page, name))
        tap(button(page, name))
    text = page.get_by_role("textbox", name="The map's text")
    page.evaluate("navigator.clipboard.writeText('S.E')")
    tap(button(page, "Paste from the clipboard"))
    expect(text).to_have_value("S.E")

    page.evaluate("() => { navigator.clipboard.readText = () => Promise.reject(new Error('refused')) }")
    tap(button(page, "Paste from the clipboard"))
    page.get_by_label("Paste the text here").fill("S..E")
    button(page, "Done").tap()
    expect(text).to_have_value("S..E")


def check_all(page: Page, follow: Follow) -> None:
    check_a_map(page, follow)
    for size in SIZES:
        page.goto("about:blank")
        page.set_viewport_size(size)
        check_a_town(page, follow)
        # Under another title it is another lesson, with no predictions from the last phone.
        check_a_lesson(page, lambda lesson, size=size: follow(lesson.replace("The wormhole", str(size["width"]), 1)))
