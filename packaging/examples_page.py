"""The site's page that offers each example for download."""

import html
from pathlib import Path

from manual import html_page


def index_of(folder: Path) -> str:
    names = sorted(html.escape(file.name) for file in folder.iterdir())
    links = "".join(f'<li><a href="{name}" download>{name}</a></li>' for name in names)
    advice = "<p>Download one, then drop it on the app or choose <b>File</b>, <b>Open</b>.</p>"
    return html_page("Wanderlab examples", f'{advice}<ul class="links">{links}</ul>')
