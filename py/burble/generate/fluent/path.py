"""A sentence under way, with all that the search needs to know of it."""

from dataclasses import dataclass

from burble.generate.fluent.critic import Critic
from burble.generate.request import Step, Tokens
from burble.model.grammar import History
from burble.model.guides import COPIED_RUN
from burble.model.ngrams import Context
from burble.model.vocabulary import START
from burble.text import PAIRS

COMPANY = 4  # content words whose triggers count


@dataclass(slots=True)
class Reading:
    """The tokens so far, as one voice reads them."""

    ids: tuple[int, ...]  # from `START` on
    spoken: tuple[int, ...]  # the last few words, without the marks
    context: Context
    history: History
    company: tuple[frozenset[int], ...]  # what each of the last content words triggers

    @classmethod
    def blank(cls, critic: Critic) -> "Reading":
        grammar = critic.guides.grammar
        return cls(
            (START,), (), critic.ngrams.context([START]), grammar.first if grammar else (), ()
        )

    def after(self, critic: Critic, word: int, is_spoken: bool) -> "Reading":
        grammar, triggers = critic.guides.grammar, critic.guides.triggers
        company = self.company
        if triggers and word >= triggers.commonest:
            company = (triggers.following(word), *company[: COMPANY - 1])
        return Reading(
            (*self.ids, word),
            (*self.spoken[1 - COPIED_RUN :], word) if is_spoken else self.spoken,
            critic.ngrams.after(self.context, word),
            grammar.after(self.history, word, len(self.ids) - 1) if grammar else (),
            company,
        )

    def echo(self, word: int) -> int:
        """How many tokens in a row, ending with `word`, the sentence would be saying again."""
        ids, longest = self.ids, 0
        if word in ids:
            for index, earlier in enumerate(ids):
                if earlier == word:
                    length = 1
                    while ids[index - length] == ids[-length] and length <= index:
                        length += 1
                    longest = max(longest, length)
        return longest


@dataclass(slots=True)
class Path:
    score: int
    parent: "Path | None"  # None for the user's opening
    token: str
    voice: int
    reading: Reading
    words: int  # in the sentence
    chars: int  # added to the opening, at most
    owed: Tokens  # closing quotes and brackets, innermost last
    met: int  # a bit for each goal that it has set out for
    plan: Tokens  # the rest of its way to a goal

    def steps(self) -> list[Step]:
        steps, path = [], self
        while path.parent is not None:
            steps.append(Step(path.token, path.voice))
            path = path.parent
        return steps[::-1]

    def owed_after(self, mark: str) -> Tokens | None:
        """What is owed once `mark` has come; None if it would break the pairing."""
        if mark in PAIRS:
            return None if PAIRS[mark] in self.owed else (*self.owed, PAIRS[mark])
        if mark in PAIRS.values():
            return self.owed[:-1] if self.owed[-1:] == (mark,) and self.token not in PAIRS else None
        return self.owed
