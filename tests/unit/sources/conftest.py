import pytest

from burble.executors import SerialExecutor
from burble.reading import Tally
from burble_build.sources import ReadOptions, read_sources


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("BURBLE_CACHE", str(folder))
    return folder


@pytest.fixture
def tally():
    return Tally()


@pytest.fixture
def read(tally):
    """The sentences of some sources."""

    def read(*sources, **options):
        names = [str(source) for source in sources]
        batches = read_sources(names, ReadOptions(**options), tally, SerialExecutor())
        return "".join(batches).splitlines()

    return read


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def small_blocks(monkeypatch):
    """Makes a file of a few lines go through all that a huge one does."""
    monkeypatch.setattr("burble.reading.stream.BLOCK_SIZE", 256)
