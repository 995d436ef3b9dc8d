"""Take whole sentences evenly from all over a corpus."""

import numpy as np

from burble.model.vocabulary import START
from burble.training.arrays import Ints
from burble.training.corpus import Corpus
from burble.training.lexicon import Lexicon
from burble.training.machine import Store


def take_sample(corpus: Corpus, lexicon: Lexicon, tokens: int, store: Store) -> Ints:
    """About so many `tokens`, or the whole corpus, as ids from `START` to `END`."""
    share, before, samples = min(tokens / corpus.length, 1.0), 0, []
    for block in corpus.blocks:
        codes, ids = block.codes(store), lexicon.ids[block.types(store)].ravel()
        starts = np.flatnonzero(codes < lexicon.ids.shape[1] * (START + 1))
        due = np.floor((before + np.arange(len(starts) + 1, dtype=np.float64)) * share)
        samples.append(ids[codes[np.repeat(np.diff(due) > 0, np.diff(starts, append=len(codes)))]])
        before += block.sentences
    return np.concatenate(samples)
