"""`site -o` replaces its own files, spares everyone else's, and survives being stopped."""

import json

import pytest

from burble.errors import OutputError
from burble.files import write_atomically
from burble_build.site import publish
from burble_build.site.parts import digest
from burble_build.site.publish import LEDGER, publish_file, publish_folder
from burble_build.site.signposts import SIGNPOST

FIRST = {"app/1/main.js": b"one", "assets/kept": b"kept", "index.html": b"app/1/main.js"}
SECOND = {"app/2/main.js": b"two", "assets/kept": b"kept", "index.html": b"app/2/main.js"}
THIRD = {"app/3/main.js": b"three", "index.html": b"app/3/main.js"}


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_site_replaces_the_old_and_spares_the_users_files(tmp_path):
    publish_folder(FIRST, tmp_path)
    theirs = {"CNAME": b"example.org", "assets/photo.jpg": b"photo"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    publish_folder(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | theirs
    assert not (tmp_path / "app/1").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_page_that_someone_wrote_or_edited_stops_it_before_any_change(tmp_path, built_before):
    if built_before:
        publish_folder(FIRST, tmp_path)
    (tmp_path / "index.html").write_bytes(b"my home page")
    before = contents(tmp_path)
    with pytest.raises(OutputError, match=r"index\.html was not written by Burble"):
        publish_folder(SECOND, tmp_path)
    assert contents(tmp_path) == before


def test_an_edited_file_of_the_old_site_is_not_deleted(tmp_path):
    publish_folder(FIRST, tmp_path)
    (tmp_path / "app/1/main.js").write_bytes(b"edited")
    publish_folder(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | {"app/1/main.js": b"edited"}


@pytest.mark.parametrize(
    ("name", "advice"), [("_headers", "Access-Control-Allow-Origin"), ("404.html", "missing files")]
)
def test_the_users_own_optional_file_is_left_with_a_note(tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"mine")
    for _ in range(2):
        [note] = publish_folder(FIRST | {name: b"ours"}, tmp_path)
    assert advice in note
    assert contents(tmp_path) == FIRST | {name: b"mine"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    outside, site = tmp_path / "precious", tmp_path / "site"
    outside.write_bytes(b"precious")
    site.mkdir()
    (site / LEDGER).write_text(json.dumps({"../precious": [digest(b"precious")]}))
    publish_folder(FIRST, site)
    (site / "index.html").unlink()
    (site / "index.html").symlink_to(outside)
    with pytest.raises(OutputError):
        publish_folder(SECOND, site)
    assert outside.read_bytes() == b"precious"


@pytest.mark.parametrize("writes", range(4))
def test_a_stop_after_any_write_leaves_a_whole_site_and_the_next_run_works(
    tmp_path, monkeypatch, writes
):
    publish_folder(FIRST, tmp_path)
    allowed = iter(range(writes))

    def write_until_stopped(path, data):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_atomically(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(publish, "write_atomically", write_until_stopped)
        with pytest.raises(KeyboardInterrupt):
            publish_folder(SECOND, tmp_path)
    left = contents(tmp_path)
    assert FIRST.items() <= left.items() or SECOND.items() <= left.items()
    (tmp_path / "assets/.burble-0123.part").write_bytes(b"half a file")
    publish_folder(THIRD, tmp_path)
    assert contents(tmp_path) == THIRD


def test_a_killed_runs_draft_of_a_page_goes_but_another_commands_stays(tmp_path):
    publish_folder(FIRST, tmp_path)
    (tmp_path / ".burble-01.part").write_bytes(SECOND["index.html"])
    (tmp_path / ".burble-02.part").write_bytes(b"a model being written")
    publish_folder(SECOND, tmp_path)
    assert [path.name for path in tmp_path.glob("*.part")] == [".burble-02.part"]


def test_a_single_file_replaces_only_an_unedited_one_of_its_own(tmp_path):
    path = tmp_path / "class.html"
    publish_file(b"first", path)
    publish_file(b"second", path)
    edited = path.read_bytes().replace(b"second", b"edited")
    for theirs in (edited, b"my lesson"):
        path.write_bytes(theirs)
        with pytest.raises(OutputError, match=r"class\.html"):
            publish_file(b"third", path)
        assert path.read_bytes() == theirs


def test_a_folder_changes_between_a_single_file_and_a_whole_site(tmp_path):
    publish_file(b"single", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    publish_folder(FIRST, tmp_path)
    assert contents(tmp_path) == FIRST
    publish_file(b"single", tmp_path)
    assert list(contents(tmp_path)) == ["index.html"]


def test_the_late_script_of_release_one_becomes_a_signpost_and_stays_one(tmp_path):
    late, renew = "app/1/session-AB12.js", {"renew.js": b"renew"}
    publish_folder(FIRST | {late: b"session"}, tmp_path)
    for site in (SECOND, THIRD):
        publish_folder(site | renew, tmp_path)
        assert contents(tmp_path) == site | renew | {late: SIGNPOST}
    publish_file(b"single", tmp_path)
    assert list(contents(tmp_path)) == ["index.html"]
