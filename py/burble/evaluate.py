"""Measure a model on text that it has not seen: as a distribution, and as a help to a typist."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from burble.errors import OptionError, SourceError
from burble.model.tables import Tables
from burble.model.vocabulary import END, START, UNKNOWN
from burble.predict import predict
from burble.predict.memory import SPAN
from burble.text import is_word, layout, tokenize
from burble.writer import Model

SUGGESTIONS = 3
TYPED_WORDS = 10_000  # enough to know the keystrokes saved to within a point

Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Scores:
    sentences: int
    tokens: int
    perplexity: float  # as KenLM counts it: each sentence's end and unknown tokens are scored
    known_perplexity: float  # the same without unknown tokens, which flatter a small vocabulary
    unknown_rate: float
    typed_words: int  # the sample behind the three figures below
    top1_accuracy: float
    top3_accuracy: float
    keystrokes_saved: float


def evaluate(
    model: Model | Tables,
    sentences: Iterable[str],
    pretokenized: bool = False,
    typed_words: int = TYPED_WORDS,
    progress: Progress = lambda stage, done: None,
) -> Scores:
    """Perplexity covers all the sentences; the typist types an even sample of `typed_words`."""
    tables = model.tables if isinstance(model, Model) else model
    if not isinstance(tables, Tables):
        raise OptionError("evaluate takes a model first.")
    is_many = isinstance(sentences, Iterable) and not isinstance(sentences, str)
    sentences = list(sentences) if is_many else []
    if not is_many or not all(isinstance(sentence, str) for sentence in sentences):
        raise OptionError("evaluate takes a list of sentences: see burble.text.split_sentences.")
    if type(typed_words) is not int or typed_words < 1:
        raise OptionError("typed_words must be a whole number of 1 or more.")
    split: Callable[[str], list[str]] = str.split if pretokenized else tokenize
    scorer, typist = Scorer(tables), Typist(tables)
    stride = max(round(sum(sentence.count(" ") + 1 for sentence in sentences) / typed_words), 1)
    for index, sentence in enumerate(sentences):
        tokens = split(sentence)
        scorer.score(tokens)
        pieces = _as_written(tokens, tables.info.pretokenized)
        if index % stride == 0:
            typist.type(pieces)
            progress("Measuring", index / len(sentences))
        typist.finish(pieces)
    if not scorer.tokens:
        raise SourceError("There is no sentence to evaluate on.")
    scored = scorer.tokens + len(sentences)
    return Scores(
        sentences=len(sentences),
        tokens=scorer.tokens,
        perplexity=math.exp((scorer.known_loss + scorer.unknown_loss) / scored),
        known_perplexity=math.exp(scorer.known_loss / (scored - scorer.unknown)),
        unknown_rate=scorer.unknown / scorer.tokens,
        typed_words=typist.words,
        top1_accuracy=typist.first / max(typist.words, 1),
        top3_accuracy=typist.offered / max(typist.words, 1),
        keystrokes_saved=typist.saved / max(typist.characters, 1),
    )


class Scorer:
    """Adds up the model's surprise, in nats."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.tokens = self.unknown = 0
        self.known_loss = self.unknown_loss = 0.0

    def score(self, tokens: Sequence[str]) -> None:
        ngrams = self._tables.ngrams
        context = ngrams.context([START])
        for word in (*self._tables.vocabulary.encode(tokens), END):
            loss = -math.log(max(ngrams.probability(context, word), 1e-99))  # ARPA's zero
            if word == UNKNOWN:
                self.unknown += 1
                self.unknown_loss += loss
            else:
                self.known_loss += loss
            context = ngrams.after(context, word)
        self.tokens += len(tokens)


class Typist:
    """Types into the page's text box, and takes the right word as soon as it is suggested.

    Taking a word costs a key and types a space. A closing mark takes that space back by itself;
    before anything else the space costs a key to delete.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._earlier = ""
        self.words = self.first = self.offered = self.characters = self.saved = 0

    def type(self, pieces: Sequence[tuple[str, str]]) -> None:
        text = self._earlier
        for (space, token), following in zip(pieces, [*pieces[1:], (" ", "")], strict=True):
            text += space
            self.characters += len(space + token)
            if is_word(token):
                self.saved += self._type_word(text, token, "".join(following)[:1])
            text += token
        self.characters += 1

    def finish(self, pieces: Sequence[tuple[str, str]]) -> None:
        """Leave a sentence in the box, whether or not it was one of those typed."""
        sentence = "".join(space + token for space, token in pieces)
        is_closed = not (self._tables.info.pretokenized or sentence[-1:].isalnum())
        self._earlier = (self._earlier + sentence + (" " if is_closed else "\n"))[-2 * SPAN :]

    def _type_word(self, text: str, word: str, following: str) -> int:
        """The keys saved on one word."""
        self.words += 1
        space = 1 if following == " " else 0 if following in ".,;:!?)" else -1
        for typed in range(len(word)):
            suggestions = predict(self._tables, text + word[:typed], SUGGESTIONS)
            if typed == 0:
                self.first += suggestions[:1] == [word]
                self.offered += word in suggestions
            if any(s == word and s.text == f"{text}{word} " for s in suggestions):
                return max(len(word) - typed - 1 + space, 0)
        return 0


def _as_written(tokens: Sequence[str], pretokenized: bool) -> list[tuple[str, str]]:
    """(space before, text) for each token."""
    if pretokenized:
        return [(" " if index else "", token) for index, token in enumerate(tokens)]
    return layout(tokens)
