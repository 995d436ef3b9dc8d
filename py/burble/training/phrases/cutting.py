"""Cut a tree into phrases with holes, so that no two phrases that touched are both kept.

What stood in a hole is left out, though phrases deeper inside it may be kept in their turn. So the
file does not hold the text, a phrase cannot return to its own place, and no run of words is long
enough to be a quotation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burble.model import kinds
from burble.text.words import PAUSES
from burble.training.phrases.census import Census
from burble.training.phrases.constituents import Constituent
from burble.training.phrases.holes import after_hole, can_be_hole
from burble.training.phrases.soundness import is_sound
from burble.training.phrases.stops import early_stops
from burble.training.phrases.trees import Tree

LONGEST_RUN = 6  # words in a row, and one more before a verb's hole, whose first word will differ
MOST_HOLES = 3
MOST_WORDS = 11  # a longer phrase would be most of any sentence

Holes = tuple[Constituent, ...]


class Cut(NamedTuple):
    constituent: Constituent
    stop: int
    holes: Holes


def cut_up(tree: Tree, within: Sequence[Constituent], census: Census) -> Iterator[Cut]:
    """The phrases to keep of these constituents, which go by start and the longer first."""
    reached = -1  # words
    for index, outer in enumerate(within):
        if tree.counted[outer.start] <= reached:
            continue
        inner = [each for each in within[index + 1 :] if each.stop <= outer.stop]
        if cut := _best_cut(tree, outer, inner, census):
            reached = tree.counted[cut.stop]
            yield cut
            yield from _parts(tree, cut, inner)
            for hole in cut.holes:
                # One that hung on the hole's head would lead from the hole back to its words.
                deeper = [
                    e for e in inner if hole.head < e.start < hole.stop and e.governor != hole.head
                ]
                yield from cut_up(tree, deeper, census)


def _parts(tree: Tree, cut: Cut, inner: Sequence[Constituent]) -> Iterator[Cut]:
    """The phrases inside a kept one tell nothing more of the text, so they are kept too."""
    for each in inner:
        stop = min(each.stop, cut.stop)
        holes = tuple([hole for hole in cut.holes if hole.start < stop and each.start < hole.stop])
        if each.head < stop and all(_is_inside(hole, each, stop) for hole in holes):  # noqa: SIM102
            if stop == each.stop or is_sound(tree, each, stop):
                yield Cut(each, stop, holes)


def _is_inside(hole: Constituent, outer: Constituent, stop: int) -> bool:
    return (
        outer.start <= hole.start and hole.stop <= stop and not hole.start <= outer.head < hole.stop
    )


def _best_cut(
    tree: Tree, outer: Constituent, inner: Sequence[Constituent], census: Census
) -> Cut | None:
    """The most words for the fewest and best holes. A sentence is never kept whole."""
    counted, is_sentence = tree.counted, outer.role == "root"
    stops = [*early_stops(tree, outer), outer.stop]
    if not is_sentence:  # inside a sentence, it must not leave a comma open
        paused = (n + 1 for n, stop in enumerate(stops[:-1]) if tree.words[stop] in PAUSES)
        del stops[next(paused, len(stops)) :]
        if short := [stop for stop in stops if counted[stop] - counted[outer.start] <= LONGEST_RUN]:
            return Cut(outer, short[-1], ())

    # Each way to come as far as a hole: its worth, the words kept, where it goes on, its holes.
    ways: list[tuple[int, int, int, Holes]] = [(0, 0, outer.start, ())]
    for hole in inner:
        if not _is_inside(hole, outer, stops[-1]) or not can_be_hole(tree, hole):
            continue
        longest = LONGEST_RUN + hole.kind.startswith(kinds.VERB)
        longer = [
            (worth + run, words + run, holes)
            for worth, words, at, holes in ways
            if hole.start >= at + bool(holes) and len(holes) < MOST_HOLES
            if (run := counted[hole.start] - counted[at]) <= longest and words + run <= MOST_WORDS
        ]
        if longer:
            worth, words, holes = max(longer)
            ways.append(
                (worth - census.cost(tree, hole), words, after_hole(tree, hole), (*holes, hole))
            )
    ended = [
        (worth + run, stop, holes)
        for worth, words, at, holes in ways[1:]
        for stop in stops
        if stop >= holes[-1].stop
        if (run := counted[max(stop, at)] - counted[at]) <= LONGEST_RUN
        and words + run <= MOST_WORDS
    ]
    return Cut(outer, *max(ended)[1:]) if ended else None
