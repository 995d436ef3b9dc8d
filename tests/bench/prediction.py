"""Prediction: keystrokes saved, slips mended, and a suggestion's delay."""

import statistics
import time
from pathlib import Path
from random import Random
from string import ascii_lowercase

import burble
from burble.evaluate import evaluate
from burble.predict import prepare
from tests.bench import corpora
from tests.bench.report import Row

TYPED_WORDS = 40_000
TIMED_CHARACTERS = 15_000
MISTYPED_WORDS = 1000


def run(data: Path, scratch: Path) -> list[Row]:
    wikipedia = corpora.wikipedia_model(data, scratch)
    held_out = sentences(data / "wikipedia-text" / "heldout.txt.xz")
    novel = corpora.trained(scratch, "novel", corpora.novel(data))
    other_novel = sentences(data / "gutenberg" / "1661-8.txt")
    return [
        *typing("Wikipedia, 3 MB, held-out articles", wikipedia, held_out, "aim 50%"),
        *mending(burble.load(wikipedia), held_out, slips=1),
        *mending(burble.load(wikipedia), held_out, slips=2),
        *typing("one novel, typing another", novel, other_novel),
    ]


def sentences(source):
    return corpora.burble("extract", source).splitlines()


def mending(model, text, slips):
    """Random slips in known words of six letters or more, each after its sentence's beginning."""
    prepare(model.tables)
    rng, known = Random(1), set(model.tables.vocabulary.words)
    places, delays = [], []
    for sentence in text[:: max(len(text) // MISTYPED_WORDS, 1)]:
        words = sentence.split()
        long = [at for at, word in enumerate(words) if len(word) > 5 and word in known]
        if long:
            at = rng.choice(long)
            typed = words[at]
            for _ in range(slips):
                typed = mistype(typed, rng)
            began = time.process_time()
            found = [word.lower() for word in model.predict(" ".join([*words[:at], typed]))]
            delays.append(time.process_time() - began)
            if typed != words[at]:
                places.append((found[:1] == [words[at].lower()], words[at].lower() in found))
    first, offered = map(statistics.fmean, zip(*places, strict=True))
    return [
        Row(f"word with {slips} random slips mended first", 100 * first, "%"),
        Row("  among three", 100 * offered, "%"),
        Row("  95th percentile", 1000 * statistics.quantiles(delays, n=20)[-1], "ms"),
    ]


def mistype(word, rng):
    at, letter = rng.randrange(len(word) - 1), rng.choice(ascii_lowercase)
    one, other = word[at : at + 2]
    return (
        word[:at]
        + rng.choice([other + one, one, one + letter, one + letter + other])
        + word[at + 2 :]
    )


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
