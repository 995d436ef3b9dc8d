"""The reader's own voices: trained in the browser as on the command line, kept, and given back."""

import gzip
import json
import lzma
from pathlib import Path

import pytest
from tests.browser.engine import failure, open_bare_engine, wait_until, write
from tests.unit.sources.samples import tarred, zipped
from tests.unit.sources.test_documents import DOCUMENTS
from tests.unit.sources.test_exports import content as export

import burble
from burble_build.site import build_site
from burble_build.site.contents import TRAIN_LIMIT

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.json.br"
AS_FILE = "([name, bytes]) => new File([new Uint8Array(bytes)], name)"
EXPORT = """async name => {
  const file = await engine.exportVoice(name);
  return [file.name, [...new Uint8Array(await file.arrayBuffer())]];
}"""


def file_of(name, content):
    return f"({AS_FILE})({json.dumps([name, list(content)])})"


def test_every_kind_of_file_trains_as_it_does_here(page, host, prose, other_prose, tmp_path):
    files = {
        "story.txt": prose.encode("utf-16"),
        "old.txt": "The café’s crème brûlée was naïve. “Déjà vu,” said Zoë.\r\n".encode("cp1252"),
        "post.md": f"---\ntitle: Soup\n---\nSee *this* [pot](x).\n\n{other_prose}".encode(),
        "page.html": b"<html><body><p>Fish &amp; chips were sold on the quay.</p></body></html>",
        "draft.md": b"---\ndraft: true\n---\nIt is not ready.",
        "letter.docx": DOCUMENTS["word"],
        "saved.mhtml": DOCUMENTS["mhtml"],
        "blog.xml": export("wordpress").encode(),
        "outbox.json": export("mastodon").encode(),
        "notes.csv.gz": gzip.compress(b"id,note\n1,The nets were dry by noon."),
        "notes.txt.xz": lzma.compress(b"The oars were left in the rain."),
        "blog.tar": tarred({"hugo.toml": b"a = 1", "content/a.md": b"The sail was torn."}),
    }
    open_bare_engine(page, host)
    page.evaluate("engine.start()")
    assert not any("trainer" in name for name, _ in host.log)
    texts = ", ".join(file_of(*file) for file in files.items())
    result = page.evaluate(
        f"""window.seen = [];
        engine.train([{texts}], {{title: "My own", onProgress: p => seen.push(p.fraction)}})"""
    )
    assert "13 documents" in result["summary"]
    draft, settings = result["skipped"]
    assert draft.startswith("Skipped: draft.md is marked as a draft")
    assert "--" not in draft
    assert "blog.tar/hugo.toml" in settings
    assert not any("pypdf" in name for name, _ in host.log)
    fractions = page.evaluate("seen")
    assert fractions[-1] > 0.9
    assert fractions == sorted(fractions)

    name, data = page.evaluate(EXPORT, result["voice"]["name"])
    assert name == "my-own.json"
    exported = tmp_path / name
    exported.write_bytes(bytes(data))
    expected = trained_here(files)
    for seed in range(20):
        assert write(page, result["voice"]["name"], seed=seed) == expected.generate(seed=seed)
    assert burble.load(exported).generate(seed=1) == expected.generate(seed=1)
    build_site([exported], tmp_path / "site")
    assert "my-own" in next((tmp_path / "site/assets").glob("voice-*.json.br")).name


def test_the_reader_of_pdf_is_fetched_when_one_comes(page, host):
    open_bare_engine(page, host)
    archive = file_of("papers.zip", zipped({"a.pdf": DOCUMENTS["pdf"]}))
    assert "2 sentences kept" in page.evaluate(f"engine.train([{archive}])")["summary"]
    assert any("pypdf" in name for name, _ in host.log)


def trained_here(files):
    from burble.reading import Tally, read_texts
    from burble.training import Settings, train

    return burble.loads(train(read_texts(files.items(), Tally()), Settings()).json)


def test_a_voice_survives_a_reload_until_it_is_deleted(page, host, model_path, model):
    open_bare_engine(page, host)
    voice = page.evaluate(f"engine.importVoice({file_of('a.json.br', model_path.read_bytes())})")
    open_bare_engine(page, host)
    assert page.evaluate("engine.voices()")[-1] == voice
    assert write(page, voice["name"], seed=1) == model.generate(seed=1)
    assert page.evaluate(EXPORT, voice["name"]) == [
        "harbour.json.br",
        list(model_path.read_bytes()),
    ]
    page.evaluate("name => engine.deleteVoice(name)", voice["name"])
    assert failure(page, f"engine.generate({voice['name']!r})")["kind"] == "request"
    open_bare_engine(page, host)
    assert len(page.evaluate("engine.voices()")) == 2


def test_bad_files_are_refused_by_name(page, host, model_path):
    open_bare_engine(page, host)
    files = {
        "empty.json": (b"", "empty"),
        "half.json.br": (model_path.read_bytes()[:500], "cut off"),
        "other.json": (b'{"a": 1}', "not a Burble model"),
        "picture.png": (b"\x89PNG\r\n\x1a\n" + bytes(range(200)), "not a Burble model"),
    }
    for name, (content, cause) in files.items():
        error = failure(page, f"engine.importVoice({file_of(name, content)})")
        assert error["kind"] == "request"
        assert name in error["message"]
        assert cause in error["message"]
    assert page.evaluate("engine.status.state") == "ready"
    assert len(page.evaluate("engine.voices()")) == 2


@pytest.mark.parametrize(
    ("text", "cause"), [("''", "empty"), (f"'a'.repeat({TRAIN_LIMIT + 1})", "burble train")]
)
def test_too_little_or_too_much_text_is_refused(page, host, text, cause):
    open_bare_engine(page, host)
    error = failure(page, f"engine.train([{text}])")
    assert error["kind"] == "request"
    assert cause in error["message"]


def test_cancelling_ends_the_worker_and_the_trainer_then_works_offline(page, host, prose):
    open_bare_engine(page, host)
    page.evaluate("engine.start()")
    wait_until(page, "(await engine.offline()).ready")
    name = page.evaluate(
        """text => {
          const stop = new AbortController();
          const onProgress = ({fraction}) => fraction > 0.25 && stop.abort();
          return engine.train([text], {signal: stop.signal, onProgress}).catch(error => error.name);
        }""",
        prose,
    )
    assert name == "AbortError"
    assert len(page.evaluate("engine.voices()")) == 2
    host.stop()
    open_bare_engine(page, host)
    with page.expect_worker(lambda worker: True):
        assert page.evaluate("text => engine.train([text])", prose)["voice"]["own"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_rename_reaches_the_file_and_changes_nothing_else(page, host, model_path, version):
    path = VERSION_1 if version == 1 else model_path
    open_bare_engine(page, host)
    name = page.evaluate(f"engine.importVoice({file_of('a.json.br', path.read_bytes())})")["name"]
    assert "name" in failure(page, f"engine.renameVoice({name!r}, ' ')")["message"]
    page.evaluate("name => engine.renameVoice(name, ' Zoë’s\\n<b>log</b> ')", name)
    title = "Zoë’s <b>log</b>"
    assert page.evaluate("name => engine.info(name)", name)["title"] == title
    open_bare_engine(page, host)
    assert page.evaluate("engine.voices()")[-1]["title"] == title
    data = bytes(page.evaluate(EXPORT, name)[1])
    renamed = burble.loads(data)
    assert (renamed.info.title, json.loads(data)["version"]) == (title, version)
    assert renamed.generate(seed=1) == burble.load(path).generate(seed=1)


def test_a_model_without_a_title_takes_its_files_name(page, host, prose):
    open_bare_engine(page, host)
    file = file_of("log.json.br", burble.train(prose, order=2).tables.data)
    name = page.evaluate(f"engine.importVoice({file})")["name"]
    assert page.evaluate("name => engine.info(name)", name)["title"] == "log"


def test_sentences_that_two_files_share_count_once(page, host):
    open_bare_engine(page, host)
    result = page.evaluate(
        "engine.train(['The sail was torn.', 'The sail was torn. It rained hard.'])"
    )
    assert result["summary"] == "2 documents, 2 sentences kept, 1 dropped (1 duplicate)"


def test_another_tabs_python_drops_a_voice_that_has_changed(page, host, model_path):
    other = page.context.new_page()
    for tab in (page, other):
        open_bare_engine(tab, host)
    name = page.evaluate(f"engine.importVoice({file_of('a.json.br', model_path.read_bytes())})")[
        "name"
    ]
    other.evaluate("name => engine.renameVoice(name, 'Quay')", name)
    wait_until(page, f"(await engine.info({name!r})).title === 'Quay'")
    other.evaluate("name => engine.deleteVoice(name)", name)
    wait_until(page, f"await engine.info({name!r}).then(() => false, () => true)")
