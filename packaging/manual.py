"""Prints the users' pages of docs/ as one HTML file that needs no network."""

import base64
import re
import sys
from pathlib import Path

import markdown
from markdown.extensions.toc import TocExtension, slugify

DOCS = Path(__file__).resolve().parent.parent / "docs"
PAGES = [
    "start",
    "app",
    "lessons",
    "installing",
    "wormhole",
    "checking",
    "exact",
    "schelling",
    "research",
    "papers",
    "maps-and-boards",
    "settings",
    "command-line",
    "python",
    "files",
    "licences",
]
STYLE = """
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.55 system-ui, sans-serif; color: #171c2c; }
section { border-top: 1px solid #d3d8e4; margin-top: 2.5rem; }
img { max-width: 100%; } a { color: #3244bd; }
pre { background: #eff1f6; padding: .8rem; overflow-x: auto; border-radius: 8px; }
table { border-collapse: collapse; } td, th { border: 1px solid #d3d8e4; padding: .3rem .6rem; text-align: left; }
"""


def embedded(image: re.Match[str]) -> str:
    kind = "svg+xml" if image[1].endswith(".svg") else "png"
    return f'src="data:image/{kind};base64,{base64.b64encode((DOCS / image[1]).read_bytes()).decode()}"'


def within_manual(link: re.Match[str], here: str) -> str:
    """A link to a page that the manual leaves out becomes plain text."""
    page, anchor, text = link[1] or here, link[2], link[3]
    return f'<a href="#{page}{"-" + anchor if anchor else ""}">{text}</a>' if page in PAGES else text


def section(page: str) -> tuple[str, str]:
    """The page's title and its HTML."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    anchors = TocExtension(slugify=lambda heading, separator: f"{page}-{slugify(heading, separator)}")
    html = markdown.markdown(text, extensions=["tables", "fenced_code", anchors])
    local_link = r'<a href="(?:([\w./-]+)\.md)?(?:#([\w-]+))?">(.*?)</a>'
    html = re.sub(local_link, lambda link: within_manual(link, page), html, flags=re.DOTALL)
    html = re.sub(r'src="([^"]+)"', embedded, html)
    return text.splitlines()[0].removeprefix("# "), f'<section id="{page}">{html}</section>'


def main() -> None:
    sections = {page: section(page) for page in PAGES}
    contents = "".join(f'<li><a href="#{page}">{title}</a></li>' for page, (title, _) in sections.items())
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Wanderlab manual</title><style>{STYLE}</style>'
    body = "\n".join(html for _, html in sections.values())
    sys.stdout.buffer.write(f"{head}<h1>Wanderlab manual</h1><ol>{contents}</ol>\n{body}\n".encode())


if __name__ == "__main__":
    main()
