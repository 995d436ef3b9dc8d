import errno
import os
import stat

import pytest

from burble.errors import OutputError
from burble.files import open_atomically, write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_missing_folders_are_made(tmp_path):
    write_atomically(tmp_path / "a" / "b.txt", b"new")
    assert (tmp_path / "a" / "b.txt").read_bytes() == b"new"


def write_and_fail(path, failure):
    with open_atomically(path) as stream:
        stream.write(b"half")
        raise failure


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "Full"), OutputError)],
)
def test_a_failure_leaves_the_earlier_file_and_nothing_else(tmp_path, failure, raised):
    path = tmp_path / "voice"
    path.write_bytes(b"old")
    with pytest.raises(raised):
        write_and_fail(path, failure)
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_is_refused_by_name(tmp_path):
    with pytest.raises(OutputError, match=tmp_path.name):
        write_atomically(tmp_path, b"new")


@posix
def test_a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own(tmp_path):
    plain, path = tmp_path / "plain", tmp_path / "voice"
    plain.touch()
    write_atomically(path, b"one")
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(0o600)
    write_atomically(path, b"two")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


@posix
def test_a_pipe_is_fed_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(tmp_path / "pipe", b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
