"""Find how many n-grams fill a budget of compressed bytes, seldom compressing for real."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

import numpy as np

_FULL, _PROMISING, _AIM = 0.95, 0.965, 0.98  # of the budget
_NOISE = 0.03
_SLICE = 4096
_SAMPLE_BYTES = 400_000
_WHOLE_FILE_GAIN = 0.985  # a file packs a little better than slices of it
_MOST_ESTIMATES = 5
_MOST_GUESSES = 8  # then bisect, which always ends


@dataclass(frozen=True)
class Packed:
    json: bytes
    compressed: bytes | None
    size: int  # compressed, or an estimate from above where there is no compressor


@dataclass(frozen=True)
class Scales:
    """Weighs JSON by the machine's compressor or, for want of one, by zlib, which packs less."""

    compress: Callable[[bytes], bytes] | None

    def pack(self, json: bytes) -> Packed:
        compressed = self.compress(json) if self.compress else None
        return Packed(json, compressed, len(compressed or zlib.compress(json)))

    def estimate(self, json: bytes) -> float:
        """The compressed size, to a per cent or two."""
        return _entropy(json) * self.calibrate(json)

    def calibrate(self, json: bytes) -> float:
        """Compressed bytes for each byte of entropy, in slices spread evenly over `json`."""
        stride = max(_SLICE * len(json) // _SAMPLE_BYTES, _SLICE)
        sample = b"".join(json[start : start + _SLICE] for start in range(0, len(json), stride))
        gain = 1 if sample == json else _WHOLE_FILE_GAIN
        return gain * self.pack(sample).size / _entropy(sample)


def _entropy(json: bytes) -> int:
    """The bytes that the best code for each slice would take: quick, and near brotli."""
    bits, data = 0.0, np.frombuffer(json, np.uint8)
    for start in range(0, len(data), _SLICE):
        counts = np.bincount(data[start : start + _SLICE])
        counts = counts[counts > 0]
        bits += (counts * np.log2(counts.sum() / counts)).sum()
    return int(bits / 8) + 1


def fit(
    write: Callable[[int], bytes],
    guess: int,
    most: int,
    budget: int,
    overhead: float,
    scales: Scales,
) -> tuple[int, Packed]:
    """The number of n-grams, up to `most`, whose file by `write` fills the budget, and that file.

    `overhead` is about what the file takes besides. It is too large only when it has no n-grams.
    """
    fitting, too_many = -1, most + 1  # what real compression has shown
    best: Packed | None = None
    number, ratio = min(guess, most), 0.0
    last = (0, overhead)
    for attempt in count():
        json = write(number)
        entropy, small = _entropy(json), len(json) <= _SAMPLE_BYTES
        ratio = ratio or (1.0 if small else scales.calibrate(json))
        size = entropy * ratio
        promising = size <= budget and (size >= budget * _PROMISING or number == most)
        if promising or small or number == 0 or attempt >= _MOST_ESTIMATES:
            packed = scales.pack(json)
            size, ratio = packed.size, packed.size / entropy
            if size <= budget:
                fitting, best = number, packed
            else:
                too_many = number
            if too_many - fitting == 1 or budget * _FULL <= size <= budget:
                break
        # The secant method, unless the two points are so close that their slope is noise.
        base = last if abs(size - last[1]) > budget * _NOISE else (0, overhead)
        last, slope = (number, size), (size - base[1]) / ((number - base[0]) or 1)
        change = round((budget * _AIM - size) / slope) if slope > 0 else most
        number = min(max(number + change, 0), most)
        if attempt >= _MOST_GUESSES or not fitting < number < too_many:
            number = (fitting + too_many) // 2
    return max(fitting, 0), best or packed
