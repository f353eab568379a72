name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older image links against an older C library, so the binary runs on more systems.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: cargo +1.95 install --locked --path . --target "$TARGET" --root installed
      - run: .ci/smoke "$PWD/installed/bin/ritor"
      - name: Pack the binary with its licences and examples
        run: |
          name=ritor-${GITHUB_REF_NAME//\//-}-$TARGET
          mkdir "$name" dist
          cp -r installed/bin/* README.md LICENSE CREDITS.md docs examples "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the wheel, and run its command
        run: |
          python -m pip install "maturin>=1.16,<2"
          RUSTUP_TOOLCHAIN=1.95 maturin build --release --target "$TARGET" --out dist
          python -m pip install dist/*.whl
          .ci/smoke "$(command -v ritor)"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ritor-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ritor-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
