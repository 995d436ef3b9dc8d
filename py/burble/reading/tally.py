"""The account of a reading: what was kept, and what was left out and why."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    documents: int = 0
    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    """Sentences, by reason."""
    skipped: list[str] = field(default_factory=list)
    """For each file that was not read, a message that names it and the cause."""
    notes: list[str] = field(default_factory=list)

    def merge(self, other: "Tally") -> None:
        self.documents += other.documents
        self.kept += other.kept
        self.dropped.update(other.dropped)
        self.skipped += other.skipped
        self.notes += other.notes

    def summary(self) -> str:
        """One line, such as "2 documents, 90 sentences kept, 3 dropped (2 markup, 1 private)"."""
        parts = [_counted(self.documents, "document"), f"{_counted(self.kept, 'sentence')} kept"]
        if self.dropped:
            ranked = sorted(self.dropped.items(), key=lambda entry: (-entry[1], entry[0]))
            reasons = ", ".join(f"{count:,} {reason}" for reason, count in ranked)
            parts.append(f"{self.dropped.total():,} dropped ({reasons})")
        if self.skipped:
            parts.append(f"{_counted(len(self.skipped), 'file')} skipped")
        return ", ".join(parts)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
