#!/bin/sh
# Makes .venv, with Burble installed from this checkout. PYTHON=... chooses the interpreter.
set -eu
cd "$(dirname "$0")/.."

if ! command -v npm >/dev/null 2>&1; then
    echo "Building Burble from source needs npm: install Node.js 20 or newer." >&2
    exit 1
fi
if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
    python=${PYTHON:-python3}
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Burble needs Python 3.11 or newer: name one with PYTHON=...")'
    "$python" -m venv .venv
fi
.venv/bin/python -m pip install --quiet --require-hashes -r build/locks/run.txt
echo "Installing Burble. The first time, this fetches, compiles and compresses Pyodide, which takes a minute."
.venv/bin/python -m pip install --quiet --no-deps --no-build-isolation -e .
