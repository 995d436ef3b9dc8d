"""The stages of training, in order, and the choice of how many words the budget has room for."""

from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from burble.errors import OptionError
from burble.model.tables import FORMAT, VERSION
from burble.model.vocabulary import MARKERS, MOST_WORDS, UNKNOWN
from burble.text import is_word
from burble.training.arpa import write_arpa
from burble.training.arrays import Ints
from burble.training.corpus import Corpus, read_corpus
from burble.training.counting import count
from burble.training.encoding import column
from burble.training.estimate import steady
from burble.training.fitting import Scales
from burble.training.guides import learn_guides
from burble.training.lexicon import Lexicon, choose_lexicon
from burble.training.machine import Machine, Store
from burble.training.settings import Progress, Settings, Trained
from burble.training.shards import deal
from burble.training.shrinking import Draft, shrink

_CANDIDATES_A_BYTE = 1.6  # over twice as many n-grams as will fit
_GUIDES_BYTES_A_TOKEN, _GUIDES_BYTES_A_WORD = 120, 6000  # as measured, at separate stages
_FEW_TOKENS = 2_000


@dataclass(frozen=True)
class _Attempt:
    lexicon: Lexicon
    draft: Draft
    census: Ints
    every_ngram_counted: bool


def run(
    batches: Iterable[str], settings: Settings, machine: Machine, progress: Progress
) -> Trained:
    store = machine.new_store()
    corpus = read_corpus(batches, settings.pretokenized, machine, store)
    result = _Training(corpus, settings, machine, store, progress).fill_budget()
    packed, trie = result.draft.packed, result.draft.trie
    if settings.arpa is not None:
        progress("Writing ARPA", 0)
        write_arpa(settings.arpa, trie, result.census, result.lexicon.words)
    return Trained(
        packed.json, packed.compressed, _notes(corpus, result.lexicon), tuple(map(len, trie))
    )


@dataclass(frozen=True)
class _Training:
    corpus: Corpus
    settings: Settings
    machine: Machine
    store: Store
    progress: Progress

    def fill_budget(self) -> _Attempt:
        """One attempt does for real text. Another follows if words overflow or room is left."""
        budget = self.settings.budget
        if budget is None:
            return self._attempt(MOST_WORDS, None)
        words = _room_for_words(self.corpus.tokens, budget)
        candidates = int(budget * _CANDIDATES_A_BYTE)
        too_many_words = MOST_WORDS + 1
        while True:
            attempt = self._attempt(min(words, MOST_WORDS), candidates)
            size, words = attempt.draft.packed.size, len(attempt.lexicon.words) - len(MARKERS)
            if size > budget:
                if words == 1:
                    raise OptionError(
                        f"A --budget of {budget:,} bytes is too small: this model needs {size:,}."
                    )
                too_many_words, words = words, words * 2 // 3 or 1
            elif not attempt.draft.whole:
                return attempt
            elif not attempt.every_ngram_counted:
                candidates *= 2
            elif not attempt.lexicon.complete and words + 1 < too_many_words:
                more = max(words * budget // size, words * 5 // 4) + 1
                words = min(more, (words + too_many_words) // 2)
            else:
                return attempt

    def _attempt(self, words: int, candidates: int | None) -> _Attempt:
        settings, machine, store, progress = self.settings, self.machine, self.store, self.progress
        progress("Sorting", 0)
        lexicon = choose_lexicon(self.corpus, settings, words)
        dealt = deal(self.corpus, lexicon, settings.order, machine, store, progress)
        guides = None if settings.pretokenized else self._start_guides(dealt.sample, lexicon)
        counts = count(dealt, lexicon.counts, candidates, machine, store, progress)
        if not settings.pretokenized:
            counts = replace(counts, census=steady(counts.census))
        sections = self._sections(lexicon, guides)
        progress("Pruning and compressing", 0)
        words_only = np.array([is_word(word) for word in lexicon.words])
        words_only[: len(MARKERS)] = False
        draft = shrink(counts, words_only, sections, settings, Scales(machine.compress))
        progress("Pruning and compressing", 1)
        return _Attempt(lexicon, draft, counts.census, counts.complete)

    def _start_guides(self, sample: Ints, lexicon: Lexicon) -> Future[dict[str, Any]]:
        """Learn the guides beside the counting or, under a cap, before it."""
        self.progress("Learning grammar", 0)
        task = max(len(sample) * _GUIDES_BYTES_A_TOKEN, len(lexicon.words) * _GUIDES_BYTES_A_WORD)
        self.machine.reserve("grammar", 0, [task])
        guides = self.machine.executor.submit(
            learn_guides,
            sample.astype(np.int32, copy=False),
            lexicon.words,
            self.settings.budget,
            self.corpus.tokens,
        )
        if self.machine.memory is not None:
            guides.result()
        return guides

    def _sections(self, lexicon: Lexicon, guides: Future[dict[str, Any]] | None) -> dict[str, Any]:
        settings = self.settings
        return {
            "format": FORMAT,
            "version": VERSION,
            "info": {
                "title": settings.title,
                "credit": settings.credit,
                "license": settings.license,
                "pretokenized": settings.pretokenized,
                "sentences": self.corpus.sentences,
                "tokens": self.corpus.tokens,
                "default_blocks": settings.default_blocks,
            },
            "vocabulary": {
                "words": " ".join(lexicon.words[len(MARKERS) :]),
                "folding": column(lexicon.folding),
            },
            **({"guides": guides.result()} if guides else {}),
        }


def _room_for_words(tokens: int, budget: int) -> int:
    """A word takes about three bytes. It earns them less easily the more text competes for them."""
    if 2 * tokens <= budget:  # such a text fits nearly whole
        return MOST_WORDS
    return max(budget // min(20 + 2 * tokens // budget, 40), 1)


def _notes(corpus: Corpus, lexicon: Lexicon) -> list[str]:
    notes = []
    if corpus.tokens < _FEW_TOKENS:
        notes.append(
            f"So little text ({corpus.tokens:,} words and marks) can only be repeated: "
            "new sentences take some thousands of words."
        )
    if not lexicon.complete:
        notes.append(
            f"The model has room for the commonest {len(lexicon.words) - len(MARKERS):,} words; "
            f"{lexicon.counts[UNKNOWN] / corpus.tokens:.1%} of the text counts as unknown."
        )
    return notes
