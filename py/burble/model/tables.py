"""The sections of a model file, from parsed JSON that nobody has vouched for."""

from dataclasses import dataclass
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
    ngrams: Ngrams
    phrases: PhraseTable | None  # None for text with no usable trees, and in version 1
    data: bytes  # the file, as it was read
    names: str = ""  # see `burble.model.names`


def read_sections(document: dict[str, Any], data: bytes, name: str) -> Tables:
    if document["version"] > 1 or "checksum" in document:
        is_whole = fields.number(document, "checksum") == checksum(document)
        fields.require(is_whole, "its checksum is wrong, so copy, download or train it again")
    info, words, ngrams = (
        fields.field(document, key, dict) for key in ("info", "vocabulary", "ngrams")
    )
    vocabulary = read_vocabulary(words, fields.field(info, "pretokenized", bool))
    levels = _read_levels(fields.field(ngrams, "levels", list), len(vocabulary))
    phrases = document.get("phrases")
    return Tables(
        info=_read_info(info, levels),
        vocabulary=vocabulary,
        ngrams=Ngrams(levels, fields.number(ngrams, "rest", least=1), name),
        phrases=None if phrases is None else PhraseTable(phrases, vocabulary, name),
        data=data,
        names=_read_names(words),
    )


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


def _read_info(section: dict[str, Any], levels: list[Level]) -> Info:
    item = section.get("item", SENTENCE)
    fields.require(item in ITEMS, '"item" is of no known kind')
    return Info(
        title=fields.text(section, "title", LONGEST_LABEL),
        credit=fields.text(section, "credit", LONGEST_LABEL),
        license=fields.text(section, "license", LONGEST_LABEL),
        order=len(levels),
        pretokenized=fields.field(section, "pretokenized", bool),
        sentences=fields.number(section, "sentences", least=1),
        tokens=fields.number(section, "tokens", least=1),
        ngrams=tuple(level.size for level in levels),
        default_blocks=fields.field(section, "default_blocks", bool),
        private="private" in section and fields.field(section, "private", bool),
        item=item,
        has_code="has_code" in section and fields.field(section, "has_code", bool),
    )
