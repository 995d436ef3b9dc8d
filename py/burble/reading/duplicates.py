"""Keep repeated sentences and form letters from outweighing the rest of a corpus."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from zlib import crc32

from burble.reading.formats.counts import is_rows
from burble.reading.tally import Tally

# Sentences that differ only in their numbers ("The population was 412 at the 2010 census.")
# are boilerplate once there are this many.
_MOST_OF_ONE_FORM = 50
_SHORTEST_FORM = 30


class Deduplicator:
    """Remembers each sentence in six bytes; a `set` would take ten times as much."""

    def __init__(self) -> None:
        # Two bytes of a hash choose a bucket, which holds the other six of each, end to end.
        self._buckets: defaultdict[int, bytearray] = defaultdict(bytearray)

    def fresh(self, sentences: Iterable[str], tally: Tally) -> Iterator[str]:
        """Those of `sentences` not seen before. The rest move from kept to dropped in `tally`."""
        for sentence in sentences:
            if is_rows(sentence):  # equal rows of counts add up
                yield sentence
                continue
            data = sentence.encode()
            form = data.translate(None, b"0123456789")
            if not self._admit(data, 1):
                reason = "duplicate"
            elif _SHORTEST_FORM <= len(form) < len(data) and not self._admit(
                form.translate(None, b",."), _MOST_OF_ONE_FORM
            ):
                reason = "boilerplate"
            else:
                yield sentence
                continue
            tally.kept -= 1
            tally.dropped[reason] += 1

    def _admit(self, data: bytes, most: int) -> bool:
        """Count `data` once more, unless it has come `most` times already."""
        # A CRC each way makes 64 bits, at a third of the cost of a cryptographic hash.
        digest = crc32(data) << 32 | crc32(data[::-1])
        bucket, key = self._buckets[digest & 0xFFFF], (digest >> 16).to_bytes(6)
        if bucket.count(key) >= most:
            return False
        bucket += key
        return True
