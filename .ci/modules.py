"""Checks the shape that docs/architecture.md describes.

In every crate, no files import each other in a circle, the two models' folders never import each other, and no two
types share a name. In `study` and `present`, nothing shared imports a model's folder.
"""

import graphlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

CRATES = Path(__file__).resolve().parent.parent / "crates"
MODELS = {"wormhole", "schelling"}
Module = tuple[str, ...]


def expand(tree: str) -> Iterator[str]:
    """The paths in a `use` tree."""
    group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    if group is None:
        yield from tree.split(",")
    else:
        flat = ",".join(group[1] + item for item in group[2].split(",") if item)
        yield from expand(tree[: group.start()] + flat + tree[group.end() :])


class Crate:
    def __init__(self, name: str) -> None:
        source = CRATES / name / "src"
        self.texts: dict[Module, str] = {}
        for file in source.rglob("*.rs"):
            parts = file.relative_to(source).with_suffix("").parts
            text = re.sub(r"//.*", "", file.read_text(encoding="utf-8").split("#[cfg(test)]")[0])
            module = parts[:-1] if parts[-1] in {"mod", "lib", "main"} else parts
            self.texts[module] = self.texts.get(module, "") + text

    def paths(self, module: Module, opening: str) -> Iterator[Module]:
        for tree in re.findall(rf"{opening} ([^;]+);", self.texts[module]):
            for path in expand(re.sub(r" as \w+|\s", "", tree)):
                yield self.absolute(module, path.split("::"))

    def absolute(self, module: Module, path: list[str]) -> Module:
        if path[0] == "crate":
            return tuple(path[1:])
        if path[0] == "super":
            return self.absolute(module[:-1], ["self", *path[1:]] if path[1] != "super" else path[1:])
        return (*module, *(part for part in path if part != "self"))

    def home(self, path: Module) -> Module:
        """The file that defines `path`, past any re-export."""
        module = next(path[:length] for length in range(len(path), -1, -1) if path[:length] in self.texts)
        name = path[len(module) : len(module) + 1]
        for export in self.paths(module, "pub use") if name else ():
            if export[:-1] in self.texts and export[:-1] != module and export[-1] in {name[0], "*"}:
                return self.home((*export[:-1], *name))
        return module

    def imports(self, module: Module) -> set[Module]:
        inline = [
            tuple(path.split("::")) for path in re.findall(r"(?<!use )crate::(\w+(?:::\w+)*)", self.texts[module])
        ]
        used = [*self.paths(module, "(?m:^) *use"), *inline]
        return {self.home(path) for path in used} - {module}


def faults(name: str) -> Iterator[str]:
    crate = Crate(name)
    imports = {module: crate.imports(module) for module in crate.texts}
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as cycle:
        yield "a circle: " + " <- ".join("::".join(module) or "crate" for module in cycle.args[1])
    for module, others in imports.items():
        for other in others:
            is_apart = set(module[:1]) & MODELS or name in {"study", "present"}
            if is_apart and set(other[:1]) & MODELS and other[:1] != module[:1]:
                yield f"{'::'.join(module)} imports {'::'.join(other)}"
    types = Counter(re.findall(r"(?m)^(?:pub\S* )?(?:struct|enum|trait) (\w+)", "\n".join(crate.texts.values())))
    yield from (f"{count} types are called {kind}" for kind, count in types.items() if count > 1)


if __name__ == "__main__":
    names = sorted(folder.name for folder in CRATES.iterdir())
    found = [f"{name}: {fault}" for name in names for fault in faults(name)]
    sys.exit("\n".join(found) or None)
