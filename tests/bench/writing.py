"""How fast sentences come beside markovify's, and how often the controls are met."""

import random
import time
from itertools import pairwise
from pathlib import Path
from statistics import mean

import burble
from burble.text import is_word, split_sentences, tokenize
from tests.bench import corpora, markovify_peer
from tests.bench.report import Row

SENTENCES = 500
PLAIN_SENTENCES = 50_000
WORDS_TRIED = 300
COMMONEST = 500


def run(data: Path, scratch: Path) -> list[Row]:
    speeches, wikipedia = corpora.speeches_model(scratch), corpora.wikipedia_model(data, scratch)
    saved = markovify_peer.saved(scratch, "speeches", corpora.voice("speeches"))
    peer = markovify_peer.module().Text.from_json(saved.read_text(encoding="utf-8"))
    peer = peer.compile()
    rows = [_fluent(burble.load(speeches), peer), _plain(burble.load(speeches), peer)]
    for name, path in (("speeches", speeches), ("Wikipedia", wikipedia)):
        model = burble.load(path)
        rows += [_met(model, name, "contain"), _met(model, name, "end"), _on_topic(model, name)]
    return rows


def _fluent(model, peer) -> Row:
    """From a model that has just been loaded, each sentence by a call of its own."""
    random.seed(1)
    ours = corpora.seconds(lambda: [model.generate(seed=seed) for seed in range(SENTENCES)])
    theirs = corpora.seconds(lambda: [peer.make_sentence() for _ in range(SENTENCES)])
    each = 1000 / SENTENCES
    return Row("a fluent sentence", ours * each, "ms", theirs * each, "compiled markovify")


def _plain(model, peer) -> Row:
    def speed(sentences):
        began = time.perf_counter()
        texts = list(sentences)
        elapsed = time.perf_counter() - began
        return sum(len(text.split()) for text in texts) / elapsed

    ours = speed(model.batch(PLAIN_SENTENCES, style="classic", seed=1))
    theirs = speed(peer.make_sentence(test_output=False) for _ in range(PLAIN_SENTENCES))
    return Row("classic sampling", ours, "words/s", theirs, "compiled markovify", "1×, aim 2×")


def _met(model, name: str, control: str) -> Row:
    names, counts = model.tables.vocabulary.words, model.tables.ngrams.root.counts
    known = [word for word, count in zip(names[3:], counts[3:], strict=True) if count >= 5]
    met = 0
    for seed, word in enumerate(random.Random(1).sample(list(filter(is_word, known)), WORDS_TRIED)):
        try:
            text = model.generate(seed=seed, **{control: word}).casefold()
        except burble.ConstraintError:
            continue
        wanted = word.casefold()
        met += (
            wanted in text
            if control == "contain"
            else text.rstrip(".?!\"')").endswith(wanted.rstrip(".')"))
        )
    return Row(f"`{control}` met, {name}", 100 * met / WORDS_TRIED, "%", target="99%")


def _on_topic(model, name: str) -> Row:
    common = {word.lower() for word in model.tables.vocabulary.words[3 : 3 + COMMONEST]}

    def share(sentences):
        words = [{t.lower() for t in tokenize(text) if is_word(t)} - common for text in sentences]
        return [bool(first & second) for first, second in pairwise(words)]

    paragraphs = (split_sentences(model.generate(sentences=5, seed=seed)) for seed in range(40))
    ours = mean(shared for paragraph in paragraphs for shared in share(paragraph))
    apart = mean(share([model.generate(seed=seed) for seed in range(SENTENCES)]))
    what = f"neighbours in a paragraph share a telling word, {name}"
    return Row(what, 100 * ours, "%", 100 * apart, "lone sentences", "3×")
