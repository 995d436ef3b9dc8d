"""Hold sentences out of a corpus, train on the rest, and have samples judged.

`BURBLE_JUDGE` names the Python of an environment with torch and transformers; `link-parser` must
be on the PATH.
"""

import json
import os
import random
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import burble
from burble.reading import batches
from burble.training import Settings, train
from burble_build.machine import build_machine
from tests.bench import corpora, markovify_peer

SENTENCES = 500
LIMITS = {"min_words": 8, "max_words": 25}


@dataclass(frozen=True)
class Corpus:
    training: Path  # a sentence a line
    held_out: list[str]

    @classmethod
    def of(cls, name: str, sources: Sequence[Path], scratch: Path) -> "Corpus":
        sentences = corpora.burble("extract", *sources).splitlines()
        held = random.Random(1).sample(range(len(sentences)), min(2000, len(sentences) // 8))
        training, gone = scratch / f"{name}.txt", set(held)
        kept = (f"{text}\n" for index, text in enumerate(sentences) if index not in gone)
        training.write_text("".join(kept), encoding="utf-8")
        return cls(training, [sentences[index] for index in held])

    def model(self, budget: int) -> burble.Model:
        with self.training.open(encoding="utf-8") as lines, build_machine(None, None) as machine:
            trained = train(batches(map(str.rstrip, lines)), Settings(budget=budget), machine)
        return burble.loads(trained.compressed)

    def real(self) -> list[str]:
        fewest, most = LIMITS.values()
        return [text for text in self.held_out if fewest <= len(text.split()) <= most][:SENTENCES]

    def markovify(self) -> list[str]:
        peer = markovify_peer.module().NewlineText(self.training.read_text(encoding="utf-8"))
        random.seed(1)
        sentences: list[str] = []
        while len(sentences) < SENTENCES:
            sentences += filter(None, [peer.make_sentence(**LIMITS)])
        return sentences

    def judged(
        self, samples: Mapping[str, Iterable[str]], *options: str
    ) -> dict[str, dict[str, float]]:
        paths = [self.training.with_suffix(f".{index}.sample") for index in range(len(samples))]
        for path, sentences in zip(paths, samples.values(), strict=True):
            path.write_text("".join(f"{text}\n" for text in sentences), encoding="utf-8")
        judge = [judge_python(), Path(__file__).with_name("judge.py"), self.training]
        done = subprocess.run([*judge, *paths, *options], stdout=subprocess.PIPE, check=True)
        return dict(zip(samples, map(json.loads, done.stdout.splitlines()), strict=True))


def judge_python() -> str:
    if "BURBLE_JUDGE" not in os.environ:
        raise RuntimeError("Set BURBLE_JUDGE to a Python with torch and transformers.")
    return os.environ["BURBLE_JUDGE"]
