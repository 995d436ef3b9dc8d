"""Every feature through the command line and the Python API, on a small and a large input.

A command's time runs from the start of its process to its end, and is the best of a few runs.
"""

from pathlib import Path

import burble
from burble.evaluate import evaluate
from tests.bench import corpora, markovify_peer
from tests.bench.report import Row

FEATURES = {
    "fluent": {},
    "classic": {"style": "classic"},
    "greedy": {"style": "greedy"},
    "start": {"start": "It was"},
    "contain": {"contain": "water"},
    "end": {"end": "world"},
    "exactly 12 words": {"min_words": 12, "max_words": 12},
    "at most 60 characters": {"max_chars": 60},
    "paragraph of 4": {"sentences": 4},
    "replace": {"start": "It was", "replace": (2, "not")},
}
SEEDS = range(20)


def run(data: Path, scratch: Path) -> list[Row]:
    novel = corpora.trained(scratch, "novel", corpora.novel(data))
    speeches = corpora.speeches_model(scratch)
    wikipedia = corpora.wikipedia_model(data, scratch)
    rows = [
        first_sentence(
            "a novel", novel, markovify_peer.saved(scratch, "novel", corpora.novel(data))
        ),
        first_sentence(
            "speeches",
            speeches,
            markovify_peer.saved(scratch, "speeches", corpora.voice("speeches")),
        ),
        *training(corpora.novel(data)[0], scratch),
    ]
    unseen = data / "gutenberg" / "11-0.txt"
    for name, path in (("a novel", novel), ("Wikipedia", wikipedia)):
        rows += commands(name, path, speeches, unseen) + calls(name, path, speeches, unseen)
    return rows


def best(task, *arguments, runs=3):
    return min(corpora.seconds(task, *arguments) for _ in range(runs))


def first_sentence(name, model, peer_model):
    """Which sentence comes decides the work, so this is the mean over seeds."""
    ours = [best(corpora.burble, "generate", model, "--seed", seed, runs=2) for seed in range(5)]
    peer = best(markovify_peer.first_sentence, peer_model)
    what = f"CLI start to first sentence, {name}"
    return Row(what, sum(ours) / len(ours), "s", peer, "markovify from JSON", "0.25×, aim 0.1×")


def training(book, scratch):
    text = book.read_text("utf-8", "replace")
    peer = best(lambda: markovify_peer.module().Text(text).to_json())
    output = scratch / "novel.json.br"
    return [
        Row("API train, a novel", best(burble.train, text), "s", peer, "markovify to JSON"),
        Row("CLI train, a novel", best(corpora.burble, "train", book, "-o", output), "s"),
        Row("CLI extract, a novel", best(corpora.burble, "extract", book), "s"),
    ]


def commands(name, model, partner, unseen):
    lines = {
        "generate": ["generate", model, "--seed", 1],
        "generate -n 100": ["generate", model, "--seed", 1, "-n", 100],
        "generate --json": ["generate", model, "--seed", 1, "--json"],
        "generate --contain --end": [
            "generate",
            model,
            "--seed=1",
            "--contain=water",
            "--end=world",
        ],
        "generate a blend": ["generate", model, partner, "--seed", 1],
        "predict": ["predict", model, "It was the fi"],
        "info": ["info", model],
    }
    times = {what: best(corpora.burble, *arguments, runs=2) for what, arguments in lines.items()}
    times["evaluate on a short novel"] = corpora.seconds(corpora.burble, "evaluate", model, unseen)
    return [Row(f"CLI {what}, {name}", time, "s") for what, time in times.items()]


def calls(name, path, partner, unseen):
    model = burble.load(path)
    blend = burble.blend([(model, 1), (burble.load(partner), 1)])
    sentences = corpora.burble("extract", unseen).splitlines()
    times = {
        "load": best(burble.load, path),
        **{what: per_seed(model.generate, **options) for what, options in FEATURES.items()},
        "blend": per_seed(blend.generate),
        "fluent with its account": per_seed(lambda seed: model.generate(seed=seed).to_dict()),
        "evaluate on a short novel": corpora.seconds(evaluate, model.tables, sentences),
    }
    return [Row(f"API {what}, {name}", 1000 * time, "ms") for what, time in times.items()]


def per_seed(write, **options):
    write(seed=SEEDS.stop, **options)  # indexes are built on first use, which the CLI rows show
    return corpora.seconds(lambda: [write(seed=seed, **options) for seed in SEEDS]) / len(SEEDS)
