"""Tell, without the text, whether phrases would join into a quotation of it.

No phrase has a long run of words. But one may share the words at its edges with the phrase that
stood in its place, and then it lengthens the runs on each side. The estimates err long.
"""

from typing import NamedTuple

from burble.generate.fluent import joining
from burble.generate.fluent.phrase import Phrase
from burble.model import kinds
from burble.model.phrases import Hole, Word

COPIED_RUN = 8  # words in a row from one sentence of the corpus
NEAR_COPY = 60  # per cent of a sentence's pairs of words, from one sentence of the corpus
POST_SLACK = 4  # words that a post may lack, of those that would make it no near copy

_SMALL, _NAMES = ("DT", "IN", "TO", "MD", "PRP$", "CS", "CC"), ("NNP", "NNPS")
# fmt: off
_COMMON_OPENINGS = {
    "the", "a", "an", "our", "his", "I", "we", "he", "it", "they",
    "be", "been", "is", "was", "are", "were", "has", "have", "had", "will", "would", "can",
}
# fmt: on


class Overlap(NamedTuple):
    """Words that may be the same on both sides of a seam."""

    first: int = 0  # of the phrase, as the hole had them
    last: int = 0
    inside: int = 0  # pairs of them, away from its edges
    before: int = 0  # around the hole, as the phrase had them
    after: int = 0
    is_whole: bool = False  # it may be the very phrase that stood there

    def pairs(self) -> int:
        """That the phrase adds to those of the one around it."""
        return self.first + self.last * (not self.is_whole) + self.inside + self.is_whole


_NONE = Overlap()
# Nothing stood there, as in a frame, which has no role; or another word did.
_NEVER_THE_SAME = ("", "root", joining.PREDICATE, kinds.WORD)


def overlap(phrase: Phrase, hole: Hole) -> Overlap:
    tokens, own = phrase.tokens, phrase.place
    if hole.role in _NEVER_THE_SAME:
        return _NONE
    first, last, inside = int(not tokens[0] or tokens[0] in _COMMON_OPENINGS), 0, 0
    if hole.head and hole.head in tokens:
        start = stop = tokens.index(hole.head)
        while start and _has_tag(phrase.items[start - 1], _NAMES):
            start -= 1
        while stop + 1 < len(tokens) and _has_tag(phrase.items[stop + 1], _SMALL + _NAMES):
            stop += 1
        # "The last session": a plain adjective may well be the same too.
        start -= (
            start > 0 and not phrase.vividness and _has_tag(phrase.items[start - 1], ("JJ", "NN"))
        )
        if start <= first or all(_has_tag(item, _SMALL) for item in phrase.items[:start]):
            first = stop + 1 + 2 * (tokens[stop + 1 : stop + 2] == ("",))
        else:
            inside = stop - start
        last = stop - start + 1 if stop == len(tokens) - 1 else 0
    is_same = own.role == hole.role or own.kind.startswith(kinds.CLAUSE)
    governed = is_same and own.governor == hole.governor
    if own.role == "subject":
        before, after = 0, 2 * is_same
    else:
        before, after = (is_same and own.role != "object") + 2 * governed, 0
    return Overlap(first, last, inside, before, after, first >= len(tokens))


def _has_tag(item: Word | Hole, tags: tuple[str, ...]) -> bool:
    return isinstance(item, Word) and item.tag in tags


def quotes(phrase: Phrase, hole: Hole, before: int, after: int) -> bool:
    """Whether a phrase may make too long a run, with the runs on each side of its hole."""
    shared = overlap(phrase, hole)
    first, last = shared.before + phrase.runs[0][0], phrase.runs[-1][-1] + shared.after
    is_broken = phrase.holes or len(phrase.runs[0]) > 1
    own = max(first, last) if is_broken else first + shared.after
    around = before + shared.first + after * shared.is_whole
    return max(own, around, shared.last + after) >= COPIED_RUN


def fewest_words(phrase: Phrase, shared: Overlap, in_holes: list[Overlap]) -> int:
    """That a sentence needs, for this phrase's source not to be most of it."""
    pairs = sum(max(run - 1, 0) for runs in phrase.runs for run in runs)
    pairs += shared.before + shared.after + sum(map(Overlap.pairs, in_holes))
    return -(-pairs * 100 // NEAR_COPY) + 1
