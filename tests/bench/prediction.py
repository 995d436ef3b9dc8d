"""Prediction: the article's "Wall Street" example, keystrokes saved, and a suggestion's delay."""

import statistics
from pathlib import Path

import burble
from burble.evaluate import evaluate
from burble.predict import prepare
from tests.bench import corpora
from tests.bench.report import Row

TYPED_WORDS = 40_000
TIMED_CHARACTERS = 15_000


def run(data: Path, scratch: Path) -> list[Row]:
    wikipedia = corpora.wikipedia_model(data, scratch)
    held_out = sentences(data / "wikipedia-text" / "heldout.txt.xz")
    novel = corpora.trained(scratch, "novel", corpora.novel(data))
    other_novel = sentences(data / "gutenberg" / "1661-8.txt")
    return [
        wall_street(wikipedia, "Wall Street ", "1: it is"),
        wall_street(wikipedia, "Street ", "0: it is not"),
        *typing("Wikipedia, 3 MB, held-out articles", wikipedia, held_out, "aim 50%"),
        *typing("one novel, typing another", novel, other_novel),
    ]


def sentences(source):
    return corpora.burble("extract", source).splitlines()


def wall_street(model, text, target):
    [best] = corpora.burble("predict", model, text, "-n", 1).split()
    what = f'"Journal" comes first after "{text}" (first: "{best}")'
    return Row(what, best == "Journal", "", target=target)


def typing(name, path, text, aim=""):
    delays = keystroke_delays(burble.load(path), " ".join(text))
    tables = burble.load(path).tables
    scores = evaluate(tables, text, typed_words=TYPED_WORDS)
    alone = saved_in_an_empty_box(tables, text)
    return [
        Row(f"keystrokes saved, {name}", 100 * scores.keystrokes_saved, "%", target=aim),
        Row("  with the box emptied after each sentence", 100 * alone, "%"),
        Row("  next word first", 100 * scores.top1_accuracy, "%"),
        Row("  next word among three", 100 * scores.top3_accuracy, "%"),
        Row("  perplexity", scores.perplexity, ""),
        Row("  unknown tokens", 100 * scores.unknown_rate, "%"),
        Row("  a suggestion on CPython, median", 1000 * statistics.median(delays), "ms"),
        Row("  99th percentile", 1000 * statistics.quantiles(delays, n=100)[-1], "ms"),
        Row("  slowest", 1000 * max(delays), "ms"),
    ]


def saved_in_an_empty_box(tables, text):
    """The model's own part, with no earlier sentence to remember."""
    sample = text[:: max(len(text) // 800, 1)]
    saved = [evaluate(tables, [sentence]).keystrokes_saved for sentence in sample]
    return statistics.fmean(saved, [len(sentence) + 1 for sentence in sample])


def keystroke_delays(model, text):
    prepare(model.tables)
    typed = range(min(TIMED_CHARACTERS, len(text)))
    return [corpora.seconds(model.predict, text[:length]) for length in typed]
