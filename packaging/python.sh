#!/usr/bin/env bash
# Builds the Python wheel for this system into dist/, with the notices of the crates inside it.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

need_python 'maturin>=1.9.4,<2'
notices=crates/python/package/wanderlab/THIRD-PARTY-NOTICES.txt
trap 'rm -f $notices' EXIT
python packaging/notices.py "$(rustc --print host-tuple)" wanderlab-python >$notices
rm -f dist/wanderlab-*.whl
maturin build --release --out dist
