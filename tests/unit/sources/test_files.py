import bz2
import gzip
import io
import lzma
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import py7zr
import pytest
from tests.unit.sources.samples import dump_of, rows, sentences, tarred, zipped

from burble.errors import OptionError, SourceError
from burble.executors import SerialExecutor
from burble.reading import Tally
from burble_build.sources import ReadOptions, read_sources

TEXT = "The tide came in. The boats went out.\n"
SENTENCES = ["The tide came in.", "The boats went out."]
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


def seven_zipped(files, **options):
    data = io.BytesIO()
    with py7zr.SevenZipFile(data, "w", **options) as archive:
        for name, content in files.items():
            archive.writestr(content, name)
    return data.getvalue()


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
def test_compression_is_told_by_content(read, save, compress):
    assert read(save("a.txt", compress(TEXT.encode()))) == SENTENCES


@pytest.mark.parametrize("pack", [zipped, tarred, seven_zipped])
@pytest.mark.parametrize("piped", [False, True])
def test_an_archive_is_read_like_a_folder(read, save, tally, monkeypatch, pack, piped):
    data = pack({"a.png": PNG, "b/c.txt.gz": gzip.compress(TEXT.encode()), ".git/d": b"No, sir."})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert read("-" if piped else save("archive", data)) == SENTENCES
    assert sorted(skip.name.rpartition("/")[2] for skip in tally.skipped) == [".git", "a.png"]


def test_a_stack_exchange_archive(read, save):
    tables = {
        "Comments.xml": rows("comments", {"Text": "I agree with you."}),
        "PostHistory.xml": rows("posthistory", {"Text": "This was a draft."}),
        "Posts.xml": rows("posts", {"Body": "<p>It is a post.</p>"}),
        "Tags.xml": rows("tags", {"TagName": "boats"}),
    }
    assert read(save("site.7z", seven_zipped(tables))) == ["I agree with you.", "It is a post."]


def test_a_folder_is_read_in_order_and_what_is_not_writing_is_counted(read, save, tally, tmp_path):
    save("b/post.md", "---\ntitle: A title.\n---\nIt came *second*.")
    save("a.html", "<p>It came first.</p>")
    for name in (".git/notes.txt", "node_modules/a.md", ".env", "style.css", "LICENSE"):
        save(name, "It is not writing.")
    save("site/.burble-site.json", "{}")
    save("site/index.html", "<p>It is a page that Burble built.</p>")
    save("picture", PNG)
    save("package.json", '{"description": "It is a theme for blogs."}')
    save("empty.txt", "")
    assert read(tmp_path) == ["It came first.", "It came second."]
    assert (tally.documents, len(tally.skipped)) == (2, 9)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \n", "is empty"),
        (gzip.compress(b""), "is empty"),
        (PNG, "is a binary file"),
        (b'{"format":"burble","title":"It is a voice."}', "is a model"),
        (b"\x1f\x8b" + PNG, "is damaged"),
        (zipped({"a.txt": TEXT})[:-30], "is damaged or cut off"),
        (seven_zipped({"a.txt": TEXT})[:-30], "is a damaged or cut-off 7z"),
        (seven_zipped({"a.txt": TEXT}, password="a"), "needs a password"),
        (zipped({"a": TEXT}).replace(b"\x14\0", b"\xf0\0"), "is damaged, or packed in an unusual"),
        (zipped({"a.png": PNG}), "holds no text file"),
        (b"<?xml version='1.0'?><svg></svg>", "is XML of a kind that Burble does not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_an_error_that_names_it(read, save, content, cause):
    with pytest.raises(SourceError, match=f"bad {cause}"):
        read(save("good", TEXT), save("bad", content))


def test_a_missing_file_is_found_before_anything_is_read(read, save, tally):
    with pytest.raises(SourceError, match=r"absent\.txt does not exist"):
        read(save("good", TEXT), "absent.txt")
    assert tally.documents == 0


def test_no_text_and_no_sentence(read, save, tmp_path):
    with pytest.raises(SourceError, match="holds no text file"):
        read(tmp_path)
    with pytest.raises(SourceError, match=r"No sentence to learn from in .*a\.txt"):
        read(save("a.txt", "12 34\n"))


@pytest.mark.parametrize(
    "pack",
    [
        bz2.compress,
        lambda data: gzip.compress(gzip.compress(data)),
        lambda data: zipped({"a.txt": data}),
        lambda data: seven_zipped({"a.txt": data}),
    ],
)
def test_a_bomb_is_refused_even_in_a_folder(read, save, monkeypatch, pack):
    monkeypatch.setattr("burble.reading.stream.GRACE", 10_000)
    with pytest.raises(SourceError, match="archive bomb"):
        read(save("bomb", pack(b"ha " * 300_000)).parent)


def test_no_work_is_spent_on_a_bomb(read, save, tally):
    with pytest.raises(SourceError, match="archive bomb"):
        read(save("bomb", gzip.compress(TEXT.encode() * 100_000) * 1000))
    assert tally.kept == 0


def test_endless_layers_are_refused(read, save):
    data = TEXT.encode()
    for _ in range(5):
        data = zipped({"a.zip": data})
    with pytest.raises(SourceError, match="layers deep"):
        read(save("a.zip", data))


@pytest.mark.usefixtures("small_blocks")
def test_an_endless_line_is_refused(read, save, monkeypatch):
    monkeypatch.setattr("burble.reading.stream.MAX_UNIT", 4096)
    with pytest.raises(SourceError, match="has a line or an entry of over"):
        read(save("a.txt", "a" * 10_000))


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\n", "\r", " "])
def test_a_long_text_is_one_document_and_loses_nothing_at_the_cuts(read, save, tally, gap):
    path = save("a.txt", gap.join(sentences(100)))
    assert read(path, save("b.txt", TEXT), max_documents=1) == sentences(100)
    assert tally.documents == 1


def test_pretokenized_lines_pass_untouched(read, save):
    lines = ["<doc> a , b", " = x@example.org = ", "<doc> a , b"]
    assert read(save("a.csv", "\r\n".join([*lines, " ", ""])), pretokenized=True) == lines


def test_format_overrides_detection(read, save):
    assert read(save("a.txt", "See <b>the</b> boats."), format="html") == ["See the boats."]
    with pytest.raises(OptionError, match="Unknown format 'rtf'"):
        ReadOptions(format="rtf")


@pytest.mark.usefixtures("small_blocks")
def test_worker_processes_give_the_same_and_progress_ends_at_the_total(read, save, tally):
    paths = [save("a.xml", dump_of(50)), save("b.txt", "\n\n".join(sentences(80)))]
    parallel, reports = Tally(), []
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        names = [str(path) for path in paths]
        batches = read_sources(
            names, ReadOptions(), parallel, executor, lambda *r: reports.append(r)
        )
        assert "".join(batches).splitlines() == read(*paths) == sentences(80)
    assert parallel == tally
    assert reports[-1] == (sum(path.stat().st_size for path in paths),) * 2


def test_reading_looks_only_a_little_ahead(monkeypatch):
    pipe = io.BytesIO(b"a b c\n" * 5_000_000)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(pipe))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    next(read_sources(["-"], ReadOptions(pretokenized=True), Tally(), SerialExecutor()))
    assert pipe.tell() < 10_000_000
