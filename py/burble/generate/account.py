"""Why each token stands where it does: the context that chose it, its odds, and its rivals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from burble.generate import classic, greedy
from burble.generate.constraints import Constraints, Tokens
from burble.generate.draft import Piece, unclosed
from burble.generate.request import Request, Voice
from burble.model.ngrams import Context
from burble.model.vocabulary import UNKNOWN
from burble.predict.mixture import predictor_for
from burble.text import CLOSERS, is_word, verbatim

CANDIDATES = 6


class Candidate(NamedTuple):
    word: str
    probability: float


@dataclass(frozen=True)
class Token:
    text: str  # as shown
    before: str  # the space before it
    word: str  # as the model knows it
    given: bool  # part of the start text
    voice: int  # which model of a blend wrote it
    context: Tokens  # the most tokens before it that it has followed; "" is the sentence's start
    probability: float
    candidates: tuple[Candidate, ...]  # the likeliest tokens there, best first


def explain(piece: Piece, voices: tuple[Voice, ...], style: str) -> Token:
    """Fluent draws phrases, so its tokens get the n-grams' odds; the others' are the real ones."""
    voice = voices[piece.voice]
    vocabulary, ngrams = voice.tables.vocabulary, voice.tables.ngrams
    before = tuple(filter(is_word, piece.history)) if style == "greedy" else piece.history
    *history, word = voice.history([*before, piece.word])
    name = piece.word if word == UNKNOWN else vocabulary.words[word]
    ranked: Iterable[tuple[str, float]]
    is_verbatim = piece.word.startswith(verbatim.MARKS)
    if is_verbatim:
        context = ngrams.context(history)
        probability = context.count(word) / context.total
        counts = sorted(zip(context.counts, context.words, strict=True), reverse=True)
        ranked = ((vocabulary.words[each], n / context.total) for n, each in counts)
    elif style == "fluent":
        context = ngrams.context(history)
        probability = 0.0 if word == UNKNOWN else ngrams.probability(context, word)
        ranked = predictor_for(voice.tables).within(history).tokens()
    else:
        simple = greedy if style == "greedy" else classic
        context = ngrams.context(history[-simple.REACH :])
        # A word of the user's gets the chance that it would have had.
        request = piece.request or Request(voices, Constraints(opening=piece.history[:-1]))
        chances: defaultdict[str, float] = defaultdict(float)
        shares = sum(each.share for each in voices)
        for each in voices:
            for token, chance in simple.chances(request, each, piece.history).items():
                chances[token] += chance * each.share / shares
        if piece.request is None and not piece.given:
            chances = defaultdict(float, dict.fromkeys(chances, 0.0) | {name: 1.0})
        ranked = sorted(chances.items(), key=lambda pair: -pair[1])
        probability = chances.get(name, 0.0)

    unopened = CLOSERS - set(unclosed(piece.history)[-1:])
    rivals = (
        Candidate(token, odds)
        for token, odds in ranked
        if (vocabulary.id(token) not in voice.banned and token not in unopened)
        or (is_verbatim and token.startswith(verbatim.MARKS))
    )
    length = 0 if word == UNKNOWN else _longest_with(context, word)
    used = ("", *before)[len(before) + 1 - length :]
    if is_verbatim:
        used = tuple(token and verbatim.shown(token)[1] for token in used)
    shown = piece.text, piece.before, name, piece.given, piece.voice
    return Token(*shown, used, probability, tuple(islice(rivals, CANDIDATES)))


def _longest_with(context: Context, word: int) -> int:
    while context.shorter is not None and not context.count(word):
        context = context.shorter
    return context.length
