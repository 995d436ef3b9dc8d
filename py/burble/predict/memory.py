"""What the writer has typed already. People repeat their own names, terms and phrases.

This is a cache language model: counts from the earlier sentences, mixed into the model's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from burble.model.vocabulary import UNKNOWN, Vocabulary
from burble.predict.ranking import Spellings, Table
from burble.text import is_word, split_sentences, tokenize

SPAN = 8000  # characters remembered
_OPENING = 4  # tokens: enough for opening marks, the first word and the one that settles its case

# For contexts of 2, 1 and 0 words: the most that their counts can weigh, and the count at which
# they weigh half of that.
_TRUST = ((2, 0.2, 1), (1, 0.15, 1), (0, 0.08, 100))


class Memory:
    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        """Each sentence opens with "", which stands for its start."""
        self._tokens = [token for sentence in sentences for token in sentence]
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, token in enumerate(self._tokens[:-1]):
            self._places[token].append(place)
        counts = Counter(filter(None, self._tokens))
        self._all = _counted(counts)
        self.spellings = Spellings(counts)

    def tables(self, history: Sequence[str]) -> Iterator[tuple[float, Table, int]]:
        """Longest context first: the part of what is left that it claims, its counts, their sum."""
        for length, most, half in _TRUST:
            if length <= len(history):
                table, total = self._followers(history[-length:]) if length else self._all
                if total:
                    yield most * total / (total + half), table, total

    def _followers(self, context: Sequence[str]) -> tuple[Table, int]:
        tokens, places = self._tokens, self._places.get(context[-1], [])
        if len(context) == 2:
            places = [place for place in places if place and tokens[place - 1] == context[0]]
        counts = Counter(tokens[place + 1] for place in places if tokens[place + 1])
        return _counted(counts)


def _counted(counts: Counter[str]) -> tuple[Table, int]:
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    return Table(ranked, counts.__getitem__), counts.total()


_tokenize = lru_cache(maxsize=256)(tokenize)  # a sentence is met again after each later one


def recall(vocabulary: Vocabulary, pretokenized: bool, text: str) -> Memory:
    """The memory of `text`, which is at most `SPAN` long and may then begin inside a word."""
    lines = (text.partition(" ")[2] if len(text) == SPAN else text).split("\n")
    if pretokenized:
        sentences = [line.split() for line in lines]
    else:
        sentences = [_tokenize(sentence) for line in lines for sentence in split_sentences(line)]
    return Memory(
        [
            as_trained(vocabulary, tokens, vocabulary.encode(tokens[:_OPENING]))
            for tokens in sentences
        ]
    )


def as_trained(vocabulary: Vocabulary, tokens: Sequence[str], ids: Sequence[int]) -> list[str]:
    """A sentence's start, "", and its tokens, without a capital that merely opens it."""
    words = ["", *tokens]
    first = next((index for index in range(len(ids)) if is_word(tokens[index])), None)
    if first is not None and ids[first] != UNKNOWN:
        words[first + 1] = vocabulary.words[ids[first]]
    return words
