# shellcheck shell=bash
# Functions that install what the builds and checks need, if it is missing. Source this from the project's root.
# They know Debian and Ubuntu. Tools that are not system packages go into a cache folder.

TOOLS=${WANDERLAB_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/wanderlab}
mkdir -p "$TOOLS/bin"
PATH=$TOOLS/bin:$PATH

need_packages() {
  local package missing=() sudo=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# need_python PACKAGE...: puts a Python that has them first on the path.
need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  [ -x "$TOOLS/python/bin/pip" ] || python3 -m venv "$TOOLS/python"
  PATH=$TOOLS/python/bin:$PATH
  pip install -q --disable-pip-version-check "$@"
}

# need_conda_program PROGRAM [PACKAGE]
need_conda_program() {
  command -v "$1" >/dev/null && return
  micromamba create -q -y -p "$TOOLS/conda-$1" -c conda-forge "${2:-$1}"
  ln -sf "$TOOLS/conda-$1/bin/$1" "$TOOLS/bin/"
}

# Sets AXE_CORE to the script that checks a page's accessibility. It is never shipped.
need_axe() {
  local package=axe-core@4.14.1
  export AXE_CORE=$TOOLS/$package/node_modules/axe-core/axe.min.js
  [ -f "$AXE_CORE" ] && return
  command -v npm >/dev/null || need_packages npm
  npm install --silent --ignore-scripts --no-audit --prefix "$TOOLS/$package" "$package"
}

# wasm-bindgen's program must match its crate exactly.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    CARGO_TARGET_DIR=$TOOLS/build cargo install -q --debug --force --root "$TOOLS" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
}

# Makes cargo able to build for a target. Where rustup cannot fetch its standard library, a private copy of
# the toolchain gets one that is built from source.
need_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  local toolchain
  toolchain=$TOOLS/toolchain-$(rustc -V | cut -d' ' -f2)
  if [ ! -e "$toolchain/lib/rustlib/$1/complete" ]; then
    rustup target add "$1" 2>/dev/null && return
    packaging/build-std.sh "$toolchain" "$1"
  fi
  PATH=$toolchain/bin:$PATH
}
