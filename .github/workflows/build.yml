name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Lint, check types and test
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: |
          python run.py test -m slow
          python run.py test

  install:
    timeout-minutes: 30
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - run: python -m tools.smoke_installs

  build:
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux build runs only where the C library is at least as new as the builder's, so Debian 12 builds it.
          - os: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - run: python run.py build
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: ls dist/lanternfall-"${GITHUB_REF_NAME#v}"-*
      - name: Smoke-test the commands and the window
        if: runner.os == 'Linux'
        run: |
          apt-get update && apt-get install -y xvfb xdotool
          python -m tools.smoke --strict --archive dist/lanternfall-*
      - name: Smoke-test the commands
        if: runner.os != 'Linux'
        run: python -m tools.smoke --strict --no-window --archive dist/lanternfall-*
      - uses: actions/upload-artifact@v7
        with:
          name: lanternfall-${{ runner.os }}
          path: dist/lanternfall-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, install, build]
    timeout-minutes: 10
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Publish the archives and their checksums
        working-directory: archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum lanternfall-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes lanternfall-* SHA256SUMS
