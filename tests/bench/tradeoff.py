"""Sentence quality against download size, on the speeches. Also draws `quality-by-size.svg`."""

import gzip
from pathlib import Path

from tests.bench import corpora, markovify_peer
from tests.bench.judging import LIMITS, SENTENCES, Corpus, judge_python
from tests.bench.report import Row

BUDGETS = (100_000, 300_000, 700_000, 1_500_000, 3_000_000)
MEASURES = ("perplexity", "parses", "distinct bigrams")


def run(data: Path, scratch: Path) -> list[Row]:
    judge_python()
    corpus = Corpus.of("speeches", corpora.voice("speeches"), scratch)
    samples = {"real text": corpus.real(), "markovify": corpus.markovify()}
    for budget in BUDGETS:
        model = corpus.model(budget)
        samples[len(model.tables.data)] = model.batch(SENTENCES, seed=1, **LIMITS)
    scores = corpus.judged(samples)
    real, peer = scores.pop("real text"), scores.pop("markovify")
    saved = markovify_peer.saved(scratch, "speeches", corpora.voice("speeches"))
    peer_size = len(gzip.compress(saved.read_bytes()))
    _plot(scores, real, peer, peer_size, scratch / "quality-by-size.svg")
    return [
        Row(
            f"{size / 1e6:.2f} MB: {measure}",
            got[measure],
            "",
            peer[measure],
            f"markovify, {peer_size / 1e6:.1f} MB",
        )
        for size, got in scores.items()
        for measure in (*MEASURES, "copied")
    ]


def _plot(scores, real, peer, peer_size: int, path: Path) -> None:
    from matplotlib import pyplot

    pyplot.rcParams["svg.fonttype"] = "none"
    figure, panels = pyplot.subplots(1, len(MEASURES), figsize=(10, 3), layout="constrained")
    for panel, measure in zip(panels, MEASURES, strict=True):
        sizes = [size / 1e6 for size in scores]
        panel.plot(sizes, [got[measure] for got in scores.values()], "o-", label="Burble")
        panel.plot(peer_size / 1e6, peer[measure], "s", label="markovify, gzipped")
        panel.axhline(real[measure], linestyle=":", color="grey", label="real text")
        better = "lower" if measure == "perplexity" else "higher"
        panel.set(xscale="log", xlabel="download, MB", title=f"{measure} ({better} is better)")
        panel.set_xticks([0.1, 0.3, 1, 3, 10], ["0.1", "0.3", "1", "3", "10"])
        panel.set_ylim(bottom=0)
    panels[0].legend()
    figure.savefig(path, metadata={"Date": None, "Creator": None})
