"""How much of a novel can be got back from its model, by the best walks that we know.

Each walk may offer twice as many candidates as the novel has sentences of 12 words or more.

- *By n-grams*: a beam follows the longest contexts from the start of a sentence to its end.
- *By phrases*: each stored sentence has its holes guessed. A hole names its head, so the guesses
  are the stored phrases with that head, and the paths of stored bigrams that lead through the head
  from the word before the hole to the word after it. The n-grams weigh them.
"""

import re
from functools import cache
from heapq import nlargest
from itertools import product
from math import prod
from pathlib import Path

import burble
from burble.model import kinds
from burble.model.phrases import Word
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import TERMINALS, is_word
from tests.bench import corpora
from tests.bench.report import Row

LONG = 12  # words
GUESSES = 6  # for each hole
PATHS, LONGEST_PATH = 40, 6


def run(data: Path, scratch: Path) -> list[Row]:
    rows = []
    for name, sources in (
        ("Frankenstein", corpora.novel(data)),
        ("a French novel", [data / "gutenberg" / "14155-8.txt"]),
    ):
        model = burble.load(corpora.trained(scratch, name, sources))
        found = rebuilt(model, corpora.burble("extract", *sources).splitlines())
        rows += [
            Row(f"{name}, {walk}", 100 * share, "%", target="50%, aim 10%")
            for walk, share in found.items()
        ]
    return rows


def rebuilt(model: burble.Model, sentences: list[str]) -> dict[str, float]:
    """The share of the long sentences that each walk finds, case and marks aside."""
    wanted = {words for words in map(_words, sentences) if len(words) >= LONG}
    names, limit, found = model.tables.vocabulary.words, 2 * len(wanted), {}
    for name, walk in (("by n-grams", _by_ngrams), ("by phrases", _by_phrases)):
        chances = {}
        for chance, ids in walk(model.tables, limit):
            if len(words := _words(" ".join(names[n] for n in ids if n > UNKNOWN))) >= LONG:
                chances[words] = chances.get(words, 0) + chance
        found[name] = wanted.intersection(nlargest(limit, chances, key=chances.get))
    found["by either"] = set().union(*found.values())
    return {name: len(some) / len(wanted) for name, some in found.items()}


def _words(text):
    return tuple(re.findall(r"\w+", text.lower()))


def _by_ngrams(tables, width):
    """Each path is weighed by how many times the counts say that the text took it."""
    ngrams, names = tables.ngrams, tables.vocabulary.words
    beam = [(float(tables.info.sentences), (START,))]
    for _ in range(80):
        longer = []
        for expected, ids in beam:
            context = ngrams.context(ids)
            # What a context's stored successors leave over goes to the shorter one's others.
            taken, share = set(), expected
            while context.shorter and share > expected / 100:
                fresh = [
                    (n, w)
                    for n, w in zip(context.counts, context.words, strict=True)
                    if w not in taken
                ]
                total = context.total - sum(context.counts) + sum(n for n, _ in fresh)
                for count, word in nlargest(width if len(ids) < 3 else 30, fresh):
                    path = (*ids, word)
                    if word == END:
                        yield share * count / total, path
                    elif path[-3:] not in zip(ids, ids[1:], ids[2:], strict=False) and (
                        len(ids) > LONG or names[word] not in TERMINALS
                    ):
                        longer.append((share * count / total, path))
                taken.update(context.words)
                share *= 1 - sum(n for n, _ in fresh) / (total or 1)
                context = context.shorter
        beam = nlargest(2 * width, longer)


def _by_phrases(tables, _):
    table, ngrams, ids = tables.phrases, tables.ngrams, tables.vocabulary.id
    if table is None:
        return
    names = tables.vocabulary.words
    marks = [ids(mark) for mark in ".?!;" if ids(mark) != UNKNOWN]

    def likelihood(before, path):
        chance, history = 1.0, [*before]
        for word in path:
            chance *= ngrams.probability(ngrams.context(history), word)
            history.append(word)
        return chance

    @cache
    def followers(word):
        context = ngrams.context([word])
        return dict(zip(context.words, context.counts, strict=True)) if context.length else {}

    @cache
    def paths(first, last):
        """The likeliest runs of stored bigrams between two words."""
        beam, done = [(1.0, ())], []
        leading = dict(ngrams.predecessors(last))
        for _ in range(LONGEST_PATH):
            longer = []
            for chance, path in beam:
                after = followers(path[-1] if path else first)
                total = sum(after.values())
                if last in after:
                    done.append((chance * after[last] / total, path))
                near = (
                    [w for w in leading if w in after]
                    if len(leading) < len(after)
                    else [w for w in after if w in leading]
                )
                for word in {*near, *list(after)[:PATHS]}:
                    if is_word(names[word]) and word > UNKNOWN and word not in path:
                        closeness = leading.get(word, 0) / ngrams.root.counts[word] + 1e-4
                        longer.append(
                            (
                                chance * after[word] / total * closeness,
                                chance * after[word] / total,
                                (*path, word),
                            )
                        )
            beam = [(chance, path) for _, chance, path in nlargest(PATHS, longer)]
        return [path for _, path in nlargest(GUESSES * 2, done)]

    def guesses(hole, before, afters):
        head = ids(hole.head)
        found = {
            (*left, head, *right)
            for after in afters
            for left, right in product(paths(before[-1], head), paths(head, after))
        }
        for index in table.with_head(hole.kind, hole.head):
            if all(isinstance(item, Word) for item in table.entry(index)[1]):
                found.add(tuple(ids(item.text) for item in table.entry(index)[1]))
        # Each word is given back some of what it costs, or the shortest guess would always win.
        scored = [
            (sum(likelihood(before, (*path, after)) for after in afters) * 8 ** len(path), path)
            for path in found
            if _may_open(hole, names[path[0]])
        ]
        total = sum(chance for chance, _ in scored)
        return [(chance / total, path) for chance, path in nlargest(GUESSES, scored)]

    def left_out(before, word):
        """The modifiers that may have stood in a gap, each with the word after it."""
        found = [path for path in paths(before[-1], word) if 0 < len(path) <= 2]
        scored = [(likelihood(before, (*path, word)), (*path, word)) for path in found]
        total = sum(chance for chance, _ in scored)
        return [(chance / total, path) for chance, path in nlargest(GUESSES, scored)]

    for kind in table.kinds("|".join(kinds.SENTENCES)):
        for index in table.of_kind(kind):
            items = table.entry(index)[1]
            known = [
                START,
                *(ids(item.text) if isinstance(item, Word) else UNKNOWN for item in items),
            ]
            choices = [
                guesses(item, known[max(at - 2, 0) : at + 1], known[at + 2 : at + 3] or marks)
                if not isinstance(item, Word)
                else left_out(known[max(at - 2, 0) : at + 1], known[at + 1])
                if item.follows_gap
                else [(1.0, (known[at + 1],))]
                for at, item in enumerate(items)
            ]
            for picked in product(*choices):
                yield prod(chance for chance, _ in picked), [n for _, path in picked for n in path]


def _may_open(hole, word):
    """Whether a first word goes with the article that the hole's kind names."""
    article = "indefinite" if word in ("a", "an") else "definite" if word == "the" else ""
    return (
        hole.kind.endswith(f" {article}") if article and hole.kind.startswith(kinds.NOUN) else True
    )
