"""The tests run against an installed wheel, and take the command line as the truth."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


class Program:
    path = Path(os.environ.get("WANDERLAB_PROGRAM", ROOT / "target/debug/wanderlab")).resolve()

    def _run(self, command):
        return subprocess.run([self.path, *command.split()], check=False, capture_output=True, encoding="utf-8")

    def text(self, command):
        finished = self._run(command)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    def json(self, command):
        return json.loads(self.text(command + " --json"))

    def error(self, command):
        finished = self._run(command)
        assert finished.returncode == 2
        return finished.stderr.strip().removeprefix("error: ")


@pytest.fixture
def program():
    return Program()


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def files():
    def read(folder):
        found = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        assert "scenario.toml" in found
        return found

    return read


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
