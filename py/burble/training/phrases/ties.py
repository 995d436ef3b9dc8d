"""Words that need each other though no arc joins them.

A phrase is cut out only if it holds both ends of each tie or neither, so that "more" never loses
its "than", "himself" his owner, or a quote its partner.
"""

from collections.abc import Set

from burble.text import PAIRS
from burble.text.words import NEGATIVES

Tie = tuple[int, int]

_DENIALS = NEGATIVES | {"without"}
# For each word, the words or tags before it that it may answer.
_ANSWERS: dict[str, Set[str]] = {
    "than": {"more", "less", "rather", "other", "otherwise", "else", "JJR", "RBR"},
    "as": {"as", "so", "such", "same"},
    "that": {"so", "such"},
    "or": {"either", "whether"},
    "and": {"both", "between"},
    "but": {"only", "merely", *NEGATIVES},
    "to": {"too", "from", "enough"},
    **dict.fromkeys(("nor", "any", "ever", "anything", "anyone", "either"), _DENIALS),
    **{closer: {opener} for opener, closer in PAIRS.items()},
}
_NEVER_ALONE = ("than", "”", "’")
_SMALL, _QUOTES = {"CC", "CS", "DT", "IN", "WDT"}, {*"“”‘’"}
_REACH = 12  # tokens, for the others


def find_ties(
    words: list[str], spelt: list[str], tags: list[str], relations: list[str]
) -> list[Tie]:
    """A partner that is missing is a place outside the sentence."""
    ties = []
    for at, word in enumerate(words):
        if at and (tags[at] == "." or (tags[at] in _SMALL and spelt[at][0].isupper())):
            # A heading or a second sentence has run in, unless someone is being quoted.
            ties += [(-1, at)] * _QUOTES.isdisjoint(words[at - 1 : at + 2])
        elif asking := _ANSWERS.get(word):
            needs_one = word in _NEVER_ALONE
            for before in range(at - 1, -1 if needs_one else max(at - _REACH, -1), -1):
                if words[before] in asking or tags[before] in asking:
                    ties.append((before, at))
                    break
            else:
                ties += [(-1, at)] * needs_one
        elif word in PAIRS and PAIRS[word] not in words[at:]:
            ties.append((at, len(words)))
        elif word.endswith(("self", "selves")) or word == "own":
            subjects = [before for before in range(at) if relations[before] == "nsubj"]
            ties.append((subjects[-1] if subjects else -1, at))
    return ties


def is_untied(ties: list[Tie], start: int, stop: int) -> bool:
    return all((start <= first < stop) == (start <= second < stop) for first, second in ties)
