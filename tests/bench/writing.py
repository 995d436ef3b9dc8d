"""How fast sentences come beside markovify's, and how often the controls are met."""

import random
from itertools import pairwise
from pathlib import Path
from statistics import mean

import burble
from burble.text import is_word, split_sentences, tokenize
from tests.bench import corpora, markovify_peer
from tests.bench.report import Row

SENTENCES = 500
ROUNDS = 3
ARTICLES = 700
LIMITS = {"min_words": 8, "max_words": 25}
WORDS_TRIED = 300
COMMONEST = 500


def run(data: Path, scratch: Path) -> list[Row]:
    speeches, wikipedia = corpora.speeches_model(scratch), corpora.wikipedia_model(data, scratch)
    articles = corpora.burble("extract", corpora.wikipedia(data)[0], "--max-documents", ARTICLES)
    texts = {
        "the speeches": corpora.burble("extract", *corpora.voice("speeches")),
        f"{ARTICLES} Wikipedia articles": articles,
        "Frankenstein": corpora.burble("extract", *corpora.novel(data)),
    }
    rows = [row for name, text in texts.items() for row in _beside_markovify(name, text, scratch)]
    for name, path in (("speeches", speeches), ("Wikipedia", wikipedia)):
        model = burble.load(path)
        rows += [_met(model, name, "contain"), _met(model, name, "end"), _on_topic(model, name)]
    return rows


def _beside_markovify(name: str, text: str, scratch: Path) -> list[Row]:
    """From a model that has just been loaded, each sentence by a call of its own.

    markovify is at its fastest on whole sentences a line, compiled, and held to short sentences,
    since its check against the text takes longer the more words there are.
    """
    (source := scratch / f"{name}.txt").write_text(text.replace("\n", "\n\n"), encoding="utf-8")
    path = corpora.trained(scratch, f"writing {name}", [source], "--format", "text")
    peer = markovify_peer.module().NewlineText(text).compile()

    def each(write):
        return corpora.seconds(lambda: list(map(write, range(SENTENCES)))) * 1000 / SENTENCES

    def ours(**options):
        model = burble.load(path)
        return each(lambda seed: model.generate(seed=seed, **options))

    random.seed(1)
    rounds = [
        (ours(), ours(**LIMITS), each(lambda _: peer.make_sentence(**LIMITS)))
        for _ in range(ROUNDS)
    ]
    free, limited, theirs = map(min, zip(*rounds, strict=True))
    name += f", {len(text.split()) / 1e6:.2g} M words"
    return [
        Row(f"a fluent sentence, {name}", free, "ms", theirs, "markovify, 8 to 25 words"),
        Row("the same, held to 8 to 25 words", limited, "ms", theirs, "markovify"),
    ]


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
