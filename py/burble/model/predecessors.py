"""The bigrams read backwards, for walking from a word toward the start of a sentence."""

from array import array
from bisect import bisect_right
from itertools import accumulate, compress, pairwise

from burble.model import columns
from burble.model.fields import require
from burble.model.levels import Level
from burble.model.vocabulary import START


class Predecessors:
    """Holds each bigram's last word as a character of one string, which is quick to search."""

    def __init__(self, unigrams: Level, bigrams: Level) -> None:
        self._bigrams = bigrams
        self._befores = array("I", compress(range(unigrams.size), unigrams.is_branch))
        sizes = (size + 1 for size in columns.values(bigrams.sizes))
        self._starts = array("I", accumulate(sizes, initial=0))
        words = array("I", [0xFEFF])  # a byte-order mark, as the array is in the machine's order
        for start, stop in pairwise(self._starts):
            places = columns.places(bigrams.gaps[start:stop])
            require(START < places[0] <= places[-1] < unigrams.size, "a word id is out of range")
            words.fromlist(places)
        self._words = str(words, "utf-32", "surrogatepass")

    def of(self, word: int) -> list[tuple[int, int]]:
        counts, bins, wanted = self._bigrams.counts, self._bigrams.bins, chr(word)
        found, row = [], -1
        while (row := self._words.find(wanted, row + 1)) >= 0:
            before = self._befores[bisect_right(self._starts, row) - 1]
            found.append((before, counts[ord(bins[row])]))
        return found
