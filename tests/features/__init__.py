"""Every feature of the page's Python, run in Pyodide to see what it loads."""

import bz2
import gzip
import lzma
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import burble
from burble_build.site.dependencies import Dependencies
from burble_build.site.imports import loaded_by
from burble_build.site.library import burble_files, for_generator
from burble_build.site.zips import zipped as stored
from burble_build.sounds import TABLE
from tests.toy import toy_sentences
from tests.unit.sources.samples import tarred, zipped
from tests.unit.sources.test_blogs import BLOGS, POST
from tests.unit.sources.test_chats import CAPTIONS, CHATS
from tests.unit.sources.test_documents import DOCUMENTS
from tests.unit.sources.test_exports import EXPORTS, content

HERE = Path(__file__).parent
PROSE = (HERE.parent / "prose/harbour.txt").read_text("utf-8")


def whole_libraries():
    """The generator's and the trainer's, with nothing left out."""
    dependencies = Dependencies(print)
    code = dependencies.compiler().compiled(burble_files())
    return {
        "generator": [dependencies.generator_stdlib(), for_generator(code)],
        "trainer": [dependencies.trainer_stdlib(), code, dependencies.packages()],
    }


def loaded(name, library):
    """The paths that the generator or the trainer loads from `library`."""
    script = "".join((HERE / f"{stem}.py").read_text("utf-8") for stem in (name, "crash"))
    return loaded_by(script, library, inputs()[name])


@cache
def inputs():
    model = burble.train([PROSE, " ".join(toy_sentences(1000))])
    sounds = Path(burble.__file__).parents[1] / TABLE
    return {
        "generator": {"voice.json": plain(model), "sounds.txt": sounds.read_bytes()},
        "trainer": {"texts.zip": stored(texts()), "prose.txt": PROSE.encode()},
    }


def plain(model):
    with TemporaryDirectory() as scratch:
        model.save(path := Path(scratch, "voice.json"))
        return path.read_bytes()


def texts():
    """A file of each kind that the readers' own tests have."""
    story = PROSE.encode()
    samples = {
        **DOCUMENTS,
        **CHATS,
        **CAPTIONS,
        **{kind: content(kind) for kind in EXPORTS},
        **{kind: zipped({**files, "content/a.md": POST}) for kind, (files, _) in BLOGS.items()},
        **{codec: PROSE.encode(codec, "replace") for codec in ("utf-16", "cp1252", "cp932")},
        **{pack.__name__: pack.compress(story) for pack in (bz2, gzip, lzma)},
        "tar": tarred({"a.txt": story}),
        "picture": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        "counts": "ngram,count\nthe cat sat,40\nthe dog sat,30\nthe cat ran,20\n",
    }
    return {name: s.encode() if isinstance(s, str) else s for name, s in samples.items()}
