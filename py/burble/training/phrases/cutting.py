"""Cut a tree into phrases with holes, so that no two phrases that touched are both kept.

What stood in a hole is left out, though phrases deeper inside it may be kept in their turn. So the
file does not hold the text, a phrase cannot return to its own place, and no run of words is long
enough to be a quotation. A run also ends at a gap, where a modifier is left out for good.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burble.model import kinds
from burble.text.words import PAUSES
from burble.training.phrases.constituents import Constituent
from burble.training.phrases.frequencies import Frequencies
from burble.training.phrases.holes import after_hole, can_be_hole
from burble.training.phrases.modifiers import Modifier, optional_modifiers
from burble.training.phrases.soundness import is_sound
from burble.training.phrases.stops import early_stops
from burble.training.phrases.trees import Tree

LONGEST_RUN = 6  # words in a row, and one more before a verb's hole, whose first word will differ
MOST_HOLES, MOST_GAPS = 3, 2
MOST_WORDS, MOST_WITHOUT_HOLE = 11, 10  # a longer phrase would be most of any sentence
POST_RUN, POST_WORDS = 9, 18  # a post must be kept from end to end, or not at all
SECOND_HOLE = 6  # words kept that it is worth, since a post with one soon comes round again
# In words kept: the cost of a gap, and the worth of a predicate that has no hole.
GAP, WHOLE_PREDICATE = 1, 9

Holes = tuple[Constituent, ...]
Gaps = tuple[Modifier, ...]


class Cut(NamedTuple):
    constituent: Constituent
    stop: int
    holes: Holes
    gaps: Gaps


class _Way(NamedTuple):
    """To come as far as a hole or a gap."""

    worth: int
    words: int  # that are kept
    at: int  # the token where it goes on
    holes: Holes = ()
    gaps: Gaps = ()


def cut_up(
    tree: Tree, constituents: Sequence[Constituent], frequencies: Frequencies
) -> Iterator[Cut]:
    """The phrases to keep of these constituents, which go by start and the longer first."""
    return _cut_up(tree, constituents, optional_modifiers(tree), frequencies)


def _cut_up(
    tree: Tree,
    within: Sequence[Constituent],
    modifiers: Sequence[Modifier],
    frequencies: Frequencies,
) -> Iterator[Cut]:
    reached = -1  # words
    for index, outer in enumerate(within):
        if tree.counted[outer.start] <= reached:
            continue
        inner = [each for each in within[index + 1 :] if each.stop <= outer.stop]
        if cut := _best_cut(tree, outer, inner, modifiers, frequencies):
            # The writer joins predicates with "and", so one word does not keep those apart.
            reached = tree.counted[cut.stop] + _has_whole_predicate(outer, cut.holes)
            yield cut
            yield from _parts(tree, cut, inner)
            for hole in cut.holes:
                # One that hung on the hole's head would lead from the hole back to its words.
                deeper = [
                    e for e in inner if hole.head < e.start < hole.stop and e.governor != hole.head
                ]
                yield from _cut_up(tree, deeper, modifiers, frequencies)


def _parts(tree: Tree, cut: Cut, inner: Sequence[Constituent]) -> Iterator[Cut]:
    """The phrases inside a kept one tell nothing more of the text, so they are kept too."""
    for each in inner:
        stop = min(each.stop, cut.stop)
        holes = tuple([hole for hole in cut.holes if hole.start < stop and each.start < hole.stop])
        gaps = tuple([gap for gap in cut.gaps if gap.start < stop and each.start < gap.stop])
        is_around = _are_inside([*holes, *gaps], each, stop)
        if each.head < stop and is_around and (stop == each.stop or is_sound(tree, each, stop)):
            yield Cut(each, stop, holes, gaps)


def _are_inside(parts: list[Constituent | Modifier], outer: Constituent, stop: int) -> bool:
    return all(_is_inside(part, outer, stop) for part in parts)


def _is_inside(part: Constituent | Modifier, outer: Constituent, stop: int) -> bool:
    """A hole may be at an edge, but a gap may not."""
    edge = isinstance(part, Modifier)
    is_within = outer.start + edge <= part.start and part.stop + edge <= stop
    return is_within and not part.start <= outer.head < part.stop


def _has_whole_predicate(outer: Constituent, holes: Holes) -> bool:
    is_predicated = outer.kind.startswith((*kinds.SENTENCES, kinds.FINITE))
    return is_predicated and all(hole.stop <= outer.head for hole in holes)


def _best_cut(
    tree: Tree,
    outer: Constituent,
    inner: Sequence[Constituent],
    modifiers: Sequence[Modifier],
    frequencies: Frequencies,
) -> Cut | None:
    """No hole if that can be, or else the most words for the fewest and best holes."""
    counted = tree.counted
    stops = [*early_stops(tree, outer), outer.stop]
    if outer.role != "root":  # inside a sentence, it must not leave a comma open
        paused = (n + 1 for n, stop in enumerate(stops[:-1]) if tree.words[stop] in PAUSES)
        del stops[next(paused, len(stops)) :]
    is_post = outer.kind == kinds.POST
    inner = inner if is_post else [each for each in inner if each.role != kinds.WORD]
    breaks: list[Constituent | Modifier] = [
        *(gap for gap in modifiers if _is_inside(gap, outer, stops[-1])),
        *(e for e in inner if _is_inside(e, outer, stops[-1]) and can_be_hole(tree, e)),
    ]
    longest, most_words = (POST_RUN, POST_WORDS) if is_post else (LONGEST_RUN, MOST_WORDS)
    ways = [_Way(0, 0, outer.start)]
    for each in sorted(breaks, key=lambda each: each.start):
        ways += _ways_past(tree, each, ways, frequencies, longest, most_words)

    ended = []
    for worth, words, at, holes, gaps in ways:
        worth += WHOLE_PREDICATE * _has_whole_predicate(outer, holes)
        worth += SECOND_HOLE * (is_post and len(holes) > 1)
        for stop in stops:
            run = counted[max(stop, at)] - counted[at]
            is_short = words + run <= (most_words if holes else MOST_WITHOUT_HOLE)
            is_past = _are_inside([*holes[-1:], *gaps[-1:]], outer, stop)
            if run <= longest and is_short and is_past:
                cut = Cut(outer, stop, holes, gaps)
                ended += [(not holes, worth + run, cut)] * _may_keep(tree, cut)
    return max(ended)[-1] if ended else None


def _ways_past(
    tree: Tree,
    each: Constituent | Modifier,
    ways: Sequence[_Way],
    frequencies: Frequencies,
    longest: int,
    most_words: int,
) -> list[_Way]:
    """The best for each number of holes."""
    best: dict[int, _Way] = {}
    if isinstance(each, Constituent):
        longest += each.kind.startswith(kinds.VERB)
        step = _Way(-frequencies.cost(tree, each), 0, after_hole(tree, each), holes=(each,))
    else:
        step = _Way(-GAP, 0, each.stop, gaps=(each,))
    for worth, words, at, holes, gaps in ways:
        run = tree.counted[each.start] - tree.counted[at]
        if each.start < at + bool(holes or gaps) or run > longest or words + run > most_words:
            continue
        way = _Way(
            worth + run + step.worth, words + run, step.at, holes + step.holes, gaps + step.gaps
        )
        if len(way.holes) <= MOST_HOLES and len(way.gaps) <= MOST_GAPS:
            best[len(way.holes)] = max(way, best.get(len(way.holes), way))
    return list(best.values())


def _may_keep(tree: Tree, cut: Cut) -> bool:
    """A sentence is never kept whole, and needs a hole unless it can serve as a clause."""
    outer = cut.constituent
    if outer.role != "root" or any(not hole.kind.endswith("#") for hole in cut.holes):
        return True
    left_out = tree.counted[-1] - (tree.counted[cut.stop] - tree.counted[outer.start])
    return outer.kind.startswith(kinds.CLAUSE) and bool(cut.gaps or left_out > 2)
