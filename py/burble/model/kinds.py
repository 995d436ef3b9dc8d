"""The first word of a phrase's kind. The other words say what grammar asks of it."""

from functools import lru_cache

NOUN, VERB, ADJECTIVE, CLAUSE = "noun", "verb", "adjective", "clause"
STATEMENT, QUESTION, EXCLAMATION = "statement", "question", "exclamation"
POST = "post"  # a whole one, with its own last marks
WORD = "word"  # of a post, where the parser found too few phrases: then its tag, or "#"
FINITE = f"{VERB} finite"  # then its tense, and which subjects it takes
SENTENCES = (CLAUSE, STATEMENT, QUESTION, EXCLAMATION)


@lru_cache(maxsize=4096)
def matches(kind: str, wanted: str) -> bool:
    """Whether `kind` begins with the words of `wanted`, where "a|b" stands for either."""
    parts, choices = kind.split(), wanted.split()
    pairs = zip(parts, choices, strict=False)
    return len(parts) >= len(choices) and all(part in choice.split("|") for part, choice in pairs)
