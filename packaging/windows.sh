#!/usr/bin/env bash
# Builds the Windows installer, the portable zip and the source zip into dist/, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/tools.sh

target=x86_64-pc-windows-gnu
need_packages gcc-mingw-w64-x86-64-win32 nsis zip
need_python markdown pillow
need_target $target
version=$(cargo pkgid -p wanderlab | sed 's/.*[#@]//')
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross
cargo build --release --locked --target $target -p wanderlab -p wanderlab-app

files=$CARGO_TARGET_DIR/package/wanderlab-$version
rm -rf "$files"
mkdir -p "$files/examples" dist
for program in wanderlab wanderlab-app; do
  x86_64-w64-mingw32-strip -o "$files/$program.exe" "$CARGO_TARGET_DIR/$target/release/$program.exe"
done
packaging/no-mpl.sh "$files"/*.exe
cp examples/*.{txt,toml} "$files/examples/"
python packaging/manual.py >"$files/manual.html"
python packaging/notices.py $target wanderlab wanderlab-app >"$files/THIRD-PARTY-NOTICES.txt"

name=$PWD/dist/wanderlab-$version
rm -f "$name"-{setup.exe,portable.zip,source.zip}
makensis -V2 -WX -DVERSION="$version" -DFILES="$files" -DOUT="$name-setup.exe" packaging/windows/installer.nsi
(cd "$files/.." && zip -qr9 "$name-portable.zip" "wanderlab-$version")
if [ -e .git ]; then
  git ls-files | zip -q9 -@ "$name-source.zip"
else
  zip -qr9 "$name-source.zip" . -x 'target/*' 'dist/*' '*/__pycache__/*'
fi
ls -l "$name"-{setup.exe,portable.zip,source.zip}
