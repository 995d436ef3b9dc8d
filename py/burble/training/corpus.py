"""The one pass over the text: batches become blocks of numbers in the store, and word counts.

A worker numbers a batch's words as it meets them. Only its list of distinct words travels back, to
be merged into the corpus's. Each token keeps its role, from which case folding is learnt.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, count

import numpy as np

from burble.errors import SourceError
from burble.executors import ordered_map
from burble.model.vocabulary import END, MARKERS, START
from burble.text import SENTENCE_BREAK, split_chunk
from burble.text.tokens import space_chunks
from burble.training.arrays import Ints, spill_view
from burble.training.casing import ROLES, find_roles
from burble.training.interning import intern_pieces
from burble.training.machine import Machine, Store

# No token holds a space, so none can be taken for a marker.
_MARKERS = [f" {marker}" for marker in MARKERS]
_BATCH_CHARACTERS = 6_000_000
_PART_CHARACTERS = 1_500_000  # interned at a time, which spares both memory and the cache
_BYTES_A_TYPE = 120  # to grow the table of words, and then to choose among them
_BYTES_A_TOKEN = 100  # of a block that is being read, numbered or dealt


@dataclass(frozen=True)
class Block:
    """Whole sentences in the store, each `START … END`, as `local word id * ROLES + role`."""

    name: str
    length: int
    sentences: int

    def codes(self, store: Store) -> Ints:
        return np.frombuffer(store.get(self.name), np.int32)

    def types(self, store: Store) -> Ints:
        """The corpus's id for each local word id."""
        return np.frombuffer(store.get(f"{self.name}.types"), np.int32)


@dataclass(frozen=True)
class Corpus:
    blocks: list[Block]
    spellings: str  # a line for each type: the three markers, then every distinct token as written
    counts: Ints  # types × roles

    @property
    def sentences(self) -> int:
        return sum(block.sentences for block in self.blocks)

    @property
    def length(self) -> int:
        return sum(block.length for block in self.blocks)

    @property
    def tokens(self) -> int:
        return self.length - 2 * self.sentences


def read_corpus(
    batches: Iterable[str], pretokenized: bool, machine: Machine, store: Store
) -> Corpus:
    ids = _numbering(_MARKERS)
    counts = np.zeros((0, ROLES), np.int64)
    blocks = []
    task = partial(_number_batch, store, pretokenized)
    numbered = ordered_map(
        machine.executor, task, enumerate(_regroup(batches, _BATCH_CHARACTERS)), 2 * machine.workers
    )
    for block, words, block_counts in numbered:
        types = _look_up(ids, words.split("\n"))
        tasks = [block.length * _BYTES_A_TOKEN] * machine.workers
        machine.reserve("the words of this text", len(ids) * _BYTES_A_TYPE, tasks)
        if len(ids) > len(counts):
            counts.resize((len(ids) * 9 // 8, ROLES), refcheck=False)
        counts[types] += block_counts
        store.put(f"{block.name}.types", spill_view(types))
        blocks.append(block)
    corpus = Corpus(blocks, "\n".join(ids), counts[: len(ids)])
    if not corpus.sentences:
        raise SourceError("There is no sentence to learn from.")
    return corpus


def _regroup(batches: Iterable[str], length: int) -> Iterator[str]:
    """The same lines in batches of about `length` characters, each ending with a line break."""
    waiting: list[str] = []
    size = 0
    for batch in batches:
        start = 0
        while start < len(batch):
            stop = batch.find("\n", start + max(length - size, 0)) + 1 or len(batch)
            waiting.append(batch[start:stop].removesuffix("\n"))
            size, start = size + stop - start, stop
            if size >= length:
                yield "\n".join([*waiting, ""])
                waiting, size = [], 0
    if waiting:
        yield "\n".join([*waiting, ""])


def _number_batch(
    store: Store, pretokenized: bool, task: tuple[int, str]
) -> tuple[Block, str, Ints]:
    """Store a batch, and return its words, a line each, with their counts (words × roles)."""
    number, batch = task
    words, tokens = _tokenize(batch, pretokenized)
    codes = tokens * np.int32(ROLES)
    if not pretokenized:
        codes += find_roles(tokens, words)
    block = Block(f"block-{number}", len(tokens), int(np.count_nonzero(tokens == END)))
    store.put(block.name, spill_view(codes))
    counts = np.bincount(codes, minlength=len(words) * ROLES).astype(np.int32)
    return block, "\n".join(words), counts.reshape(-1, ROLES)


def _tokenize(batch: str, pretokenized: bool) -> tuple[list[str], Ints]:
    """A batch's distinct words, and its sentences as indexes into them."""
    piece_ids = _numbering(["\n" if pretokenized else SENTENCE_BREAK])

    def number_pieces(part: str) -> Ints:
        spaced = part.replace("\n", " \n ") if pretokenized else space_chunks(part)
        pieces, indexes = intern_pieces(spaced)
        return _look_up(piece_ids, pieces)[indexes]

    stream = np.concatenate(list(map(number_pieces, _regroup([batch], _PART_CHARACTERS))))
    splits = list(map(str.split if pretokenized else _split_piece, piece_ids))
    splits[0] = (_MARKERS[END], _MARKERS[START])

    word_ids = _numbering(_MARKERS)
    parts = _look_up(word_ids, list(chain.from_iterable(splits)))
    sizes = np.fromiter(map(len, splits), np.int32, len(splits))
    tokens = np.roll(parts[_spans(np.cumsum(sizes, dtype=np.int32)[stream], sizes[stream])], 1)
    blank = np.flatnonzero((tokens[:-1] == START) & (tokens[1:] == END))
    return list(word_ids), np.delete(tokens, np.concatenate([blank, blank + 1]))


def _split_piece(piece: str) -> Sequence[str]:
    """Any blank but a space is still in its piece."""
    if piece.isprintable():
        return split_chunk(piece)
    return [token for chunk in piece.split() for token in split_chunk(chunk)]


def _spans(stops: Ints, sizes: Ints) -> Ints:
    """The ranges that have these `stops` and `sizes`, end to end."""
    indexes: Ints = np.repeat(stops - np.cumsum(sizes, dtype=np.int32), sizes)
    indexes += np.arange(len(indexes), dtype=np.int32)
    return indexes


def _numbering(first: list[str]) -> defaultdict[str, int]:
    """A mapping that gives each new key the next number."""
    return defaultdict(count(len(first)).__next__, zip(first, count()))


def _look_up(ids: defaultdict[str, int], keys: list[str]) -> Ints:
    return np.fromiter(map(ids.__getitem__, keys), np.int32, len(keys))
