name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid -p wanderlab | sed 's/.*[#@]//')"
      - name: Test
        run: cargo test --workspace --locked
      - name: Build
        run: |
          packaging/windows.sh
          packaging/web.sh
          packaging/python.sh
          cd dist && zip -qr9 "wanderlab-${GITHUB_REF_NAME#v}-web.zip" web
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/*.exe dist/*.zip dist/*.whl dist/*.tar.gz --clobber
