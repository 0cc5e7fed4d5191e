"""Prints the users' pages of docs/ as one HTML file that needs no network."""

import base64
import io
import re
import sys
from pathlib import Path

import markdown
from markdown.extensions.toc import TocExtension, slugify
from PIL import Image

DOCS = Path(__file__).resolve().parent.parent / "docs"
PAGES = [
    "start",
    "app",
    "wormhole-tab",
    "schellingdale-tab",
    "lessons",
    "checking",
    "accessibility",
    "installing",
    "wormhole",
    "exact",
    "schelling",
    "measures",
    "research",
    "city",
    "intervals",
    "papers",
    "maps-and-boards",
    "settings",
    "layers",
    "command-line",
    "python",
    "files",
    "licences",
]
STYLE = """
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.55 system-ui, sans-serif; color: #171c2c; }
main { overflow-wrap: break-word; }
.links a { display: inline-block; padding: .15rem 0; }
.wide { overflow-x: auto; }
section { border-top: 1px solid #d3d8e4; margin-top: 2.5rem; }
img { max-width: 100%; } a { color: #3244bd; }
pre { background: #eff1f6; padding: .8rem; overflow-x: auto; border-radius: 8px; }
table { border-collapse: collapse; } td, th { border: 1px solid #d3d8e4; padding: .3rem .6rem; text-align: left; }
"""


def as_webp(png: Path) -> bytes:
    """The same pixels in fewer bytes, since every visitor's browser keeps the manual."""
    webp = io.BytesIO()
    with Image.open(png) as picture:
        picture.convert("RGBA").save(webp, "webp", lossless=True)
    return webp.getvalue()


def embedded(image: re.Match[str]) -> str:
    file = DOCS / image[1]
    kind, content = ("svg+xml", file.read_bytes()) if file.suffix == ".svg" else ("webp", as_webp(file))
    return f'src="data:image/{kind};base64,{base64.b64encode(content).decode()}"'


def within_manual(link: re.Match[str], here: str) -> str:
    """A link to a page that the manual leaves out becomes plain text."""
    page, anchor, text = link[1] or here, link[2], link[3]
    return f'<a href="#{page}{"-" + anchor if anchor else ""}">{text}</a>' if page in PAGES else text


def accessible(html: str) -> str:
    """Tables and code scroll on their own, by keyboard too. A table's empty corner is not a heading."""
    html = html.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")
    html = html.replace("<pre>", '<pre tabindex="0">')
    return html.replace("<th></th>", "<td></td>")


def section(page: str) -> tuple[str, str]:
    """The page's title and its HTML."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    anchors = TocExtension(baselevel=2, slugify=lambda heading, separator: f"{page}-{slugify(heading, separator)}")
    html = markdown.markdown(text, extensions=["tables", "fenced_code", anchors])
    local_link = r'<a href="(?:([\w./-]+)\.md)?(?:#([\w-]+))?">(.*?)</a>'
    html = re.sub(local_link, lambda link: within_manual(link, page), html, flags=re.DOTALL)
    html = re.sub(r'src="([^"]+)"', embedded, html)
    html = accessible(html)
    return text.splitlines()[0].removeprefix("# "), f'<section id="{page}">{html}</section>'


def html_page(title: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{STYLE}</style>
<main>
<h1>{title}</h1>
{body}
</main>
</html>
"""


def whole() -> str:
    sections = {page: section(page) for page in PAGES}
    links = "".join(f'<li><a href="#{page}">{title}</a></li>' for page, (title, _) in sections.items())
    contents = f'<nav aria-label="Contents"><ol class="links">{links}</ol></nav>'
    return html_page("Wanderlab manual", "\n".join([contents, *(html for _, html in sections.values())]))


if __name__ == "__main__":
    sys.stdout.buffer.write(whole().encode())
