"""Tell what a corpus's lines are, by how they end: sentences, posts, or code."""

import numpy as np

from burble.model.tables import CODE, POST, SENTENCE
from burble.model.vocabulary import END
from burble.text import CLOSERS, TERMINALS, verbatim
from burble.training.casing import ROLES
from burble.training.corpus import Corpus
from burble.training.machine import Store

ENDED = 0.75  # of sentences have an end mark, at least
MOSTLY = 0.9  # of the lines, for a start to be taken as code
BLOCKS = 8  # that are looked at


def item_of(corpus: Corpus, store: Store) -> str:
    lasts = []
    for block in corpus.blocks[:: len(corpus.blocks) // BLOCKS + 1]:
        words = block.codes(store) // ROLES
        lasts.append(block.types(store)[words[np.flatnonzero(words == END) - 1]])
    types, counts = np.unique(np.concatenate(lasts), return_counts=True)
    spellings = corpus.spellings.split("\n")
    tokens = [spellings[each] for each in types.tolist()]
    code = counts[[token.startswith(verbatim.MARKS) for token in tokens]].sum()
    ended = counts[[token in TERMINALS or token in CLOSERS for token in tokens]].sum()
    if code > MOSTLY * counts.sum():
        return CODE
    return SENTENCE if ended >= ENDED * (counts.sum() - code) else POST
