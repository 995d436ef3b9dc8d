"""Why a token stands where it does: the context before it, its counts and odds, and its rivals."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from burble.generate import classic
from burble.generate.constraints import Tokens
from burble.generate.draft import Piece
from burble.generate.request import Voice
from burble.model.ngrams import Context
from burble.model.vocabulary import UNKNOWN
from burble.text import CLOSERS, TERMINALS, is_word, unclosed, verbatim
from burble.text.words import can_end

CANDIDATES = 6


class Candidate(NamedTuple):
    word: str
    probability: float
    times: int  # that it followed its context
    total: int  # that anything did
    context: Tokens  # the most tokens before it that it has followed; "" is the sentence's start


@dataclass(frozen=True)
class Token:
    text: str  # as shown
    before: str  # the space before it
    word: str  # as the model knows it
    given: bool  # by the caller: in the start, or by `replace`
    picked: bool  # by `replace`
    voice: int  # which model of a blend wrote it
    drawn: bool  # by itself, so that the probabilities are the ones that the writer used
    probability: float
    times: int
    total: int
    context: Tokens
    candidates: tuple[Candidate, ...]  # the likeliest tokens there, best first


def explain(piece: Piece, voices: tuple[Voice, ...], style: str) -> Token:
    """A token that was not drawn by itself gets the n-grams' estimate."""
    step, weights = piece.step, piece.step.weights
    voice, is_verbatim = voices[step.voice], step.token.startswith(verbatim.MARKS)
    vocabulary, ngrams = voice.tables.vocabulary, voice.tables.ngrams
    is_greedy = weights is not None and style == "greedy" and not is_verbatim
    before = tuple(filter(is_word, piece.history)) if is_greedy else piece.history
    *history, word = voice.history([*before, step.token])
    if weights is not None and not is_verbatim:
        history = history[-1:] if is_greedy else history[-max(classic.WEIGHTS) :]
    context = ngrams.context(history)
    shown = ("", *(verbatim.shown(token)[1] if is_verbatim else token for token in before))

    def counted(token: str, probability: float) -> Candidate:
        found = _longest_with(context, word := vocabulary.id(token))
        times = found.count(word) * (word != UNKNOWN)
        if is_greedy and weights and token in weights:  # it counts across marks too
            found, times = context, weights[token]
        used = shown[len(shown) - found.length :]
        return Candidate(token, probability, times, max(found.total, times), used)

    name = step.token if word == UNKNOWN else vocabulary.words[word]
    ranked: Iterable[tuple[str, float]]
    if weights is not None:
        name, total = step.token if step.token in weights else name, sum(weights.values())
        order = sorted(weights, key=lambda token: -weights[token])
        ranked = [(t, float(t == order[0]) if is_greedy else weights[t] / total) for t in order]
        probability = dict(ranked).get(name, 0.0)
    else:
        probability = 0.0 if word == UNKNOWN else ngrams.probability(context, word)
        ranked = _likeliest(piece, voice, history)
    rivals = tuple(counted(*rival) for rival in islice(ranked, CANDIDATES))
    origin = step.is_given, step.is_picked, step.voice, weights is not None
    return Token(piece.text, piece.before, name, *origin, *counted(name, probability)[1:], rivals)


def _likeliest(piece: Piece, voice: Voice, history: list[int]) -> Iterable[tuple[str, float]]:
    """Those that could be picked there."""
    from burble.predict.mixture import predictor_for

    limits, owed = piece.limits, unclosed(piece.history)
    may_end = can_end(piece.history) and not (limits and limits.lacking(piece.history))
    is_verbatim = piece.step.token.startswith(verbatim.MARKS)
    for token, probability in predictor_for(voice.tables).within(history).tokens():
        is_known = voice.tables.vocabulary.id(token) > UNKNOWN and token not in voice.blocked_words
        may_come = may_end if token in TERMINALS else token not in CLOSERS or token in owed[-1:]
        if (is_known and may_come) or (is_verbatim and token.startswith(verbatim.MARKS)):
            yield token, probability


def _longest_with(context: Context, word: int) -> Context:
    while context.shorter is not None and not context.count(word):
        context = context.shorter
    return context
