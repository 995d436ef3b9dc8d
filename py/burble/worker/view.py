"""A sentence as the page draws it: cut into spans, each a word or a phrase's own words.

A link carries the spans as a *tint*: for each, its length in characters and a letter for its look.
`web/demo/words.js` reads that.
"""

from itertools import accumulate, groupby
from typing import Any, NamedTuple

from burble.generate.sentence import Sentence, as_json
from burble.text import is_word

BY_CONTEXT, BY_NESTING, GIVEN, PLAIN = "abcde", "pqrs", "g", "n"  # capitals for a second voice


class _Span(NamedTuple):
    look: str
    token: int | None = None
    phrase: int | None = None


def view(sentence: Sentence) -> dict[str, Any]:
    """Offsets count characters. A span's `covers` are what it stands for, its `focus` the cause."""
    pieces = sentence.pieces
    ends = list(accumulate((len(piece.before + piece.text) for piece in pieces), initial=0))

    def stretch(first: int, last: int) -> list[int]:
        return [ends[first] + len(pieces[first].before), ends[last + 1]]

    tint, spans, stop = "", [], 0
    for span, members in groupby(_spans(sentence)):
        start, stop = stop, stop + len(list(members))
        described: dict[str, Any] = {"covers": stretch(start, stop - 1)}
        if span.phrase is not None:
            phrase = sentence.phrases[span.phrase]
            described = {
                "phrase": span.phrase,
                "covers": stretch(phrase.tokens[0], phrase.tokens[-1]),
            }
            if phrase.anchor is not None:
                described["focus"] = stretch(phrase.anchor, phrase.anchor)
        elif span.token is not None:
            token = sentence.explain(span.token)
            described |= {"index": span.token, "token": as_json(token)}
            if leaders := _leaders(sentence, span.token, sum(map(bool, token.context))):
                described["focus"] = stretch(leaders[0], leaders[-1])
        tint += f"{ends[stop] - ends[start]}{span.look}"
        spans.append(described)
    return {"tint": tint, "spans": spans}


def _spans(sentence: Sentence) -> list[_Span]:
    """For each token, the span that it belongs to."""
    pieces, phrases = sentence.pieces, sentence.phrases
    if sentence.options.words:  # filler cannot be edited
        return [_Span(PLAIN)] * len(pieces)
    spans: dict[int, _Span] = {}
    depths: list[int] = []
    for number, phrase in enumerate(phrases):  # the inner ones come later
        depths.append(0 if phrase.parent is None else depths[phrase.parent] + 1)
        look = _look(BY_NESTING, depths[-1], phrase.voice)
        spans |= dict.fromkeys(phrase.tokens, _Span(look, phrase=number))
    sentences = list(accumulate(not piece.history for piece in pieces))
    of_phrases = {sentences[at] for at in spans}
    for at, piece in enumerate(pieces):
        if at in spans:
            continue
        if piece.step.is_given:
            spans[at] = _Span(GIVEN, None if phrases else at)
        elif sentences[at] in of_phrases:
            spans[at] = _Span(PLAIN)
        else:
            depth = len(sentence.explain(at).context)
            spans[at] = _Span(_look(BY_CONTEXT, depth, piece.step.voice), at)
    return [spans[at] for at in range(len(pieces))]


def _look(letters: str, depth: int, voice: int) -> str:
    letter = letters[min(depth, len(letters) - 1)]
    return letter.upper() if voice else letter


def _leaders(sentence: Sentence, index: int, count: int) -> list[int]:
    """Where a token's context stands. Greedy looks past marks."""
    pieces, skips_marks = sentence.pieces, sentence.options.style == "greedy"
    earlier = range(index - len(pieces[index].history), index)
    places = [at for at in earlier if not skips_marks or is_word(pieces[at].step.token)]
    return places[len(places) - count :]
