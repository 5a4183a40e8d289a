name: Test and release

on:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container:
      image: python:3.11-bookworm
      # The tests of a full and a read-only disk mount a small file system of their own.
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" spades_desktop/__init__.py
      - run: bash .ci/run

  test-elsewhere:
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install uv && uv run pytest --numprocesses=auto --dist=worksteal

  test-lowest-versions:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container:
      image: python:3.11-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/tools && pip install uv && bash build/lowest_versions.sh --numprocesses=auto

  build:
    if: github.ref_type == 'tag'
    needs: [test, test-elsewhere, test-lowest-versions]
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's Python sets the oldest glibc that the executable runs on.
          - { runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { runner: ubuntu-24.04-arm, container: "python:3.11-bookworm" }
          - { runner: windows-2025, container: "" }
          - { runner: macos-15, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: bash .ci/tools && echo "PYTEST_ADDOPTS=--no-skips" >> "$GITHUB_ENV"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build, smoke-test and write the checksum
        run: pip install uv && uv run build/release.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/spades-[0-9]*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Attach the downloads to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" spades-* --clobber
