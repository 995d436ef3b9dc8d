"""How near the sentences come to real ones, beside markovify's, on three kinds of corpus."""

from pathlib import Path

from tests.bench import corpora
from tests.bench.judging import LIMITS, SENTENCES, Corpus, judge_python
from tests.bench.report import Row

SECOND_JUDGE = "HuggingFaceTB/SmolLM2-135M-Instruct"  # no weight was set by its scores
SPEECHES_TARGETS = {
    "perplexity": "70, aim 56",
    "parses": "0.72, aim 0.79",
    "copied": "0.05, aim 0.02",
    "distinct bigrams": "0.76, aim 0.82",
    "mean words": "14 to 18",
}
OTHER_TARGETS = {"perplexity": "0.5×", "parses": "above 1×", "copied": "0.05"}


def run(data: Path, scratch: Path) -> list[Row]:
    judge_python()
    rows = []
    for name, sources, budget in (
        ("speeches", corpora.voice("speeches"), 1_500_000),
        ("novel", corpora.novel(data), 1_500_000),
        ("Wikipedia", corpora.wikipedia(data), 3_000_000),
    ):
        corpus = Corpus.of(name, sources, scratch)
        model = corpus.model(budget)
        samples = {
            "markovify": corpus.markovify(),
            "real text": corpus.real(),
            "one batch": list(model.batch(SENTENCES, seed=1, **LIMITS)),
            "a seed each": [model.generate(seed=seed, **LIMITS) for seed in range(SENTENCES)],
        }
        targets = SPEECHES_TARGETS if name == "speeches" else OTHER_TARGETS
        rows += _rows(name, corpus.judged(samples), targets)
        if name == "speeches":
            again = corpus.judged(samples, "--judge", SECOND_JUDGE)
            only = {writer: {"perplexity": got["perplexity"]} for writer, got in again.items()}
            rows += _rows(f"{name}, second judge", only, {})
    return rows


def _rows(corpus: str, scores: dict[str, dict[str, float]], targets: dict[str, str]) -> list[Row]:
    peer = scores.pop("markovify")
    return [
        Row(
            f"{corpus}, {writer}: {measure}",
            value,
            "",
            peer[measure],
            "markovify",
            "" if writer == "real text" else targets.get(measure, ""),
        )
        for writer, measures in scores.items()
        for measure, value in measures.items()
    ]
