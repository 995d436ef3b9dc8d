"""The page's Python has every module that it will ask for, in the versions that are tested here."""

import re
import sys

import brotli
import pytest
from tests import features

from burble.errors import OutputError
from burble_build.site.dependencies import LOCKS
from burble_build.site.imports import import_statements, importing, loaded_by
from burble_build.site.library import burble_files, find_library
from burble_build.site.zips import unzipped

PACKS = {
    "generator": ["stdlib", "burble"],
    "trainer": ["trainer-stdlib", "trainer-burble", "trainer-packages", "trainer-pypdf"],
}
# The page decodes brotli itself and keeps no history, and the last is for type checkers.
NOT_FOR_THE_PAGE = {"brotli", "filelock", "_typeshed"}
NO_FEATURE_OF_THE_PAGE = ("burble/evaluate.", "burble/training/texts.", "burble/worker/")


@pytest.fixture(scope="module")
def whole():
    return features.whole_libraries()


@pytest.fixture(scope="module")
def needed(whole):
    return {name: features.loaded(name, library) for name, library in whole.items()}


def shipped(name):
    paths = find_library(print)
    return [unzipped(brotli.decompress(paths[f"{s}.zip.br"].read_bytes())) for s in PACKS[name]]


@pytest.mark.parametrize("name", PACKS)
def test_every_feature_runs_on_what_is_shipped_as_on_the_whole_library(name, needed):
    library = shipped(name)
    assert needed[name].difference(*library) == set(), "Run `make modules`."
    assert features.loaded(name, library) == needed[name]


def test_the_features_that_are_run_reach_all_of_burble(needed):
    modules = {f"{path}c" for path in burble_files() if path.endswith(".py")}
    missed = modules.difference(*needed.values())
    missed = {path for path in missed if not path.startswith(NO_FEATURE_OF_THE_PAGE)}
    assert missed == set(), "Use these in tests/features, then run `make modules`."


def test_the_trainer_has_every_package_that_burble_imports():
    named = {re.split(r"[ .]", statement)[1] for statement in import_statements(burble_files())}
    packed = {re.split(r"[/.]", path)[0] for files in shipped("trainer") for path in files}
    missing = named - packed - sys.stdlib_module_names - NOT_FOR_THE_PAGE
    assert missing == set(), "Pin these in build/locks/browser.txt."


def test_a_late_import_of_ours_is_loaded_though_nothing_calls_it(whole):
    source = b"def never():\n from xml.dom import minidom\n import ours, absent\n np.fft.fft([])"
    paths = loaded_by(importing(import_statements({"ours.py": source})), whole["trainer"], {})
    assert {"xml/dom/minidom.pyc", "xml/dom/domreg.pyc", "numpy/fft/__init__.pyc"} <= paths
    assert "numpy/random/__init__.pyc" not in paths


def test_a_script_that_fails_in_pyodide_says_why(whole):
    with pytest.raises(OutputError, match="No module named 'absent'"):
        loaded_by("import absent", whole["generator"], {})


def test_the_browser_has_the_versions_that_the_command_has():
    def pins(name):
        return set(re.findall(r"^\S+==\S+", (LOCKS / name).read_text("utf-8"), re.MULTILINE))

    assert pins("browser.txt") - pins("run.txt") == set()
