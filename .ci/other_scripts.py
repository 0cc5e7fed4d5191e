"""Checks of the site with text in other scripts."""

from collections.abc import Callable

from playwright.sync_api import Page


def lesson(text: str) -> str:
    step = f"[[step]]\ntitle = 'A step'\ntext = '{text}'\ntools = ['run']\nseed = 1\n[step.schelling]\nsize = 10"
    return f"lesson_format = 1\ntitle = 'A lesson'\n{step}"


def check_fonts_are_fetched_when_needed(page: Page, open_link: Callable[[str], None]) -> None:
    fetched: list[str] = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))

    def fonts() -> list[str]:
        return [name for name in fetched if name.endswith(".ttf")]

    open_link(lesson("Everyone wants neighbours alike."))
    assert not fonts() and "index.json" not in fetched, fetched

    with page.expect_response("**/fonts/NotoSansArabic-Regular.ttf", timeout=120_000) as answer:
        open_link(lesson("أحمد and 王小明 are neighbours."))
    assert answer.value.ok
    assert fonts() == ["NotoSansArabic-Regular.ttf"], fetched
