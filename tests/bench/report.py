"""One measured figure beside its peer's, and a table of them in Markdown."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    ours: float
    unit: str
    peer: float | None = None
    peer_name: str = ""
    target: str = ""

    def cells(self) -> list[str]:
        peer = ratio = ""
        if self.peer is not None:
            peer = f"{figure(self.peer, self.unit)} ({self.peer_name})"
            ratio = f"{figure(self.ours / self.peer)}×" if self.peer else ""
        return [self.what, figure(self.ours, self.unit), peer, ratio, self.target]


def figure(value: float, unit: str = "") -> str:
    """Three significant digits or more, never an exponent above one."""
    if abs(value) >= 1000:
        return f"{value:,.0f} {unit}".strip()
    return f"{value:.{4 if abs(value) >= 100 else 3}g} {unit}".strip()


def table(rows: Iterable[Row]) -> str:
    lines = [["what", "Burble", "peer", "Burble ÷ peer", "target"], ["---"] * 5]
    lines += [row.cells() for row in rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
