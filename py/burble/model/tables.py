"""The sections of a model file, from parsed JSON that nobody has vouched for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from burble.model import columns, fields
from burble.model.checksum import checksum
from burble.model.levels import Level
from burble.model.names import BITS_A_CELL
from burble.model.ngrams import Ngrams
from burble.model.phrases import PhraseTable
from burble.model.vocabulary import Vocabulary, read_vocabulary

FORMAT = "burble"
VERSION = 2
ORDERS = range(2, 6)
ITEMS = SENTENCE, POST, NAME, CODE = "sentence", "post", "name", "code"
LONGEST_LABEL = 2_000  # characters of a title, a credit or a licence


@dataclass(frozen=True)
class Info:
    title: str
    credit: str
    license: str
    order: int
    pretokenized: bool
    sentences: int  # in the corpus
    tokens: int  # in the corpus: words and punctuation marks
    ngrams: tuple[int, ...]  # in the file: unigrams, bigrams and so on
    default_blocks: bool
    private: bool  # it was made from a chat
    item: str  # what most of the corpus's lines are: one of `ITEMS`
    has_code: bool


@dataclass(frozen=True, eq=False, repr=False)
class Tables:
    info: Info
    vocabulary: Vocabulary
    read_ngrams: Callable[[], Ngrams]
    phrases: PhraseTable | None  # None for text with no usable trees, and in version 1
    data: bytes  # the file, as it was read
    names: str = ""  # see `burble.model.names`

    @cached_property
    def ngrams(self) -> Ngrams:
        return self.read_ngrams()


def read_sections(
    document: dict[str, Any], data: bytes, name: str, later: Callable[[], dict[str, Any]] | None
) -> Tables:
    """A site sends the n-grams `later`, in a document of their own, as `fluent` needs none."""
    _check_sum(document)
    info, words = (fields.field(document, key, dict) for key in ("info", "vocabulary"))
    vocabulary = read_vocabulary(words, fields.field(info, "pretokenized", bool))

    def read_ngrams(holder: dict[str, Any]) -> Ngrams:
        section = fields.field(holder, "ngrams", dict)
        levels = _read_levels(fields.field(section, "levels", list), len(vocabulary))
        return Ngrams(levels, fields.number(section, "rest", least=1), name)

    ngrams = None if later and "ngrams" not in document else read_ngrams(document)
    phrases = document.get("phrases")
    return Tables(
        info=_read_info(info, ngrams.sizes if ngrams else fields.numbers(info, "ngrams")),
        vocabulary=vocabulary,
        read_ngrams=lambda: ngrams or read_ngrams(_check_sum(later() if later else {})),
        phrases=None if phrases is None else PhraseTable(phrases, vocabulary, name),
        data=data,
        names=_read_names(words),
    )


def _check_sum(document: dict[str, Any]) -> dict[str, Any]:
    if document["version"] > 1 or "checksum" in document:
        is_whole = fields.number(document, "checksum") == checksum(document)
        fields.require(is_whole, "its checksum is wrong, so copy, download or train it again")
    return document


def _read_levels(sections: list[Any], unigrams: int) -> list[Level]:
    fields.require(len(sections) in ORDERS, f"its order is not {ORDERS[0]} to {ORDERS[-1]}")
    levels: list[Level] = []
    for section in sections:
        levels.append(Level(section, levels[-1] if levels else None, unigrams))
    fields.require(not levels[-1].branch_count, "its longest n-grams claim to have successors")
    return levels


def _read_names(section: dict[str, Any]) -> str:
    if "names" not in section:
        return ""
    size = len(fields.field(section, "names", str))
    return columns.read_column(section, "names", size, 1 << BITS_A_CELL)


def _read_info(section: dict[str, Any], sizes: list[int]) -> Info:
    item = section.get("item", SENTENCE)
    fields.require(item in ITEMS, '"item" is of no known kind')
    return Info(
        title=fields.text(section, "title", LONGEST_LABEL),
        credit=fields.text(section, "credit", LONGEST_LABEL),
        license=fields.text(section, "license", LONGEST_LABEL),
        order=len(sizes),
        pretokenized=fields.field(section, "pretokenized", bool),
        sentences=fields.number(section, "sentences", least=1),
        tokens=fields.number(section, "tokens", least=1),
        ngrams=tuple(sizes),
        default_blocks=fields.field(section, "default_blocks", bool),
        private="private" in section and fields.field(section, "private", bool),
        item=item,
        has_code="has_code" in section and fields.field(section, "has_code", bool),
    )
