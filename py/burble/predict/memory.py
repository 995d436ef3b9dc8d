"""What the writer has typed already. People repeat their own names, terms and phrases.

This is a cache language model: counts from the earlier sentences, mixed into the model's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from burble.model.vocabulary import UNKNOWN, Vocabulary
from burble.predict.spellings import Spellings
from burble.text import is_word, split_sentences, tokenize

SPAN = 8000  # characters remembered
_OPENING = 4  # tokens: enough for opening marks, the first word and the one that settles its case
_RECENT = 100  # tokens: a word is likeliest to come again soon

# For each source and length of context: the most that its counts can weigh, and the count at which
# they weigh half of that.
_TRUST = (
    ("typed", 2, 0.25, 1),
    ("typed", 1, 0.15, 1),
    ("typed", 0, 0.09, 100),
    ("recent", 0, 0.08, 50),
)


class Cache(NamedTuple):
    source: str
    context: tuple[str, ...]
    counts: Counter[str]  # of the spellings that followed it
    share: float


class Memory:
    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        """Each sentence opens with "", which stands for its start."""
        self._tokens = [token for sentence in sentences for token in sentence]
        self._spelt = list(map(str.casefold, self._tokens))
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, spelling in enumerate(self._spelt):
            self._places[spelling].append(place)
        spelt = list(filter(None, self._spelt))
        self._unigrams = {"typed": Counter(spelt), "recent": Counter(spelt[-_RECENT:])}
        self.spellings = Spellings(self._unigrams["typed"])

    def caches(self, history: Sequence[str]) -> Iterator[Cache]:
        """Longest context first. Each claims a part of what those before it have left."""
        left = 1.0
        for source, length, most, half in _TRUST:
            if length <= len(history):
                context = tuple(history[len(history) - length :])
                counts = self._followers(context) if context else self._unigrams[source]
                if total := counts.total():
                    share = left * most * total / (total + half)
                    yield Cache(source, context, counts, share)
                    left -= share

    def forms(self, spelling: str) -> list[str]:
        """How it was written, each time."""
        return [self._tokens[place] for place in self._places.get(spelling, ())]

    def _followers(self, context: Sequence[str]) -> Counter[str]:
        spelt, places = self._spelt, self._places.get(context[-1], [])
        if len(context) == 2:
            places = [place for place in places if place and spelt[place - 1] == context[0]]
        return Counter(filter(None, (spelt[at + 1] for at in places if at + 1 < len(spelt))))


_tokenize = lru_cache(maxsize=256)(tokenize)  # a sentence is met again after each later one


def recall(vocabulary: Vocabulary, pretokenized: bool, text: str) -> Memory:
    """The memory of `text`, which is at most `SPAN` long and may then begin inside a word."""
    lines = (text.partition(" ")[2] if len(text) == SPAN else text).split("\n")
    if pretokenized:
        sentences = [line.split() for line in lines]
    else:
        sentences = [_tokenize(sentence) for line in lines for sentence in split_sentences(line)]
    return Memory([_as_trained(vocabulary, tokens) for tokens in sentences])


def _as_trained(vocabulary: Vocabulary, tokens: Sequence[str]) -> list[str]:
    """A sentence's start, "", and its tokens, without a capital that merely opens it."""
    words, ids = ["", *tokens], vocabulary.encode(tokens[:_OPENING])
    first = next((index for index in range(len(ids)) if is_word(tokens[index])), None)
    if first is not None and ids[first] != UNKNOWN:
        words[first + 1] = vocabulary.words[ids[first]]
    return words
