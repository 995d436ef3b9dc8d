"""Burble as a stranger gets it: installed elsewhere, then used without Node, pip or a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import brotli
import pytest
from tests.browser.engine import open_engine, write

from burble_build.site.zips import unzipped

ROOT = Path(__file__).parents[2]

NO_NETWORK = """
import sys
def refuse(event, arguments):
    if event == "socket.connect" and not isinstance(arguments[1], str):
        raise RuntimeError("Burble tried to use the network.")
sys.addaudithook(refuse)
"""


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def interpreter(version):
    for python in filter(
        None, [sys.executable, *map(shutil.which, [f"python{version}", "python3"])]
    ):
        answer = subprocess.run([python, "--version"], capture_output=True, text=True).stdout
        if answer.startswith(f"Python {version}."):
            return python
    return pytest.skip(f"Python {version} is not on the PATH")


@pytest.mark.parametrize(
    ("source", "version"), [("wheel", "3.11"), ("wheel", "3.14"), ("git", "3.11")]
)
def test_install_and_use(source, version, request, page, prose, tmp_path):
    subprocess.run([interpreter(version), "-m", "venv", tmp_path / "venv"], check=True)
    scripts = next(tmp_path.glob("venv/*/pip3*")).parent
    what = request.getfixturevalue("wheel") if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip = [scripts / "python", "-m", "pip", "--quiet"]
    subprocess.run([*pip, "install", what], check=True)
    subprocess.run([*pip, "uninstall", "--yes", "pip"], check=True)

    (tmp_path / "sitecustomize.py").write_text(NO_NETWORK)
    (tmp_path / "book.txt").write_text(prose, encoding="utf-8")
    bare = {"PATH": scripts, "PYTHONPATH": tmp_path, "BURBLE_CACHE": tmp_path / "cache"}
    env = os.environ | {name: str(path) for name, path in bare.items()}
    options = {"cwd": tmp_path, "env": env, "encoding": "utf-8"}

    def burble(*arguments):
        done = subprocess.run([scripts / "burble", *arguments], capture_output=True, **options)
        assert done.returncode == 0, done.stderr
        return done

    burble("train", "book.txt", "-o", "book.json.br")
    sentence = burble("generate", "book.json.br", "--seed", "7").stdout.strip()
    burble("site", "book.json.br", "-o", "site")
    packs = [brotli.decompress(path.read_bytes()) for path in tmp_path.glob("site/assets/*.zip.br")]
    suffixes = {Path(name).suffix for pack in packs for name in unzipped(pack)}
    assert suffixes & {".py", ".pyc"} == {".pyc"}

    command = [scripts / "burble", "serve", "site", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            open_engine(page, server.stdout.readline().strip())
            assert write(page, "book", seed=7) == sentence
            own = page.evaluate("text => engine.train([text])", prose)["voice"]
            assert write(page, own["name"], seed=7) == sentence
        finally:
            server.terminate()
