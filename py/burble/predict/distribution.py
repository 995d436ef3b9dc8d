"""The next word's distribution: the model's contexts and the writer's memory, summed."""

from collections import Counter
from collections.abc import Sequence
from math import fsum

from burble.model.ngrams import ONE, Context
from burble.model.vocabulary import START
from burble.predict.casing import Reading
from burble.predict.index import Index
from burble.predict.memory import Memory
from burble.predict.ranking import Table
from burble.predict.terms import Term


class Distribution:
    """The distribution of spellings at one place in a text."""

    def __init__(
        self, index: Index, memory: Memory, history: Sequence[str], readings: Sequence[Reading]
    ) -> None:
        self._index, self._memory = index, memory
        self.spellings = index.spellings, memory.spellings
        self._caches = list(memory.caches(history))
        self.parts: list[tuple[float, Table]] = []
        left = 1.0
        for _, _, counts, share in self._caches:
            ranked = sorted(counts, key=counts.__getitem__, reverse=True)
            self.parts.append((share / counts.total(), Table(ranked, counts.__getitem__)))
            left -= share
        self._model = [
            (left * share, index.by_spelling(context), ids)
            for context, ids, share in interpolate(readings)
        ]
        self.parts += [(share / ONE, successors.table) for share, successors, _ in self._model]

    def forms(self, spelling: str) -> dict[str, float]:
        """The ways to write it, with the probability of each."""
        forms: dict[str, float] = {}
        for share, successors, _ in self._model:
            context = successors.context
            for place in successors.places(spelling):
                form = self._index.words[context.words[place]]
                forms[form] = forms.get(form, 0) + share * context.weights[place] / ONE
        if written := self._memory.forms(spelling):
            typed = fsum(
                share * table.weight(spelling) for share, table in self.parts[: len(self._caches)]
            )
            for form, count in Counter(written).items():
                forms[form] = forms.get(form, 0) + typed * count / len(written)
        return forms

    def terms(self, spelling: str) -> list[Term]:
        terms = []
        for source, words, counts, share in self._caches:
            count, total = counts[spelling], counts.total()
            terms.append(Term(source, words, count, total, count, 0, total, share))
        for share, successors, ids in self._model:
            context, masses = successors.context, successors.masses
            places = successors.places(spelling)
            counted = sum(context.counts[place] for place in places), context.total
            weighed = masses.at(places), masses.rest, masses.whole
            words = tuple("" if word == START else self._index.words[word] for word in ids)
            terms.append(Term("model", words, *counted, *weighed, share))
        # The unigrams come last, and their rest is shared evenly.
        unigram, forms = terms[-1], len(self._index.variants.of(spelling))
        share, size = unigram.share * unigram.rest / unigram.whole, len(self._index.words) - 1
        return [*terms, Term("uniform", (), forms, size, forms, 0, size, share)]


def interpolate(readings: Sequence[Reading]) -> list[Reading]:
    """Their contexts and all shorter ones, longest first, each with its share of the sum."""
    found: dict[int, Reading] = {}
    for longest, ids, share in readings:
        context: Context | None = longest
        while context is not None:
            so_far = found[context.node].share if context.node in found else 0
            own = ids[len(ids) - context.length :]
            found[context.node] = Reading(context, own, so_far + share)
            share *= context.backoff / ONE
            context = context.shorter
    return sorted(found.values(), key=lambda reading: -reading.context.length)
