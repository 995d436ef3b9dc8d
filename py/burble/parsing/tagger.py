"""Tag every token at once, in two passes: by the words around it, then by their first tags too."""

import numpy as np

from burble.parsing.linear import Atoms, Templates, grouped
from burble.parsing.text import Text, around
from burble.text.tags import TAGS
from burble.training.arrays import Ints

_GROUPS = grouped(TAGS, "NN=NNP NNS=NNPS IN=RP JJ=JJR=JJS RB=RBR=RBS .=,=PUNCT")
FIRST_PASS = Templates(
    """
    word shape prefix2 prefix3 suffix1 suffix2 suffix3 suffix4 shape+suffix2 shape+shape<1+shape>1
    word<1 word>1 word<2 word>2 suffix3<1 suffix3>1 word+word<1 word+word>1 suffix2+word<1
    class family+shape family+suffix2 class<1 class>1 family+word<1
    """,
    bits=18,
    groups=_GROUPS,
)
SECOND_PASS = Templates(
    """
    word shape+shape<1 suffix2 suffix3 suffix4 word<1 word>1 word+word<1 word+word>1
    tag usual+rival usual+tag<1 usual+tag>1 tag<1+tag<2 tag>1+tag>2 tag<1+tag>1 tag+tag<1+tag<2
    tag+tag>1+tag>2 tag+tag<1+tag>1 word+tag<1 word+tag>1 word+tag>1+tag>2 tag+word<2 tag+usual>1
    class class+tag<1 family+tag>1 family<1+tag family>1+tag
    tag+verb tag+verb_tag+tag<1 tag+next_verb_tag tag+verb_tag+next_verb_tag
    """,
    bits=18,
    groups=_GROUPS,
)

_IS_VERB = np.array([tag.startswith(("VB", "MD", "PRPV")) for tag in TAGS])


def first_atoms(text: Text) -> Atoms:
    atoms = dict(text.spelling)
    for name, reach in (("word", 2), ("shape", 1), ("suffix3", 1), ("class", 1), ("family", 1)):
        atoms |= around(name, text.spelling[name].view(np.int32), reach)
    return atoms


def second_atoms(text: Text, tags: Ints) -> Atoms:
    """A word's `usual` and `rival` tags in this very text stand in for a dictionary."""
    places = np.arange(len(text))
    is_blank = np.zeros(len(text), np.bool_)
    is_blank[text.firsts - 1] = is_blank[text.roots] = True
    tags = np.where(is_blank, 0, tags)
    words = np.unique(text.words, return_inverse=True)[1]
    cells = np.bincount(words * len(TAGS) + tags, minlength=(words.max() + 1) * len(TAGS))
    counts = cells.reshape(-1, len(TAGS))
    usual = counts.argmax(axis=1)
    counts[np.arange(len(counts)), usual] = 0

    stops = _IS_VERB[tags] | is_blank
    before = np.roll(np.maximum.accumulate(places * stops), 1)
    after = np.roll(np.minimum.accumulate(np.where(stops, places, places[-1])[::-1])[::-1], -1)
    return {
        **first_atoms(text),
        **around("tag", tags, 2),
        **around("usual", usual[words], 1),
        "rival": counts.argmax(axis=1)[words],
        "verb": text.spelling["word"][before],
        "verb_tag": tags[before],
        "next_verb_tag": tags[after],
    }
