"""The stages of training, in order, and the choice of how many words the budget has room for."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any

from burble.errors import OptionError
from burble.model.tables import CODE, NAME, POST, SENTENCE
from burble.model.vocabulary import MARKERS, MOST_WORDS, UNKNOWN
from burble.text.verbatim import MARKS
from burble.training import verbatim
from burble.training.arpa import write_arpa
from burble.training.arrays import Ints
from burble.training.corpus import Corpus, read_corpus
from burble.training.counting import count
from burble.training.estimate import steady
from burble.training.fitting import Scales
from burble.training.items import item_of
from burble.training.lexicon import Lexicon, choose_lexicon, notes_on_blocks
from burble.training.machine import Machine, Store
from burble.training.phrases import learn_phrases, room_for_phrases, sample_size
from burble.training.sampling import take_sample
from burble.training.sections import opening_sections
from burble.training.settings import Progress, Settings, Trained
from burble.training.shards import deal
from burble.training.shrinking import Draft, shrink

_CANDIDATES_A_BYTE = 1.6  # over twice as many n-grams as will fit
_PARSER_BYTES, _PHRASE_BYTES_A_TOKEN = 50_000_000, 700  # as measured
_FEW_TOKENS = 2_000

Section = dict[str, Any]


@dataclass(frozen=True)
class _Attempt:
    lexicon: Lexicon
    draft: Draft
    counts_of_counts: Ints
    every_ngram_counted: bool
    has_phrases: bool


def run(
    batches: Iterable[str],
    settings: Settings,
    machine: Machine,
    progress: Progress,
    is_private: Callable[[], bool],
) -> Trained:
    store = machine.new_store()
    names: set[str] = set()
    if settings.unit == "letter":
        batches = verbatim.spelt_out(batches, settings, names)
    elif not settings.pretokenized:
        batches = verbatim.with_code(batches)
    corpus = read_corpus(batches, settings.pretokenized, machine, store)
    item = NAME if names else SENTENCE if settings.pretokenized else item_of(corpus, store)
    result = _Training(
        corpus, settings, machine, store, progress, is_private(), item, names
    ).fill_budget()
    packed, trie = result.draft.packed, result.draft.trie
    if settings.arpa is not None:
        progress("Writing ARPA", 0)
        write_arpa(settings.arpa, trie, result.counts_of_counts, result.lexicon.words)
    return Trained(
        packed.json,
        packed.compressed,
        _notes(corpus, settings, result, item),
        tuple(map(len, trie)),
    )


@dataclass(frozen=True)
class _Training:
    corpus: Corpus
    settings: Settings
    machine: Machine
    store: Store
    progress: Progress
    is_private: bool
    item: str
    names: set[str]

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
        lexicon = choose_lexicon(self.corpus, settings, words, keeps_case=self.item == POST)
        phrases = None if settings.pretokenized else self._start_phrases(lexicon)
        progress("Sorting", 0)
        dealt = deal(self.corpus, lexicon, settings.order, machine, store, progress)
        least = self._least_counts(phrases)
        counts = count(dealt, lexicon.counts, candidates, least, machine, store, progress)
        if not settings.pretokenized:
            counts = replace(counts, counts_of_counts=steady(counts.counts_of_counts))
        sections = self._sections(lexicon, phrases.result() if phrases else None)
        progress("Pruning and compressing", 0)
        words_only = lexicon.word_mask()
        draft = shrink(counts, words_only, sections, settings, Scales(machine.compress))
        progress("Pruning and compressing", 1)
        return _Attempt(
            lexicon, draft, counts.counts_of_counts, counts.complete, "phrases" in sections
        )

    def _start_phrases(self, lexicon: Lexicon) -> Future[Section | None]:
        """Learn the phrases beside the counting or, under a cap, before it."""
        self.progress("Learning phrases", 0)
        budget = self.settings.budget
        sample = take_sample(self.corpus, lexicon, sample_size(budget), self.store)
        self.machine.reserve("phrases", 0, [_PARSER_BYTES + len(sample) * _PHRASE_BYTES_A_TOKEN])
        phrases = self.machine.executor.submit(
            learn_phrases, sample, lexicon.words, room_for_phrases(budget), self.item == POST
        )
        if self.machine.memory is not None:
            phrases.result()
        return phrases

    def _least_counts(self, phrases: Future[Section | None] | None) -> list[int]:
        """For each order from 2 up. A long n-gram that was seen once would give the text away.

        Beside phrase tables a trigram is long enough for that, and the writer has no need of it.
        """
        settings, orders = self.settings, range(2, self.settings.order + 1)
        if phrases is None or settings.budget is None:
            return [1 for _ in orders]
        # A large corpus has no room for such trigrams anyway, and need not wait for its phrases.
        is_large = self.corpus.tokens > 2 * settings.budget
        if is_large or phrases.result():
            return [1 if order < 3 else 2 for order in orders]
        # A few lines can only be repeated, whatever is left out.
        return [1 if order < 4 or self.corpus.tokens < _FEW_TOKENS else 2 for order in orders]

    def _sections(self, lexicon: Lexicon, phrases: Section | None) -> Section:
        sections = opening_sections(
            self.settings,
            lexicon,
            pretokenized=self.settings.pretokenized,
            sentences=self.corpus.sentences,
            tokens=self.corpus.tokens,
            private=self.is_private,
            item=self.item,
            has_code=self.item != NAME and any(w.startswith(MARKS) for w in lexicon.words),
        )
        if self.names:
            sections["vocabulary"]["names"] = verbatim.known_names(self.names, self.settings.budget)
        return sections | ({"phrases": phrases} if phrases else {})


def _room_for_words(tokens: int, budget: int) -> int:
    """A word takes about three bytes. It earns them less easily the more text competes for them."""
    if 2 * tokens <= budget:  # such a text fits nearly whole
        return MOST_WORDS
    return max(budget // min(20 + 2 * tokens // budget, 40), 1)


def _notes(corpus: Corpus, settings: Settings, result: _Attempt, item: str) -> list[str]:
    notes, lexicon = [], result.lexicon
    is_prose = item not in (NAME, CODE)
    if is_prose and corpus.tokens < _FEW_TOKENS:
        notes.append(
            f"So little text ({corpus.tokens:,} words and marks) can only be repeated: "
            "new sentences take some thousands of words."
        )
    elif is_prose and not result.has_phrases and not settings.pretokenized:
        notes.append(
            "Too few English sentences were found to learn phrases from, "
            "so the fluent style will write from n-grams alone."
        )
    if not lexicon.complete:
        notes.append(
            f"The model has room for the commonest {len(lexicon.words) - len(MARKERS):,} words; "
            f"{lexicon.counts[UNKNOWN] / corpus.tokens:.1%} of the text counts as unknown."
        )
    return notes + notes_on_blocks(corpus, settings, "text")
