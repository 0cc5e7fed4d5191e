"""Prints the notices for everything that is linked into a target's programs, from the lock file.

Usage: notices.py TARGET PACKAGE...
"""

import html
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import source_notices

Crate = dict[str, Any]

LICENCE_FILE = re.compile(r"(UN)?LICEN[CS]E|COPYING|COPYRIGHT|NOTICE", re.IGNORECASE)
# A crate that offers the GPL beside a permissive licence is taken under the permissive one.
DECLINED_FILE = re.compile(r"GPL", re.IGNORECASE)
FONT_LICENCES = {"damascene-fonts-inter": "fonts/LICENSE-Inter.txt", "epaint_default_fonts": "fonts/Hack-Regular.txt"}
# The parts of the MinGW-w64 runtime that are linked, by their licence in Debian's account of it.
MINGW_LICENCES = {"ZPL-2.1", "Permissive-Sun"}
RULE = "=" * 78


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


RUST_DOCS = Path(output("rustc", "--print", "sysroot").strip()) / "share/doc/rust"


def standard_text(licence: str) -> str:
    return read(RUST_DOCS / "licenses" / f"{licence}.txt")


def linked_crates(target: str, packages: list[str]) -> list[Crate]:
    """Leaves out Wanderlab's own crates, and those that only run during the build."""
    programs = ["--all-features", *(f"--package={package}" for package in packages)]
    tree = output("cargo", "tree", "--locked", "--target", target, "-enormal,no-proc-macro", "--prefix=none", *programs)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--all-features", "--format-version=1", "--filter-platform", target)
    )
    return [
        crate for crate in metadata["packages"] if crate["source"] and (crate["name"], "v" + crate["version"]) in linked
    ]


def shipped_texts(crate: Crate) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    return [
        read(file)
        for file in files
        if file.is_file() and LICENCE_FILE.match(file.name) and not DECLINED_FILE.search(file.name)
    ]


def stand_in_texts(crate: Crate, crates: list[Crate]) -> list[str]:
    """For a crate that names its licence and does not ship the text."""
    licence = crate["license"]
    if "Apache-2.0" in licence:
        return [standard_text("Apache-2.0")]
    if licence == "MIT":
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return [re.sub(r"<year> <copyright holders>", lambda _: holders, standard_text("MIT"))]
    # This licence names no copyright holder, so any crate's copy serves.
    copies = (shipped_texts(other) for other in crates if other["license"] == licence == "BSL-1.0")
    return next(filter(None, copies), None) or sys.exit(f"no text for {crate['name']}, which is under {licence}")


def crate_notices(crates: list[Crate]) -> list[tuple[str, str]]:
    """Each distinct text once, with the crates that it covers."""
    covered: defaultdict[str, list[str]] = defaultdict(list)
    layouts: dict[str, str] = {}
    for crate in crates:
        texts = shipped_texts(crate) or stand_in_texts(crate, crates)
        if crate["name"] in FONT_LICENCES:
            texts = [*texts, read(Path(crate["manifest_path"]).parent / FONT_LICENCES[crate["name"]])]
        for text in [*texts, *source_notices.notices(Path(crate["manifest_path"]).parent)]:
            layout = layouts.setdefault(" ".join(text.split()), text)
            covered[layout].append(f"{crate['name']} {crate['version']}")
    return [("\n".join(names), text) for text, names in covered.items()]


def rust_notice() -> tuple[str, str]:
    page = read(RUST_DOCS / "COPYRIGHT-library.html")
    account = page[page.index('<h2 id="short-version">') : page.index('<h2 id="out-of-tree-dependencies">')]
    lines = (line.strip() for line in html.unescape(re.sub(r"<[^>]+>", "", account)).splitlines())
    texts = map(standard_text, ["Apache-2.0", "LLVM-exception", "MIT", "Unicode-3.0"])
    return f"The Rust standard library, {output('rustc', '-V').split()[1]}", "\n\n".join(
        ["\n".join(filter(None, lines)), *texts]
    )


def debian_stanzas(package: str, licences: set[str]) -> str:
    stanzas = read(Path("/usr/share/doc") / package / "copyright").split("\n\n")
    named = [(found[1], stanza) for stanza in stanzas if (found := re.search(r"^License: (\S+)", stanza, re.MULTILINE))]
    if missing := licences - {licence for licence, _ in named}:
        sys.exit(f"{package} no longer lists {missing}; check what it is under now")
    return "\n\n".join(stanza for licence, stanza in named if licence in licences)


def windows_notices() -> list[tuple[str, str]]:
    gcc = [standard_text("GCC-exception-3.1"), standard_text("GPL-3.0-or-later")]
    return [
        ("The MinGW-w64 runtime", debian_stanzas("mingw-w64-common", MINGW_LICENCES)),
        (
            "libgcc, Copyright Free Software Foundation, Inc.\nUsed under the GCC Runtime Library Exception",
            "\n\n".join(gcc),
        ),
        ("NSIS, in the installer and the uninstaller only", debian_stanzas("nsis-common", {"Zlib", "Expat"})),
    ]


def site_notices() -> list[tuple[str, str]]:
    """For the fonts that script_fonts.py copies."""
    holders = "Copyright 2010-2020 Google Inc. and Google LLC"
    account = read(Path("/usr/share/doc/fonts-noto-core/copyright"))
    licence = next(stanza for stanza in account.split("\n\n") if stanza.startswith("License: OFL-1.1"))
    return [(f"The Noto Sans fonts, {holders}", licence)]


def main() -> None:
    target = sys.argv[1]
    crates = linked_crates(target, sys.argv[2:])
    listing = "\n".join(f"{crate['name']} {crate['version']}: {crate['license']}" for crate in crates)
    introduction = (
        "Wanderlab contains the work of others, whose notices follow. Keep this file with\n"
        "the programs. The manual's page on licences says what they mean for you. Where a\n"
        "crate offers a choice of licences, Wanderlab takes a permissive one, never the GPL."
    )
    notices = [("THIRD-PARTY NOTICES", f"{introduction}\n\n{listing}"), rust_notice()]
    notices += site_notices() if "wasm" in target else []
    notices += (windows_notices() if "windows" in target else []) + crate_notices(crates)
    sys.stdout.buffer.write("".join(f"{RULE}\n{title}\n{RULE}\n\n{text}\n\n" for title, text in notices).encode())


if __name__ == "__main__":
    main()
