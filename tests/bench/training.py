"""Training on the Wikipedia text, from process start to the written file, beside two peers."""

import sys
from pathlib import Path

from tests.bench import kenlm_peer, markovify_peer, texts
from tests.bench.corpora import BURBLE, wikipedia
from tests.bench.processes import cost
from tests.bench.report import Row

_MARKOVIFY = """
import lzma, pathlib, sys
sys.path.insert(0, sys.argv[1])
import markovify
def lines():
    for name in sys.argv[3:]:
        with lzma.open(name, "rt", encoding="utf-8") as stream:
            yield from (line for line in stream if not line.startswith(("<doc", "</doc")))
model = markovify.Text("".join(lines()))
pathlib.Path(sys.argv[2]).write_text(model.to_json(), encoding="utf-8")
"""


def run(data: Path, scratch: Path) -> list[Row]:
    return _from_tokens(data, scratch) + _from_raw_text(data, scratch)


def _from_tokens(data: Path, scratch: Path) -> list[Row]:
    """Burble's time includes its entropy pruning, rounding and brotli; lmplz writes plain ARPA."""
    tokens, arpa = texts.tokens(scratch, "wikipedia", wikipedia(data)), scratch / "peer.arpa"
    ours = cost(
        *BURBLE,
        "train",
        tokens,
        "--pretokenized",
        "--budget",
        "3MB",
        "-o",
        scratch / "tokens.json.br",
    )
    peer, name = kenlm_peer.lmplz(tokens, arpa, 4, "0 1 1"), "lmplz -o 4 --prune 0 1 1"
    arpa.unlink()
    what = "tokenised Wikipedia to a pruned 4-gram (Burble's: 3 MB, compressed)"
    return [
        Row(what, ours.seconds, "s", peer.seconds, name, "1.0×, aim 0.5×"),
        Row("its peak memory, all processes", ours.megabytes, "MB", peer.megabytes, name),
    ]


def _from_raw_text(data: Path, scratch: Path) -> list[Row]:
    sources, json = wikipedia(data), scratch / "markovify.json"
    ours = cost(*BURBLE, "train", *sources, "--budget", "3MB", "-o", scratch / "raw.json.br")
    peer = cost(sys.executable, "-c", _MARKOVIFY, markovify_peer.folder(), json, *sources)
    json.unlink()
    what = "raw Wikipedia to the finished 3 MB file"
    return [
        Row(what, ours.seconds, "s", peer.seconds, "markovify", "1.0×, aim 0.5×"),
        Row(
            "its peak memory, all processes",
            ours.megabytes,
            "MB",
            peer.megabytes,
            "markovify",
            "0.4×",
        ),
    ]
