"""Usage: record.py WANDERLAB

Stores what a released program gives for each line of VERSION.txt, as VERSION.json beside this file.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Pictures, reports and the essay are for people and may be improved, so only their names are kept.
DATA = ("scenario.toml", "summary.json", "start.txt", "end.txt", ".csv")


def record(program: Path, command: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(HERE / "inputs", Path(scratch) / "work")
        before = set(folder.iterdir())
        ran = subprocess.run([program, *command.split()], cwd=folder, check=False, capture_output=True, text=True)
        made = sorted(path for path in folder.rglob("*") if path.is_file() and path not in before)
        files = {
            path.relative_to(folder).as_posix(): path.read_text() if path.name.endswith(DATA) else None for path in made
        }
    return {"command": command, "code": ran.returncode, "out": ran.stdout, "err": ran.stderr, "files": files}


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    version = subprocess.run([program, "--version"], check=True, capture_output=True, text=True).stdout.split()[1]
    commands = [line for line in (HERE / f"{version}.txt").read_text().splitlines() if not line.startswith("#")]
    records = [record(program, command) for command in commands]
    (HERE / f"{version}.json").write_text(json.dumps(records, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
