name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    env:
      PYTHON: python${{ matrix.python }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # The runner has Firefox and its driver.
      - run: sudo apt-get update -qq && sudo apt-get install -qqy webkit2gtk-driver xvfb
      - run: bash .ci/run

  # Without make, which Windows lacks. The unit tests build the site, and run Pyodide under Node.
  elsewhere:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    defaults:
      run:
        shell: bash # which stops at the first command that fails, as PowerShell does not
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: |
          python -m pip install --require-hashes -r build/locks/run.txt -r build/locks/dev.txt
          python -m pip install --no-deps --no-build-isolation -e .
          python -m playwright install chromium
      - run: python -m pytest tests/unit tests/install/test_install.py
