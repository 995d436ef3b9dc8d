"""Name each arc of a finished tree with its Universal Dependencies relation."""

import numpy as np

from burble.parsing.linear import Atoms, Templates, grouped
from burble.parsing.text import Text
from burble.training.arrays import Ints

# fmt: off
RELATIONS = (
    "dep", "root", "punct", "nsubj", "csubj", "expl", "obj", "iobj", "obl", "obl:unmarked", "nmod",
    "nmod:poss", "nmod:unmarked", "appos", "acl", "acl:relcl", "advcl", "ccomp", "xcomp", "conj",
    "parataxis", "case", "mark", "cc", "det", "aux", "aux:pass", "cop", "amod", "advmod", "nummod",
    "compound", "compound:prt", "flat", "fixed", "discourse", "vocative", "list",
)
# fmt: on

TEMPLATES = Templates(
    """
    w+side t+side t+ht+side w+ht+side t+hw+side w+hw t+ht+gap t+ht+gt+side t+lt+ht+side
    t+lw+side lw+hw+side lw+ht+kt+side t+lt+kt+side t+rt+side t+ht+hlt+side t+ht+hrt+side
    t+pt+nt+side w+nt+side w+pt+side t+pw+ht t+nw+side x+t+side w+hx+ht t+ht+before+after
    t+hlw+ht+side t+ht+hnt+gap c+ht+side t+hc+side
    """,
    bits=16,
    groups=grouped(RELATIONS, "obl=nmod amod=compound=flat acl=advcl=xcomp"),
)


def atoms(text: Text, tags: Ints, heads: Ints) -> Atoms:
    """`h` is the head and `g` its head; `l`, `k` and `r` are the first, second and last dependent;
    `p` and `n` the tokens on each side; `before` and `after` the siblings on each side."""
    places = np.arange(len(text))
    order = np.argsort(heads, kind="stable")
    same = heads[order[1:]] == heads[order[:-1]]
    before, after, first, last = np.zeros((4, len(text)), int)
    before[order[1:]], after[order[:-1]] = order[:-1] * same, order[1:] * same
    first[heads[before == 0]], last[heads[after == 0]] = places[before == 0], places[after == 0]
    first[0] = last[0] = after[0] = 0
    nodes = {
        "": places,
        "h": heads,
        "g": heads[heads],
        "l": first,
        "k": after[first],
        "r": last,
        "hl": first[heads],
        "hr": last[heads],
        "p": np.roll(places, 1),
        "n": np.roll(places, -1),
        "hn": np.roll(places, -1)[heads],
    }
    words, endings = text.spelling["word"], text.spelling["suffix3"]
    return {
        **{name + "w": words[node] for name, node in nodes.items()},
        **{name + "t": tags[node] for name, node in nodes.items()},
        "c": text.spelling["class"],
        "hc": text.spelling["class"][heads],
        "x": endings,
        "hx": endings[heads],
        "before": tags[before],
        "after": tags[after],
        "side": (places < heads).astype(np.int32),
        "gap": np.clip(places - heads, -4, 4) + 4,
    }
