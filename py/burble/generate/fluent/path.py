"""A sentence under way, with all that the search needs to know of it."""

from dataclasses import dataclass

from burble.generate.fluent.critic import Critic
from burble.generate.request import Step, Tokens
from burble.model.grammar import ROLES, STATE, History, Role
from burble.model.guides import COPIED_RUN, words_in
from burble.model.ngrams import Context
from burble.model.vocabulary import START

COMPANY = 4  # content words whose triggers count
LOOK_BACK = 80  # tokens of a long start that are read

_NOMINAL = frozenset({Role.NOUN, Role.PLURAL, Role.NUMBER, Role.NOUN_OR_VERB, Role.PARTICIPLE})
_PROMISING = frozenset(range(Role.MODAL, Role.BRACKET)) - {Role.ADVERB, Role.PRONOUN, Role.OBJECT}


@dataclass(slots=True)
class Reading:
    """The tokens so far, as one model reads them."""

    critic: Critic
    ids: tuple[int, ...]  # from `START` on
    spoken: tuple[int, ...]  # the last few words, without the marks
    context: Context
    history: History
    company: tuple[frozenset[int], ...]  # what each of the last content words triggers

    @classmethod
    def of(cls, critic: Critic, tokens: Tokens) -> "Reading":
        history = critic.grammar.first if critic.grammar else ()
        reading = cls(critic, (START,), (), critic.ngrams.context([START]), history, ())
        tokens = tokens[-LOOK_BACK:]
        for token, word in zip(tokens, critic.vocabulary.encode(tokens), strict=True):
            reading = reading.after(word, words_in(token))
        return reading

    def after(self, word: int, words: int) -> "Reading":
        critic, company = self.critic, self.company
        if word >= critic.commonest and critic.triggers:
            company = (critic.triggers.following(word), *company[: COMPANY - 1])
        grammar = critic.grammar
        return Reading(
            critic,
            (*self.ids, word),
            (self.spoken + (word,) * words)[-COPIED_RUN:],
            critic.ngrams.after(self.context, word),
            grammar.after(self.history, word, len(self.ids) - 1) if grammar else (),
            company,
        )

    @property
    def waiting(self) -> int:
        """The clauses that still lack their verb."""
        grammar = self.critic.grammar
        return grammar.waiting[self.history[STATE]] if grammar else 0

    @property
    def is_whole(self) -> bool:
        """Whether every clause has its verb, and the last word promises no other."""
        return not self.history or not (self.waiting or self.history[ROLES] in _PROMISING)

    @property
    def takes_no_verb(self) -> bool:
        """Whether a finite verb here would have no subject of its own."""
        last = self.history[ROLES] if self.history else None
        return last == Role.COMMA or (last in _NOMINAL and not self.waiting)

    @property
    def is_copy(self) -> bool:
        """Whether the last words are a run of the corpus, or all of a sentence there."""
        return self.critic.copies is not None and self.spoken in self.critic.copies

    def echo(self, word: int) -> int:
        """How many tokens in a row, ending with `word`, the sentence would be saying again."""
        ids, longest = self.ids, 0
        if word in ids:
            for index, earlier in enumerate(ids):
                if earlier == word:
                    length = 1
                    while length < index and ids[index - length] == ids[-length]:
                        length += 1
                    longest = max(longest, length)
        return longest


@dataclass(slots=True)
class Path:
    score: int
    steps: tuple[Step, ...]  # what it adds to the user's opening
    last: str  # its last token, the opening's included
    voice: int  # which writes next
    reading: Reading
    words: int  # in the sentence
    chars: int  # added to the opening, at most
    owed: Tokens  # closing quotes and brackets, innermost last
    met: int  # a bit for each goal that it has set out for
    plan: Tokens  # the rest of its way to a goal
    # For its last runs, longest first, the logarithm of how often the corpus should have each.
    expected: tuple[int, ...] = ()

    def expected_after(self, word: int, is_spoken: bool) -> tuple[int, ...]:
        """A run is counted at its fourth word, and grows rarer with each token after that."""
        critic, context = self.reading.critic, self.reading.context
        offer = critic.menu(context).get(word) or critic.appraise(context, word)
        longer = [count + offer.likelihood for count in self.expected]
        return (*longer[4 - COPIED_RUN :], offer.seen) if is_spoken else tuple(longer)


# A path with one more token, not yet checked against the rules: the score that it would have, the
# path, the token's id, the way to a goal that the token begins or goes on with, and the goals met.
Move = tuple[int, Path, int, Tokens, int]
