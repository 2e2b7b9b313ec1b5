# Starts Swapfish as a teacher would, and runs the Python tests, on Windows and macOS.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: systems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  launcher:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, architecture: x64, start: Swapfish.bat, prints: true }
          - { os: windows-latest, architecture: x86, start: Swapfish.bat, prints: false }
          - { os: windows-11-arm, architecture: arm64, start: Swapfish.bat, prints: false }
          - { os: macos-latest, architecture: arm64, start: scripts/start, prints: true }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          architecture: ${{ matrix.architecture }}
      - run: python scripts/try_launcher.py ${{ matrix.start }} ${{ matrix.prints && '--prints' || '' }}

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # The tests read their own files as UTF-8. The launcher's job runs with the system's encoding.
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      # The browsers' tests need Linux.
      - run: python -m pytest --numprocesses auto --ignore tests/browser --ignore tests/site
