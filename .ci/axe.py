"""Runs axe-core's rules of accessibility, with its best practices, on a page. `web.py` uses it."""

import os
from pathlib import Path

from playwright.sync_api import Page

NARROW = {"width": 320, "height": 640}


def check(page: Page) -> None:
    page.evaluate(Path(os.environ["AXE_CORE"]).read_text(encoding="utf-8"))
    results = page.evaluate("axe.run({ resultTypes: ['violations'] })")
    assert results["passes"]
    faults = {rule["id"]: [node["html"][:200] for node in rule["nodes"][:5]] for rule in results["violations"]}
    assert not faults, (page.title(), faults)


def check_document(page: Page, html: str) -> None:
    """Also that it fits the narrowest phone."""
    sheet = page.context.new_page()
    sheet.set_viewport_size(NARROW)
    sheet.set_content(html)
    check(sheet)
    assert sheet.locator("meta[name=viewport]").count() == 1
    width = sheet.evaluate("document.documentElement.scrollWidth")
    assert width <= NARROW["width"], (sheet.title(), width)
    sheet.close()
    page.bring_to_front()
