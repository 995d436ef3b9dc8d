"""Choose the phrases that fill a budget: the surest, among those that fit each other."""

from collections.abc import Sequence

from burble.training.phrases.encoding import Entry

# Compressed bytes, as measured on several corpora.
BYTES_A_PHRASE, BYTES_A_WORD, BYTES_A_HOLE = 3.4, 1.45, 3.0
FITTING = 3  # steps of doubt, for having a hole to go in, or for a hole with no filler


def most_useful(entries: Sequence[Entry], room: int) -> list[Entry]:
    if sum(map(_size, entries)) <= room:
        return list(entries)
    holes = [hole for entry in entries for hole in entry.holes]
    asked = {key for hole in holes for key in _keys(*hole)}
    offered = {key for entry in entries for key in _keys(*entry[:3])}

    def worth(entry: Entry) -> int:
        is_wanted = entry.slot[1] == "root" or not asked.isdisjoint(_keys(*entry[:3]))
        unfilled = sum(offered.isdisjoint(_keys(*hole)) for hole in entry.holes)
        return FITTING * (is_wanted - unfilled) - entry.doubt + entry.vividness

    kept, left = [], float(room)
    for entry in sorted(entries, key=worth, reverse=True):
        if (left := left - _size(entry)) < 0:
            break
        kept.append(entry)
    return kept


def _keys(slot: tuple[str, str], governor: int, head: int) -> tuple[object, object]:
    return (slot, governor), (slot[0], head)


def _size(entry: Entry) -> float:
    return BYTES_A_PHRASE + BYTES_A_WORD * (len(entry.words) - 1) + BYTES_A_HOLE * len(entry.holes)
