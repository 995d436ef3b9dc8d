"""An arc-hybrid dependency parser's state, for many sentences that advance in step.

`s0`, `s1` and `s2` are the top of the stack, and `b0` to `b3` the front of the buffer. After a
node's name, `l` and `r` are its outermost dependents so far, and `k` the second from the left;
`n` and `p` are the tokens next to it. Then comes the fact: `w` word, `t` tag, `g` class, `f`
family, `x` ending, `c` shape, `ln` and `rn` the dependents on each side, and `set` their sorts.
"""

import numpy as np

from burble.parsing.linear import Atoms, Templates
from burble.parsing.text import Text
from burble.text.tags import TAGS
from burble.training.arrays import Ints, Mask

SHIFT, LEFT, RIGHT = range(3)  # push b0; hang s0 on b0; hang s0 on s1

TEMPLATES = Templates(
    """
    s0w s0t s0w+s0t s1w s1t s1w+s1t b0w b0t b0w+b0t b1w b1w+b1t b2w s2w+s2t
    s0w+b0w s0w+s0t+b0t s0t+b0w+b0t s0t+b0t s0w+s1w s0w+s0t+s1t s0t+s1w+s1t s0t+s1t
    b0w+b1w b0w+b1t s0t+b0w+b1t s0t+b0t+b1w s1t+s0t+b0w s1t+s0w+b0t s1w+s0t+b0t
    s0t+b0t+b1t b0t+b1t+b2t s1t+s0t+b0t s2t+s1t+s0t s1t+s0t+b0t+b1t s0t+b0t+b1t+b2t
    s2t+s1t+s0t+b0t b0t+b1t+b2t+b3t
    s0t+s0lt+b0t s0t+s0rt+b0t s0t+b0t+b0lt s1t+s0t+s0lt s1t+s0t+s0rt s1t+s1lt+s0t s1t+s1rt+s0t
    s0t+s0lt+s0kt s1t+s1lt+s1kt+s0t b0t+b0lt+b0kt+s0t s1t+s0t+s0lt+b0t s0t+s0lt+b0t+b0lt
    s1t+s1lt+s0t+s0lt s1t+s0t+s0lt+s0kt
    s0lw+s0t s0lw+s1w s0lw+s0w s0lw+s1t+s0t s0lw+s0t+b0t s0lw+s0t+b0w s0lw+s1lw+s0t s0kw+s0t+s1t
    b0lw+s0t+b0t b0lw+s0w s1lw+s1t+s0t s0rw+s0t s1rw+s0t s0lw+s2t+s1t s0lw+s2w
    ahead+s0t+b0t ahead+s0w ahead+b0w behind+s1t+s0t behind+s0t+s0lt
    s0t+s0ln+s0rn s0w+s0ln s0w+s0rn b0t+b0ln+s0t s1w+s1rn+s0t
    s0t+s0set+b0t s0t+s0set+s1t b0t+b0set+s0t s1t+s1set+s0t s0set+s1set+s0t+s1t
    s0x+s0t+b0t s0x+s1x+s0t b0x+s0t+b0t s0c+s1c+s0t+s1t s0c+b0c+b1c+s0t
    s0t+lastt+b0t s0t+s0nt+b0t s1t+s1nt+s0pt+s0t s0t+b0t+verb s0t+s0lt+s1t+verb depth+s0t+b0t+verb
    s0g+b0t s0t+b0g s0g+s1t s0t+s1g s0g+b0w s0lw+s1g s0lw+s0g s0f+b0f s0f+s1f s0f+s1f+s0lw
    s1f+s0f+b0w s0f+b0w+b1f b0t+b1f
    """,
    bits=20,
    groups=np.arange(3),
)

_DISTANCES = np.array([0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7])
_CLASSES = ("N", "PRP", "MD", "VB", "CS", "CC", "IN", "TO", "W", "DT", ",")
# A bit for each class of dependent that a node has, so that a verb knows if it has a subject.
_BITS = np.array([sum(tag.startswith(c) << n for n, c in enumerate(_CLASSES)) for tag in TAGS])
_FINITE = np.array([tag in ("VBD", "VBP", "VBZ", "MD", "PRPV") for tag in TAGS])


class Trees:
    """The arcs so far, by place. Place 0 is a blank, and stands for no node."""

    def __init__(self, text: Text, tags: Ints) -> None:
        self.text, self.tags = text, tags.astype(np.int32)
        self.tags[text.firsts - 1], self.tags[text.roots] = len(TAGS), len(TAGS) + 1
        self.bits = _BITS[tags]
        self.heads, self.below, self.left, self.second, self.right = np.zeros((5, len(text)), int)
        self.lefts, self.rights, self.classes = np.zeros((3, len(text)), np.int32)
        # The tag of the next finite verb, if there is one before the sentence ends.
        places, stops = np.arange(len(text)), _FINITE[tags] | (self.tags >= len(TAGS))
        self.verb = self.tags[
            np.minimum.accumulate(np.where(stops, places, places[-1])[::-1])[::-1]
        ]


class States:
    """One state for each of `sentences` that is not finished."""

    def __init__(self, trees: Trees, sentences: Ints) -> None:
        self.trees = trees
        self.b0, self.roots = trees.text.firsts[sentences], trees.text.roots[sentences]
        self.s0, self.depth = np.zeros((2, len(sentences)), int)

    def __len__(self) -> int:
        return len(self.b0)

    def allowed(self) -> Mask:
        """States × moves. Only the last node on the stack may hang on the root."""
        more = self.b0 < self.roots
        return np.stack([more, (self.depth > 0) & (more | (self.depth == 1)), self.depth > 1], 1)

    def atoms(self) -> Atoms:
        trees, s0, b0, spelling = self.trees, self.s0, self.b0, self.trees.text.spelling
        s1 = trees.below[s0]
        nodes = {"s0": s0, "s1": s1, "s2": trees.below[s1], "b0": b0, "last": b0 - 1}
        nodes |= {f"b{step}": np.minimum(b0 + step, self.roots) for step in (1, 2, 3)}
        nodes |= {"s0n": s0 + (s0 > 0), "s1n": s1 + (s1 > 0), "s0p": s0 - (s0 > 0)}
        atoms = {
            "ahead": _DISTANCES.take((b0 - s0) * (s0 > 0), mode="clip"),
            "behind": _DISTANCES.take((s0 - s1) * (s1 > 0), mode="clip"),
            "depth": np.minimum(self.depth, 4),
            "verb": trees.verb[b0],
            "b1f": spelling["family"][nodes["b1"]],
            "b1c": spelling["shape"][nodes["b1"]],
        }
        for name in ("s0", "s1", "b0"):
            node = nodes[name]
            nodes[name + "l"], nodes[name + "k"] = trees.left[node], trees.second[node]
            nodes[name + "r"] = trees.right[node]
            atoms[name + "ln"], atoms[name + "rn"] = trees.lefts[node], trees.rights[node]
            atoms[name + "g"], atoms[name + "f"] = spelling["class"][node], spelling["family"][node]
            atoms[name + "set"] = trees.classes[node]
            atoms[name + "x"], atoms[name + "c"] = (
                spelling["suffix3"][node],
                spelling["shape"][node],
            )
        for name, node in nodes.items():
            atoms[name + "w"], atoms[name + "t"] = spelling["word"][node], trees.tags[node]
        return atoms

    def advance(self, moves: Ints) -> None:
        trees, s0, b0 = self.trees, self.s0, self.b0
        s1 = trees.below[s0]
        shift, left, right = moves == SHIFT, moves == LEFT, moves == RIGHT
        trees.below[b0[shift]] = s0[shift]

        head, child = b0[left], s0[left]
        trees.heads[child], trees.second[head], trees.left[head] = head, trees.left[head], child
        trees.lefts[head] += 1
        trees.classes[head] |= trees.bits[child]

        head, child = s1[right], s0[right]
        trees.heads[child], trees.right[head] = head, child
        trees.rights[head] += 1

        s0, b0, depth = np.where(shift, b0, s1), b0 + shift, self.depth + np.where(shift, 1, -1)
        going = (b0 < self.roots) | (depth > 0)
        self.s0, self.b0, self.depth = s0[going], b0[going], depth[going]
        self.roots = self.roots[going]
