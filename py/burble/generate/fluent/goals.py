"""What a sentence must contain and end with, whether it can, and the ways that lead there.

A way is found by walking backwards from the goal: the words that it has followed, and the words
that those have followed. The search, going forwards, takes a way when it meets its first word.
"""

from dataclasses import dataclass, field
from heapq import nlargest

from burble.errors import ConstraintError
from burble.generate.draft import holds, unclosed
from burble.generate.request import Request, Tokens, Voice
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import CLOSERS, PAIRS, TERMINALS, is_word, join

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


def read_goals(request: Request) -> tuple[list[Goal], str]:
    """The goals, an ending last, and the terminal that the user's ending has, if any."""
    ending, last_mark = request.end, ""
    while ending and ending[-1] in TERMINALS:
        ending, last_mark = ending[:-1], last_mark or ending[-1]
    phrases = sorted(request.contain, key=len, reverse=True)
    goals = []
    for index, phrase in enumerate(phrases):
        # A phrase that the start, the ending or a longer phrase holds is met with it.
        others = (request.opening, ending, *phrases[:index])
        if not any(holds(other, phrase) for other in others):
            goals.append(_goal("contain", phrase, request))
    return [*goals, _goal("end", ending, request)] if ending else goals, last_mark


def last_marks(voice: Voice, wanted: str) -> dict[int, str]:
    """The marks that a voice can end on, by id. Where a line just stopped, a period is set."""
    ids = {mark: voice.tables.vocabulary.id(mark) for mark in wanted or ".?!"}
    allowed = [mark for mark, word in ids.items() if word == UNKNOWN or word not in voice.banned]
    if not allowed:
        raise ConstraintError(f"Cannot end a sentence: {' '.join(ids)} may not be blocked.")
    return {**{ids[mark]: mark for mark in allowed if ids[mark] != UNKNOWN}, END: allowed[0]}


def _goal(option: str, phrase: Tokens, request: Request) -> Goal:
    name = f'{option} "{join(("I", *phrase))[1:].strip()}"'
    closers = sum(token in CLOSERS for token in phrase)
    if unclosed(phrase) or closers != sum(token in PAIRS for token in phrase):
        raise ConstraintError(f"Cannot meet {name}: a quote or a bracket in it has no partner.")
    if TERMINALS.intersection(phrase):
        raise ConstraintError(f"Cannot meet {name}: it holds the end of a sentence.")
    if not is_word(phrase[-1]) and option == "end" and phrase[-1] not in CLOSERS:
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
    from difflib import get_close_matches

    wanted = token.casefold()
    ends = {*wanted[:1], *wanted[-1:]}
    alike = {  # of words that differ only in case, the commonest comes last and stays
        folded: word
        for voice in voices
        for index, word in reversed(list(enumerate(voice.tables.vocabulary.words)))
        if abs(len(word) - len(wanted)) <= 2 + len(wanted) // 4
        and ((folded := word.casefold())[0] in ends or folded[-2:] == wanted[-2:])
        and index not in voice.banned
    }
    close = get_close_matches(wanted, alike, cutoff=0.7) or get_close_matches(wanted, alike, 3, 0.3)
    return [alike[word] for word in close]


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
