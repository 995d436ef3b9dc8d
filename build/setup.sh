#!/bin/sh
# Makes .venv: on Python 3.14 if the machine, uv or conda can supply it, else on python3.
set -eu
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    if python3.14 -c '' 2>/dev/null; then
        echo python3.14 && return
    fi
    if has uv && { uv python find 3.14 || { uv python install --no-bin 3.14 >&2 && uv python find 3.14; }; }; then
        return
    fi
    for conda in micromamba mamba conda; do
        if has $conda && $conda create -qy -p "$PWD/.cache/python" --override-channels -c conda-forge python=3.14 >&2; then
            echo .cache/python/bin/python && return
        fi
    done
    echo python3
}

if ! has npm; then
    echo "Building Burble from source needs npm: install Node.js 20 or newer." >&2
    exit 1
fi
if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
    python=${PYTHON:-$(find_python)}
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Burble needs Python 3.11 or newer.")'
    "$python" -m venv .venv
fi
.venv/bin/python -m pip install --quiet --require-hashes -r build/locks/run.txt
echo "Installing Burble. The first time, this fetches and compresses Pyodide, which takes a minute."
.venv/bin/python -m pip install --quiet --no-deps --no-build-isolation -e .
