"""Learn the phrase tables of the fluent style from a sample of the corpus.

sample → trees → constituents → cuts → selection → the section `phrases`
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from burble.model import kinds
from burble.model.phrases import GAP
from burble.model.vocabulary import UNKNOWN
from burble.parsing import load_weights
from burble.parsing.classes import word_classes
from burble.text import is_word
from burble.text.lexicon import common_words
from burble.training.arrays import Ints
from burble.training.phrases import posts
from burble.training.phrases.cutting import cut_up
from burble.training.phrases.encoding import Entry, encode, entry_of
from burble.training.phrases.finding import find_constituents
from burble.training.phrases.frequencies import Frequencies
from burble.training.phrases.persons import personal_families
from burble.training.phrases.preparing import without_code
from burble.training.phrases.selection import most_useful
from burble.training.phrases.trees import parse_sample
from burble.training.phrases.vividness import vividness_of_words

SHARE, MOST_BYTES = 0.62, 1_100_000  # of the budget
BYTES_A_TOKEN = 0.9  # of the sample, once the most useful phrases are chosen
ENGLISH = 0.45  # of the words of English text are among the commonest, at least
FEWEST_SENTENCES = 15
SECTIONS, SECTION_TOKENS = 90, 3000


def room_for_phrases(budget: int | None) -> int:
    return MOST_BYTES if budget is None else min(int(budget * SHARE), MOST_BYTES)


def sample_size(budget: int | None) -> int:
    """How many tokens are worth parsing."""
    return int(room_for_phrases(budget) / BYTES_A_TOKEN)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Trees are millions of lists and no cycle, which it would search again and again in vain."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def learn_phrases(
    sample: Ints, vocabulary: Sequence[str], room: int, are_posts: bool = False
) -> dict[str, Any] | None:
    """The section, of about `room` compressed bytes at most, or None for want of usable trees."""
    sample = without_code(sample, vocabulary)
    if not len(sample) or not _is_english(sample, vocabulary):
        return None
    frequencies, parsed, weights = Frequencies(), [], load_weights()
    is_titled = are_posts and posts.is_title_case(sample, vocabulary)
    written = vocabulary
    vocabulary = posts.plain_spellings(vocabulary, is_titled) if are_posts else vocabulary
    classes = word_classes(vocabulary, weights)
    for tree in parse_sample(sample, vocabulary, classes, weights, are_posts):
        found = find_constituents(tree)
        found = (
            posts.in_post(tree, found, is_titled, written, len(sample) < posts.PLENTY)
            if are_posts
            else found
        )
        frequencies.add(tree, found)
        parsed.append((tree, found))

    section_tokens = max(len(sample) // SECTIONS + 1, SECTION_TOKENS)
    vividness = vividness_of_words(vocabulary, classes, weights)
    entries: dict[tuple[object, ...], Entry] = {}
    for tree, found in parsed:
        for cut in cut_up(
            tree, [each for each in found if frequencies.is_usual(tree, each)], frequencies
        ):
            entry = entry_of(tree, cut, tree.place // section_tokens, vividness)
            # A gap is marked with the id of the unknown word, which no phrase may hold.
            if entry.words.count(GAP) == len(cut.gaps) and entry.head != UNKNOWN:
                entries.setdefault((entry.slot, entry.governor, entry.head, entry.words), entry)
    kept = most_useful(list(entries.values()), room)
    if (
        sum(entry.slot[0].startswith((*kinds.SENTENCES, kinds.POST)) for entry in kept)
        < FEWEST_SENTENCES
    ):
        return None
    seen_tags = {
        word: tag for tree, _ in parsed for word, tag in zip(tree.ids, tree.tags, strict=True)
    }
    return encode(kept, classes, seen_tags, personal_families(sample, vocabulary, classes))


def _is_english(sample: Ints, vocabulary: Sequence[str]) -> bool:
    tokens, common = sample[sample >= UNKNOWN], common_words()
    is_common = np.array([word.lower() in common for word in vocabulary])[tokens]
    return bool(is_common.sum() >= ENGLISH * np.array(list(map(is_word, vocabulary)))[tokens].sum())
