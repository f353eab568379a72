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
          # The container has glibc 2.28, as manylinux_2_28 does, so what it builds runs on older systems too.
          - { os: ubuntu-24.04, container: "almalinux:8", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "almalinux:8", target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - name: Give the container a C compiler, Python and rustup
        if: matrix.container
        run: |
          dnf install --assumeyes gcc gcc-c++ make git-core gzip tar python3.12 python3.12-pip
          python3.12 -m venv /opt/python
          curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none
          printf '%s\n' /opt/python/bin "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: grep --quiet --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: python scripts/notices.py --target "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - run: .ci/smoke "$PWD/installed/bin/ritor"
      - name: Pack the binary with its licences and examples
        run: |
          name=ritor-${GITHUB_REF_NAME//\//-}-$TARGET
          mkdir "$name" dist
          cp -r installed/bin/* README.md LICENSE LICENSE-THIRD-PARTY.txt CREDITS.md docs examples "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - name: Build the wheel, and run its command
        run: |
          python -m pip install "maturin>=1.16,<2"
          maturin build --release --target "$TARGET" --out dist
          python -m zipfile --list dist/*.whl | grep LICENSE-THIRD-PARTY.txt
          python -m pip install dist/*.whl
          .ci/smoke "$(command -v ritor)"
      - name: Pack the crate, which is the same for every platform
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: |
          cargo package --locked --no-verify --allow-dirty
          cp target/package/ritor-*.crate dist
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum ritor-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ritor-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
