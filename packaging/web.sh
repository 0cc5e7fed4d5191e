#!/usr/bin/env bash
# Builds the app as a static site in dist/web/.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

target=wasm32-unknown-unknown
need_python markdown fonttools pillow zopfli
need_conda_program wasm-opt binaryen
need_packages fonts-noto-core
need_wasm_bindgen
need_target $target
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross
python packaging/web_fonts.py
# Vector instructions make the drawing code smaller as well as faster.
RUSTFLAGS="-Ctarget-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" \
  cargo build --profile web --locked --target $target -p wanderlab-app

rm -rf dist/web
wasm-bindgen --target web --no-typescript --out-dir dist/web --out-name wanderlab \
  "$CARGO_TARGET_DIR/$target/web/wanderlab-app.wasm"
packaging/no-mpl.sh dist/web/wanderlab_bg.wasm
# In the order of their names, the copies of a generic function lie side by side, where gzip sees how alike they are.
wasm-opt -Oz --zero-filled-memory --low-memory-unused --reorder-functions-by-name --strip-debug --strip-producers \
  dist/web/wanderlab_bg.wasm -o dist/web/wanderlab_bg.wasm
python packaging/notices.py $target wanderlab-app >dist/web/THIRD-PARTY-NOTICES.txt
python packaging/script_fonts.py dist/web/fonts
python packaging/web_site.py dist/web
compressed=$(find dist/web/index.html dist/web/app-* -type f -exec cat {} + | wc -c)
echo "The app starts after $compressed bytes, from a server that compresses nothing."
[ "$compressed" -le 2800000 ] || { echo "Phones are promised at most 2.8 MB." >&2; exit 1; }
