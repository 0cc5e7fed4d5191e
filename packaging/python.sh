#!/usr/bin/env bash
# Builds the Python source package into dist/, and from it the wheel for this system, with the notices of the
# crates inside it. Going by way of the source package shows that it is complete.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

need_python 'maturin>=1.9.4,<2'
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
dist=$PWD/dist source=$CARGO_TARGET_DIR/sdist
rm -rf "$source" dist/wanderlab-*.{whl,tar.gz}
mkdir -p "$source"
maturin sdist --out dist
# With the archive's fixed times, cargo would take changed files for old ones.
tar -xmf dist/wanderlab-*.tar.gz -C "$source" --strip-components=1
python packaging/notices.py "$(rustc --print host-tuple)" wanderlab-python \
  >"$source/crates/python/package/wanderlab/THIRD-PARTY-NOTICES.txt"
(cd "$source" && maturin build --release --out "$source/wheel")
python -m zipfile -e "$source"/wheel/*.whl "$source/unpacked"
packaging/no-mpl.sh "$source"/unpacked/wanderlab/_engine*.so
mv "$source"/wheel/*.whl "$dist"
