"""Ten times the Wikipedia text, nine parts of it synthetic, under a memory cap.

This takes about ten minutes, and 15 GB of disk. The text is cached between runs.
"""

import json
import math
import zlib
from pathlib import Path

import numpy as np

from burble_build.sources.cache import cache_folder
from tests.bench import synthetic, texts
from tests.bench.corpora import BURBLE, burble, wikipedia
from tests.bench.processes import cost
from tests.bench.report import Row

PARTS = 10
CAP_MEGABYTES = 4000


def run(data: Path, scratch: Path) -> list[Row]:
    sentences = texts.sentences(scratch, "wikipedia", wikipedia(data))
    return measure(sentences, scratch, PARTS, CAP_MEGABYTES)


def measure(sentences: Path, scratch: Path, parts: int, cap: int) -> list[Row]:
    recipe = Path(synthetic.__file__).read_bytes()
    folder = cache_folder("synthetic")
    stamp = f"{zlib.crc32(recipe + sentences.read_bytes()):08x}"
    paths = [folder / f"{stamp}-{part}.txt" for part in range(parts)]
    for stale in set(folder.iterdir()) - set(paths):
        stale.unlink()
    synthetic.write_parts(sentences, paths)

    model = scratch / "model.json.br"
    options = ["-o", model, "--budget", "3MB", "--memory", f"{cap}MB"]
    one = cost(*BURBLE, "train", paths[0], *options)
    every = cost(*BURBLE, "train", *paths, *options)
    tokens = json.loads(burble("info", model, "--json"))["tokens"]
    return [
        Row("synthetic text learnt", tokens / 1e6, "M tokens"),
        Row(
            f"training on it, --memory {cap}MB",
            every.seconds,
            "s",
            one.seconds,
            "its real first part",
            "12×, aim 10×",
        ),
        Row(
            "its peak memory, all processes",
            every.megabytes,
            "MB",
            one.megabytes,
            "its real first part",
            f"{cap} MB",
        ),
        *_growth(paths),
    ]


def _growth(paths: list[Path]) -> list[Row]:
    """Heaps's exponents: distinct n-grams grow as the text's length to this power."""
    real = _sampled_hashes(paths[0])
    every = real + [piece for path in paths[1:] for piece in _sampled_hashes(path)]
    rows = []
    for column, name in enumerate(["words", "bigrams", "4-grams"]):
        stages = real[: len(real) // 3], real, every
        distinct = [
            len(np.unique(np.concatenate([piece[column] for piece in stage]))) for stage in stages
        ]
        early, late = (
            math.log(distinct[n + 1] / distinct[n]) / math.log(len(stages[n + 1]) / len(stages[n]))
            for n in (0, 1)
        )
        rows.append(
            Row(f"growth exponent of distinct {name}", late, "", early, "within the real part")
        )
    return rows


def _sampled_hashes(path: Path) -> list[list[np.ndarray]]:
    """For each megabyte, the hashes of one in 128 of all possible words, bigrams and 4-grams."""
    pieces = []
    with path.open("rb") as stream:
        while (
            words := (stream.read(1_000_000) + stream.readline())
            .translate(None, b'.,;:"()')
            .split()
        ):
            hashes = [np.fromiter(map(hash, words), np.int64, len(words))]
            for shift in (1, 2):
                hashes.append(hashes[-1][:-shift] * (1_000_003 + 2 * shift) + hashes[-1][shift:])
            pieces.append([each[each >> 57 == 0] for each in hashes])
    return pieces
