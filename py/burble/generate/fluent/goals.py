"""What a sentence must contain and end with, whether it can, and the ways that lead there.

A way is found by walking backwards from the goal: the words that it has followed, and the words
that those have followed. The search, going forwards, takes a way when it meets its first word.
"""

from dataclasses import dataclass, field
from difflib import get_close_matches
from heapq import nlargest

from burble.errors import ConstraintError
from burble.generate.draft import unclosed
from burble.generate.request import Request, Tokens, Voice
from burble.model.vocabulary import START, UNKNOWN
from burble.text import PAIRS, TERMINALS, is_word, join

WALKED = (10, 5)  # words that the walk goes on from, one and two steps before the goal
COMMON = 40  # the search meets the commonest words by itself, and their lists are long
WAYS_KEPT = 3  # from any one word


@dataclass(frozen=True)
class Goal:
    name: str  # as an error names it
    tokens: Tokens
    is_ending: bool = False
    _ways: dict[Voice, dict[int, list[Tokens]]] = field(default_factory=dict)

    @property
    def words(self) -> int:
        return sum(map(is_word, self.tokens))

    @property
    def chars(self) -> int:
        return sum(len(token) + 1 for token in self.tokens)

    def ways(self, voice: Voice) -> dict[int, list[Tokens]]:
        """For a sentence's last word, what can lead from it to the goal, the goal included."""
        if voice not in self._ways:
            self._ways[voice] = _walk_back(voice, self.tokens)
        return self._ways[voice]


@dataclass(frozen=True)
class Goals:
    goals: tuple[Goal, ...]  # an ending comes last
    last_mark: str | None  # the terminal that the user's ending has


def read_goals(request: Request) -> Goals:
    ending, last_mark = request.end, None
    while ending and ending[-1] in TERMINALS:
        ending, last_mark = ending[:-1], last_mark or ending[-1]
    phrases = sorted(request.contain, key=len, reverse=True)
    # A phrase that the start, the ending or a longer phrase holds is met with it.
    contained = [
        _goal("contain", phrase, request)
        for index, phrase in enumerate(phrases)
        if not any(_holds(other, phrase) for other in (request.opening, ending, *phrases[:index]))
    ]
    goals = (*contained, _goal("end", ending, request)) if ending else tuple(contained)
    _check_room(goals, request)
    return Goals(goals, last_mark)


def _holds(tokens: Tokens, phrase: Tokens) -> bool:
    return f" {' '.join(phrase)} ".casefold() in f" {' '.join(tokens)} ".casefold()


def _goal(option: str, phrase: Tokens, request: Request) -> Goal:
    name = f'{option} "{join(("I", *phrase))[1:].strip()}"'
    closers = sum(token in PAIRS.values() for token in phrase)
    if unclosed(phrase) or closers != sum(token in PAIRS for token in phrase):
        raise ConstraintError(f"Cannot meet {name}: a quote or a bracket in it has no partner.")
    if TERMINALS.intersection(phrase):
        raise ConstraintError(f"Cannot meet {name}: it holds the end of a sentence.")
    if not is_word(phrase[-1]) and option == "end" and phrase[-1] not in PAIRS.values():
        raise ConstraintError(f"Cannot meet {name}: a sentence cannot end on that mark.")
    voices = [voice for voice in request.voices if voice.share]
    return Goal(name, tuple(_spelling(token, name, voices) for token in phrase), option == "end")


def _spelling(token: str, name: str, voices: list[Voice]) -> str:
    """The token as a model has it: "holmes" is "Holmes"."""
    for voice in voices:
        word = voice.tables.vocabulary.find(token)
        if word != UNKNOWN and word in voice.banned:
            raise ConstraintError(f'Cannot meet {name}: "{token}" is blocked.')
        if word != UNKNOWN:
            return voice.tables.vocabulary.words[word]
    if not is_word(token):
        return token
    nearest = _nearest(token, voices)
    hint = f" The nearest that it knows: {', '.join(nearest)}." if nearest else ""
    raise ConstraintError(f'Cannot meet {name}: the model does not know "{token}".{hint}')


def _nearest(token: str, voices: list[Voice]) -> list[str]:
    wanted = token.casefold()
    ends = {*wanted[:1], *wanted[-1:]}
    alike = {
        folded: word
        for voice in voices
        for index, word in enumerate(voice.tables.vocabulary.words)
        if abs(len(word) - len(wanted)) <= 2 + len(wanted) // 4
        and ((folded := word.casefold())[0] in ends or folded[-2:] == wanted[-2:])
        and index not in voice.banned
    }
    close = get_close_matches(wanted, alike, cutoff=0.7) or get_close_matches(wanted, alike, 3, 0.3)
    return [alike[word] for word in close]


def _check_room(goals: tuple[Goal, ...], request: Request) -> None:
    named = " and ".join([*["the start"] * bool(request.opening), *(goal.name for goal in goals)])
    words = sum(map(is_word, request.opening)) + sum(goal.words for goal in goals)
    if request.max_words and words > request.max_words:
        raise ConstraintError(
            f"Cannot meet max_words {request.max_words}: {named} take {words} words."
        )
    lacking = max((request.min_words or 1) - words, 0)
    if request.room is not None and sum(goal.chars for goal in goals) + 2 * lacking > request.room:
        asked = [goal.name for goal in goals] + [f"min_words {request.min_words or 1}"] * bool(
            lacking
        )
        raise ConstraintError(
            f"Cannot meet max_chars: it leaves no room for {' and '.join(asked)}."
        )


def _walk_back(voice: Voice, goal: Tokens) -> dict[int, list[Tokens]]:
    vocabulary, ngrams = voice.tables.vocabulary, voice.tables.ngrams
    ways: dict[int, list[Tokens]] = {}
    frontier = [(vocabulary.find(goal[0]), goal)]
    for breadth in (*WALKED, 0):
        reached = []
        for word, way in frontier:
            for before, count in ngrams.predecessors(word) if word != UNKNOWN else ():
                if len(known := ways.setdefault(before, [])) < WAYS_KEPT:
                    known.append(way)
                name = vocabulary.words[before]
                if before > max(START, COMMON) and before not in voice.banned and is_word(name):
                    reached.append((count, before, (name, *way)))
        frontier = [(word, way) for _, word, way in nlargest(breadth, reached)]
    return ways
