name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last is the default. scripts/check-newest-python finds the first on the PATH.
          python-version: |
            3.15
            3.11
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          CHROMIUM: google-chrome

  # This Python is not Homebrew's, so Sumptide has to find Homebrew's Pango by itself.
  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make test
      - run: scripts/check-install

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        # Windows PowerShell 5.1, which every Windows has. It stops only at a step's last command, so each has one.
        shell: powershell
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint requirements.lock ".[dev]"
      - name: Use it without Pango
        run: python scripts/try_install.py --no-pdf
      - name: Install Pango in the runner's own MSYS2
        run: C:\msys64\usr\bin\bash.exe -lc "pacman -Sy --noconfirm --needed mingw-w64-ucrt-x86_64-pango"
      - name: Use it with Pango
        run: python scripts/try_install.py
      - run: python -m pytest -n auto -rs
        env:
          CHROMIUM: C:\Program Files\Google\Chrome\Application\chrome.exe

  conda:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        # A login shell, in which the environment is active.
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v5
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          activate-environment: sumptide
          python-version: "3.13"
      - run: conda install -y -c conda-forge pango pip git
      - run: python -m pip install .
      - run: python scripts/try_install.py
