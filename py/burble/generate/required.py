"""From the text of `contain` and `end` to constraints, or to an error that says what is wrong."""

from collections.abc import Sequence

from burble.errors import ConstraintError
from burble.generate.constraints import Required, Tokens, holds
from burble.generate.request import Voice
from burble.model.vocabulary import UNKNOWN
from burble.text import CLOSERS, PAIRS, TERMINALS, is_word, unclosed, verbatim
from burble.text.lexicon import common_words
from burble.text.tokens import is_trimming


def read_required(
    contain: Sequence[Tokens], end: Tokens, opening: Tokens, voices: Sequence[Voice]
) -> tuple[tuple[Required, ...], str]:
    """The phrases, an ending last, and the mark that the user's ending closes with, if any."""
    last_mark = ""
    while end and end[-1] in TERMINALS:
        end, last_mark = end[:-1], last_mark or end[-1]
    phrases = sorted(contain, key=len, reverse=True)
    required = [
        Required(phrase)
        for index, phrase in enumerate(phrases)
        # A phrase that the start, the ending or a longer phrase holds is met with it.
        if not any(holds(other, phrase) for other in (opening, end, *phrases[:index]))
    ]
    required += [Required(end, is_ending=True)] if end else []
    return tuple(_checked(goal, voices) for goal in required), last_mark


def _checked(goal: Required, voices: Sequence[Voice]) -> Required:
    tokens, last, fault = goal.tokens, goal.tokens[-1], ""
    if last.startswith(verbatim.MARKS):  # letters or code may be anything
        return goal
    if unclosed(tokens) or sum(t in CLOSERS for t in tokens) != sum(t in PAIRS for t in tokens):
        fault = "a quote or a bracket in it has no partner"
    elif TERMINALS.intersection(tokens):
        fault = "it holds the end of a sentence"
    elif goal.is_ending and not (is_word(last) or last in CLOSERS or is_trimming(last)):
        fault = "a sentence cannot end on that mark"
    elif blocked := [token for token in tokens for voice in voices if token in voice.blocklist]:
        fault = f'"{blocked[0]}" is blocked'
    if fault:
        raise ConstraintError(f"Cannot meet {goal.name}: {fault}.")
    return Required(tuple(_spelling(token, voices) for token in tokens), goal.is_ending)


def _spelling(token: str, voices: Sequence[Voice]) -> str:
    """The token as a model has it: "holmes" is "Holmes", but "rose" is never "Rose"."""
    for voice in voices:
        if (
            voice.share
            and token not in common_words()
            and (word := voice.tables.vocabulary.find(token)) != UNKNOWN
        ):
            return voice.tables.vocabulary.words[word]
    return token
