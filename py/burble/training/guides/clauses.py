"""Follow a sentence's clauses word by word: which are still waiting for a verb, and for what kind.

This only names states. What may follow each one is counted in the corpus, so a state that is
misjudged in real text is misjudged in the same way when writing. The model file holds the result
as a table, and generating needs none of these rules.
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from burble.model.grammar import Role

DEEPEST = 2  # clauses waiting at once


class Waiting(IntEnum):
    """How far the subject of a clause without a verb has come."""

    EMPTY = 0
    FRONTED = 1  # "In the morning": a noun here is not the subject
    SINGULAR = 2
    PLURAL = 3
    AFTER_SINGULAR = 4  # "The price of": later nouns do not change the number
    AFTER_PLURAL = 5
    RELATIVE = 6  # "which": the verb may come at once


class Last(IntEnum):
    """The last thing that shaped the sentence."""

    START = 0
    VERB = 1
    INNER_VERB = 2
    OPENER = 3
    COMMA = 4
    AND = 5
    TO = 6


class Before(IntEnum):
    """What the previous word, adverbs aside, means for this one."""

    OTHER = 0
    NOUN = 1
    SUBJECT = 2
    PREPOSITION = 3
    COMMA = 4
    AND = 5
    JOINT = 6  # ", and", "but": a noun phrase here begins a clause
    MAYBE_VERB = 7  # it was a verb if an object follows
    MODIFIER = 8  # "the", "to", "has": no finite verb follows
    MAYBE_OPENER = 9  # "after": it began a clause if a pronoun follows


class State(NamedTuple):
    waiting: tuple[Waiting, ...]
    last: Last
    before: Before


FIRST = State((Waiting.EMPTY,), Last.START, Before.COMMA)

_NOUNS = (Role.NOUN, Role.PRONOUN, Role.NOUN_OR_VERB)
_SUBJECTS = (Role.SUBJECT, Role.SUBJECT_AND_VERB)
_MAYBE_VERBS = (Role.NOUN_OR_VERB, Role.PARTICIPLE)
_OBJECTS = (Role.DETERMINER, Role.THAT, Role.PRONOUN, Role.OBJECT)
_PREPOSITIONS = (Role.PREPOSITION, Role.OF, Role.TO, Role.MAYBE_SUBORDINATOR)
_LAST = {Role.COMMA: Last.COMMA, Role.AND: Last.AND, Role.TO: Last.TO}
_BEFORE = {
    **dict.fromkeys((*_NOUNS, Role.PLURAL, Role.NUMBER, Role.OBJECT, Role.THAT), Before.NOUN),
    **dict.fromkeys((Role.SUBJECT, Role.RELATIVE), Before.SUBJECT),
    **dict.fromkeys((Role.PREPOSITION, Role.OF), Before.PREPOSITION),
    **dict.fromkeys((Role.DETERMINER, Role.TO), Before.MODIFIER),
    Role.MAYBE_SUBORDINATOR: Before.MAYBE_OPENER,
    Role.COMMA: Before.COMMA,
    Role.AND: Before.AND,
    Role.BUT: Before.JOINT,
}


def advance(state: State, role: Role) -> State:
    if role in (Role.EDGE, Role.SEMICOLON):
        return FIRST
    if role in (Role.ADVERB, Role.BRACKET):
        return state
    if state.before is Before.MAYBE_VERB and role in _OBJECTS:
        state = _with_verb(state)
    if _opens_clause(state, role):
        opened = Waiting.RELATIVE if role in (Role.RELATIVE, Role.THAT) else Waiting.EMPTY
        state = State((*state.waiting, opened)[-DEEPEST:], Last.OPENER, state.before)
    if _is_finite(state, role):
        return _with_verb(state)

    waiting, last, before = state
    if waiting:
        waiting = (*waiting[:-1], _subject_after(waiting[-1], before, role))
    if role in _MAYBE_VERBS and before is Before.NOUN and waiting:
        return State(waiting, last, Before.MAYBE_VERB)
    if role is Role.AND and before is Before.COMMA and not waiting:
        return State(waiting, Last.AND, Before.JOINT)
    return State(waiting, _LAST.get(role, last), _BEFORE.get(role, Before.OTHER))


def _opens_clause(state: State, role: Role) -> bool:
    waiting, _, before = state
    if role in (Role.SUBORDINATOR, Role.RELATIVE):
        return True
    if role is Role.THAT:
        return before is not Before.PREPOSITION and waiting[-1:] != (Waiting.EMPTY,)
    if role in (*_SUBJECTS, Role.PRONOUN) and before is Before.MAYBE_OPENER:
        return True
    if role in _SUBJECTS:
        return not waiting or Waiting.SINGULAR <= waiting[-1] <= Waiting.AFTER_PLURAL
    return before is Before.JOINT and not waiting and role in _OBJECTS


def _is_finite(state: State, role: Role) -> bool:
    if role in (Role.MODAL, Role.IS, Role.HAS):
        return state.before is not Before.MODIFIER
    if role is Role.VERB:
        return state.before in (Before.NOUN, Before.SUBJECT, Before.COMMA, Before.MAYBE_VERB)
    return role is Role.SUBJECT_AND_VERB or (
        role in _MAYBE_VERBS and state.before is Before.SUBJECT
    )


def _with_verb(state: State) -> State:
    waiting = state.waiting[:-1]
    if waiting and waiting[-1] is Waiting.EMPTY:
        return State((Waiting.FRONTED,), Last.INNER_VERB, Before.MODIFIER)
    closed = tuple(_subject_after(outer, Before.OTHER, Role.PREPOSITION) for outer in waiting)
    return State(closed, Last.INNER_VERB if waiting else Last.VERB, Before.MODIFIER)


def _subject_after(subject: Waiting, before: Before, role: Role) -> Waiting:
    if subject is Waiting.FRONTED:
        begins = role is Role.DETERMINER and before is Before.NOUN
        if role is Role.COMMA or begins:
            return Waiting.EMPTY
        return Waiting.PLURAL if role is Role.SUBJECT else subject
    if subject in (Waiting.AFTER_SINGULAR, Waiting.AFTER_PLURAL):
        return subject
    if role in (Role.PLURAL, Role.SUBJECT):
        return Waiting.PLURAL
    if role in _NOUNS and subject is not Waiting.PLURAL:
        return Waiting.SINGULAR
    if subject in (Waiting.EMPTY, Waiting.RELATIVE):
        fronts = role in _PREPOSITIONS or (role is Role.GERUND and before is Before.COMMA)
        return Waiting.FRONTED if fronts else subject
    if role is Role.AND:
        return Waiting.AFTER_PLURAL
    if role in _PREPOSITIONS or role is Role.COMMA:
        return Waiting.AFTER_PLURAL if subject is Waiting.PLURAL else Waiting.AFTER_SINGULAR
    return subject


@cache
def automaton() -> tuple[list[State], list[int]]:
    """Every state that can be reached, and the table `[state * len(Role) + role] -> state`."""
    states, numbers, table = [FIRST], {FIRST: 0}, []
    for state in states:
        for role in Role:
            following = advance(state, role)
            if following not in numbers:
                numbers[following] = len(states)
                states.append(following)
            table.append(numbers[following])
    return states, table
