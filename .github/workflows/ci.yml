name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The oldest that the project supports. A newer Clippy would bring new warnings unasked.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - run: cargo test --locked

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # A binary runs on the C library that it was built with, or a newer one.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: windows-2022, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      NAME: freecell-bot-${{ github.ref_name }}-${{ matrix.name }}
      PROGRAM: target/release/freecell-bot${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN"
      - run: cargo build --release --locked
      - name: The tag must be the program's version
        run: '"$PROGRAM" --version | grep -F " ${GITHUB_REF_NAME#v} "'
      - name: Pack it with its licences
        run: |
          mkdir "$NAME"
          cp "$PROGRAM" README.md CHANGELOG.md config.example.toml LICENSE-* "$NAME"
          cp fonts/LICENSE.txt "$NAME/LICENSE-FONT"
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  publish:
    needs: [checks, test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
