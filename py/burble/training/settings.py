"""What training is asked for, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from burble.blocking import Blocklist
from burble.errors import OptionError
from burble.model.fields import UNPRINTABLE
from burble.model.tables import LONGEST_LABEL, ORDERS

UNITS = ("word", "letter")
DEFAULT_ORDER = 4
DEFAULT_BUDGET = 1_500_000

Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Settings:
    order: int = DEFAULT_ORDER
    budget: int | None = DEFAULT_BUDGET  # compressed bytes; None keeps everything, unquantised
    pretokenized: bool = False
    title: str = ""
    credit: str = ""
    license: str = ""
    block: tuple[str, ...] = ()
    default_blocks: bool = True
    arpa: Path | None = None
    unit: str = "word"

    def __post_init__(self) -> None:
        if type(self.order) is not int or self.order not in ORDERS:
            raise OptionError(f"The order must be {ORDERS[0]} to {ORDERS[-1]}, not {self.order!r}.")
        if self.unit not in UNITS or (self.unit == "letter" and self.pretokenized):
            raise OptionError("The unit must be word or, unless pretokenized, letter.")
        if self.budget is not None and (type(self.budget) is not int or self.budget < 1):
            raise OptionError(f"The budget must be a number of bytes, not {self.budget!r}.")
        for name in ("title", "credit", "license"):
            label = getattr(self, name)
            if not isinstance(label, str) or len(label) > LONGEST_LABEL:
                raise OptionError(
                    f"The {name} must be text of at most {LONGEST_LABEL:,} characters."
                )
            object.__setattr__(self, name, _one_line(label))
        for name in ("pretokenized", "default_blocks"):
            if not isinstance(getattr(self, name), bool):
                raise OptionError(f"{name} must be True or False.")
        Blocklist(self.block, default=False)  # refuses what it cannot block


@dataclass(frozen=True)
class Trained:
    json: bytes
    compressed: bytes | None  # None where there is no brotli
    notes: list[str]
    ngrams: tuple[int, ...]  # how many of each order; the first is the size of the vocabulary


def _one_line(label: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", label).split())
