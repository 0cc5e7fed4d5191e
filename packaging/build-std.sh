#!/usr/bin/env bash
# Usage: build-std.sh DIR TARGET
# Makes DIR a copy of the installed toolchain, and builds TARGET's standard library into it from
# conda-forge's rust-src of the same version. It needs micromamba.
set -euo pipefail
mkdir -p "$1"
toolchain=$(cd "$1" && pwd) target=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [ ! -d "$toolchain/lib/rustlib/src" ]; then
  installed=$(rustc --print sysroot)
  cp -a "$installed/bin" "$installed/lib" "$toolchain/"
  mkdir -p "$toolchain/share/doc/rust"
  cp -a "$installed/share/doc/rust/COPYRIGHT-library.html" "$installed/share/doc/rust/licenses" "$toolchain/share/doc/rust/"
  micromamba create -y -p "$scratch/conda" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)" >&2
  cp -a "$scratch/conda/lib/rustlib/src" "$toolchain/lib/rustlib/"
fi

export PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1
mkdir "$scratch/src"
cd "$scratch"
: >src/lib.rs
cat >Cargo.toml <<'TOML'
cargo-features = ["profile-rustflags"]
[package]
name = "nothing"
edition = "2021"
[workspace]
# Without this, programs with panic = "abort" do not link.
[profile.release.package.panic_abort]
rustflags = ["-Cpanic=abort"]
TOML
case $target in
  wasm32*) crates=std,panic_abort flags=-Cpanic=abort ;;
  *) crates=std,panic_abort,panic_unwind,test flags= ;;
esac
RUSTFLAGS="-Cembed-bitcode=yes $flags" CARGO_TARGET_DIR=target cargo build -q --release --target "$target" -Zbuild-std=$crates

library=$toolchain/lib/rustlib/$target/lib
rm -rf "$library" target/"$target"/release/deps/libnothing-*
mkdir -p "$library"
cp target/"$target"/release/deps/*.{rlib,rmeta} "$library/"
if [[ $target == *-windows-gnu ]]; then
  # The linker wants these two start-up objects, which -Zbuild-std leaves out.
  for object in rsbegin rsend; do
    rustc --target "$target" --emit=obj -O -o "$library/$object.o" "$toolchain/lib/rustlib/src/rust/library/rtstartup/$object.rs"
  done
fi
touch "$library/../complete"
