# Tests every push on the three platforms. A tag like v1.2.3 also gets a draft release, with the program
# and a wheel for each. Nothing goes to a package registry.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 55
    env:
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update stable --no-self-update
      - run: cargo test --locked --no-fail-fast
      - name: Test the Python package
        if: ${{ !cancelled() }}
        run: |
          python -m pip install . pytest numpy pandas polars
          python -m pytest -q python/tests

  draft:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Open a draft release, with its section of the changelog and the playing page
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -Fx "version = \"$version\"" Cargo.toml
          awk -v version="$version" '/^## / { is_own = $2 == version; next } is_own' CHANGELOG.md >notes.md
          test -s notes.md
          gh release create "$GITHUB_REF_NAME" results/play.html --draft --verify-tag --notes-file notes.md

  build:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 55
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          rustup update stable --no-self-update
          python -m pip install maturin
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: .ci/linux-downloads
      - name: Build for Windows, with no need of Microsoft's C runtime
        if: runner.os == 'Windows'
        run: |
          maturin build --release --locked --out dist
          RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked
          7z a dist/warodds-windows-x86_64.zip ./target/release/warodds.exe
      - name: Build for both of Apple's processors
        if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          maturin build --release --locked --out dist --target universal2-apple-darwin
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output warodds target/{aarch64,x86_64}-apple-darwin/release/warodds
          tar -czf dist/warodds-macos.tar.gz warodds
      - name: Try the wheel, and add both to the draft
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          python -m pip install dist/*.whl
          python -m warodds coin enumerate
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
