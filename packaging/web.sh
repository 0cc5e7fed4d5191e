#!/usr/bin/env bash
# Builds the app as a static site in dist/web/.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

target=wasm32-unknown-unknown
need_python markdown
need_wasm_bindgen
need_target $target
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross
CARGO_PROFILE_RELEASE_PANIC=abort cargo build --release --locked --target $target -p wanderlab-app

rm -rf dist/web
wasm-bindgen --target web --no-typescript --remove-name-section --out-dir dist/web --out-name wanderlab \
  "$CARGO_TARGET_DIR/$target/release/wanderlab-app.wasm"
packaging/no-mpl.sh dist/web/wanderlab_bg.wasm
cp packaging/web/* dist/web/
mkdir dist/web/examples
cp examples/*.{txt,toml} dist/web/examples/
python packaging/examples.py dist/web/examples >dist/web/examples/index.html
cp packaging/windows/wanderlab.ico dist/web/favicon.ico
python packaging/manual.py >dist/web/manual.html
python packaging/notices.py $target wanderlab-app >dist/web/THIRD-PARTY-NOTICES.txt
ls -l dist/web
