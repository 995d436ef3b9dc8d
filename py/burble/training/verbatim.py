"""Cut names into letters, and lines of code into pieces, so that they are counted as words are."""

from collections.abc import Iterable, Iterator

import numpy as np

from burble.blocking import Blocklist
from burble.model.names import BITS_A_CELL, place_of
from burble.text import verbatim
from burble.training.encoding import column
from burble.training.settings import Settings

LONGEST_NAME = 4  # words; of a longer line, each word is learnt
BITS_A_NAME = 16  # so that one new name in sixteen is taken for a known one


def with_code(batches: Iterable[str]) -> Iterator[str]:
    def cut(line: str) -> str:
        is_code = line.startswith(verbatim.CODE_LINE)
        return " ".join(verbatim.code_tokens(line)) if is_code else line

    for batch in batches:
        yield "\n".join(map(cut, batch.split("\n"))) if verbatim.CODE_LINE in batch else batch


def spelt_out(batches: Iterable[str], settings: Settings, names: set[str]) -> Iterator[str]:
    """Each name once, as it is added to `names`."""
    blocked = Blocklist(settings.block, default=False)
    for batch in batches:
        lines = []
        for words in map(str.split, batch.split("\n")):
            is_name = len(words) <= LONGEST_NAME
            for name in [" ".join(words)] if is_name else filter(str.isalpha, words):
                if name and name not in names and not any(w in blocked for w in name.split()):
                    names.add(name)
                    lines.append(" ".join(verbatim.letters(name)) + "\n")
        yield "".join(lines)


def known_names(names: set[str], budget: int | None) -> str:
    """The column that `burble.model.names` reads. It takes at most a quarter of the budget."""
    cells = min(len(names) * BITS_A_NAME, 2 * (budget or 1 << 30)) // BITS_A_CELL + 1
    bits = np.zeros((cells, BITS_A_CELL), np.bool_)
    bits.flat[[place_of(name, bits.size) for name in names]] = True
    return column(bits @ (1 << np.arange(BITS_A_CELL)))
