"""The account of a reading: what was kept, and what was left out and why."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

DAMAGED = "damaged entry"


class Skip(NamedTuple):
    """A file or a folder that was not read."""

    name: str
    reason: str  # goes on from the name, as "is empty" does
    fields: tuple[str, ...] = ()  # of which one must be chosen for it to be read

    def __str__(self) -> str:
        return f"{self.name} {self.reason}."


@dataclass
class Tally:
    documents: int = 0
    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    """Sentences, or whole posts and messages, by reason."""
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    speakers: Counter[str] = field(default_factory=Counter)
    """Messages, by who wrote them, whether they were wanted or not."""
    has_chat: bool = False

    def merge(self, other: "Tally") -> None:
        self.documents += other.documents
        self.kept += other.kept
        self.dropped.update(other.dropped)
        self.skipped += other.skipped
        self.notes += other.notes
        self.speakers.update(other.speakers)
        self.has_chat |= other.has_chat

    def summary(self) -> str:
        """One line, such as "2 documents, 90 sentences kept, 3 dropped (2 markup, 1 private)"."""
        parts = [_counted(self.documents, "document"), f"{_counted(self.kept, 'sentence')} kept"]
        if self.dropped:
            parts.append(f"{self.dropped.total():,} dropped ({self.causes()})")
        if self.skipped:
            parts.append(f"{_counted(len(self.skipped), 'file')} skipped")
        return ", ".join(parts)

    def causes(self) -> str:
        """Why sentences were dropped, such as "2 markup, 1 private"."""
        ranked = sorted(self.dropped.items(), key=lambda entry: (-entry[1], entry[0]))
        return ", ".join(f"{count:,} {reason}" for reason, count in ranked)

    def skips(self, most: int | None = None) -> list[str]:
        """A line for each reason, which names its files, or the first `most` of them."""
        names: dict[str, list[str]] = {}
        for skip in self.skipped:
            names.setdefault(skip.reason, []).append(skip.name)
        lines = []
        for reason, (first, *others) in names.items():
            shown = others if most is None else others[: most - 1]
            more = [f"{len(others) - len(shown):,} more"] * (len(others) > len(shown))
            likewise = f" Likewise: {', '.join(shown + more)}." if others else ""
            lines.append(f"Skipped: {Skip(first, reason)}{likewise}")
        return lines


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
