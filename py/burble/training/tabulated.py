"""Learn a model from a table of n-gram counts, which stands in for the counting of a text.

rows → lexicon → closure → boundaries → estimate → pruning → encoding → budget
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from burble.errors import OptionError, SourceError
from burble.model.tables import ORDERS
from burble.model.vocabulary import END, MARKERS, MOST_WORDS, START
from burble.text import is_word
from burble.training import boundaries
from burble.training.arpa import write_arpa
from burble.training.arrays import Ints
from burble.training.casing import ROLES
from burble.training.closure import Listed, close, spell
from burble.training.counting import Counts
from burble.training.estimate import steady
from burble.training.fitting import Scales
from burble.training.lexicon import Lexicon, choose_lexicon, notes_on_blocks
from burble.training.machine import Machine
from burble.training.rows import Rows, read_rows
from burble.training.sections import opening_sections
from burble.training.settings import Progress, Settings, Trained
from burble.training.shrinking import shrink
from burble.training.trie import Trie

_FEWEST_ROWS = 50_000  # that are held, however small the budget
_BYTES_A_ROW, _BYTES_A_WORD = 2, 20  # of the budget; a row brings its prefixes and suffixes
_LARGEST_COUNT = 1 << 28  # in `EXACT_UNIT`s, still a number that a model file may hold


def train_rows(
    batches: Iterable[str], settings: Settings, machine: Machine, progress: Progress
) -> Trained:
    """A model file from `batches` of lines such as "of the TAB 120"."""
    budget = settings.budget
    rows = read_rows(batches, budget and max(budget // _BYTES_A_ROW, _FEWEST_ROWS), machine)
    most = MOST_WORDS if budget is None else min(max(budget // _BYTES_A_WORD, 2), MOST_WORDS)
    while True:
        progress("Counting", 0)
        lexicon = choose_lexicon(rows.corpus, settings, most)
        words_only = lexicon.word_mask()
        if not words_only.any() or "." not in lexicon.words:
            raise SourceError("There is no word to learn: all are blocked or unprintable.")
        trie, divisor = _scaled(_trie(rows, lexicon, settings.order))
        counts = Counts(trie, steady(_count_counts(trie)), complete=True)
        progress("Pruning and compressing", 0)
        sections = _sections(settings, lexicon, trie[0].counts)
        draft = shrink(counts, words_only, sections, settings, Scales(machine.compress))
        progress("Pruning and compressing", 1)
        if budget is None or draft.packed.size <= budget:
            break
        most = (len(lexicon.words) - len(MARKERS)) * 2 // 3
        if most < 2:
            raise OptionError(
                f"A --budget of {budget:,} bytes is too small: "
                f"this model needs {draft.packed.size:,}."
            )
    if settings.arpa is not None:
        progress("Writing ARPA", 0)
        write_arpa(settings.arpa, draft.trie, counts.counts_of_counts, lexicon.words)
    notes = _notes(rows, settings, lexicon, divisor)
    return Trained(draft.packed.json, draft.packed.compressed, notes, tuple(map(len, draft.trie)))


def _trie(rows: Rows, lexicon: Lexicon, order: int) -> Trie:
    """The table in the lexicon's ids, with whichever sentence boundaries it lacks."""
    words, size = lexicon.words, len(lexicon.words)
    table = [Listed(lexicon.ids[np.divmod(codes, ROLES)], counts) for codes, counts in rows.table]
    trie = close(table, size)
    order = min(order, max(len(trie), ORDERS[0]))
    linked = [part.ngrams for part in table if part.ngrams.shape[1] > 1]
    is_terminal = boundaries.terminals(words)

    def joined(more: Iterable[Listed]) -> Trie:
        return close([*spell(trie), *more], size)

    if not any(is_terminal[ngrams[:, 1:]].any() for ngrams in linked):
        trie = joined(boundaries.periods(trie, words, order))
    if not any((ngrams[:, -1] == END).any() for ngrams in linked):
        trie = joined(boundaries.ends(trie, words, order))
    if not any((ngrams[:, 0] == START).any() for ngrams in linked):
        trie = joined(boundaries.starts(trie, words, order))
    # In a table that leaves nothing unaccounted for, sentences must still start and end somewhere.
    period = words.index(".")
    first = next(index for index in range(len(MARKERS), size) if is_word(words[index]))
    bounds = ((START, first), trie[0].counts[START]), ((period, END), trie[0].counts[END])
    missing = [
        Listed(np.array([pair], np.int32), np.ones(1, np.int64)) for pair, n in bounds if not n
    ]
    return (joined(missing) if missing else trie)[:order]


def _scaled(trie: Trie) -> tuple[Trie, int]:
    """The trie with its counts divided by a power of ten, if they are too large, and that power."""
    divisor = 1
    while trie[0].counts.max() > _LARGEST_COUNT * divisor:
        divisor *= 10
    if divisor == 1:
        return trie, divisor
    # Rounding up keeps every n-gram, but may leave its prefix short until the trie is closed.
    divided = [replace(grams, counts=-(-grams.counts // divisor)) for grams in trie]
    return close(spell(divided), len(trie[0])), divisor


def _count_counts(trie: Trie) -> Ints:
    capped = (np.minimum(grams.counts, 5).astype(np.intp) for grams in trie)
    return np.stack([np.bincount(counts, minlength=6) for counts in capped])


def _sections(settings: Settings, lexicon: Lexicon, word_counts: Ints) -> dict[str, Any]:
    sentences, tokens = int(word_counts[START]), int(word_counts[END + 1 :].sum())
    return opening_sections(
        settings, lexicon, pretokenized=False, sentences=sentences, tokens=tokens, private=False
    )


def _notes(rows: Rows, settings: Settings, lexicon: Lexicon, divisor: int) -> list[str]:
    notes = ["A table has no sentences to learn phrases from, so it is written from n-grams alone."]
    if len(rows.table) == 1 and rows.table[0].ngrams.shape[1] == 1:
        notes.append("This table counts single words: add its 2-grams to learn their order.")
    if divisor > 1:
        notes.append(f"The counts were divided by {divisor:,}, to fit a model file.")
    if rows.floor:
        notes.append(f"The budget has no room for most n-grams counted under {rows.floor:,} times.")
    if not lexicon.complete:
        words = len(lexicon.words) - len(MARKERS)
        notes.append(f"The model has room for the commonest {words:,} words.")
    return notes + notes_on_blocks(rows.corpus, settings, "table")
