"""The list of common words that `burble.text.lexicon` reads."""

from collections import Counter, defaultdict

from burble.parsing.labeller import RELATIONS
from burble.text.tags import TAGS
from burble_build.treebank.conllu import Treebank

COMMON_WORDS = 5500
_COMPLEMENTS = {"obj": "object", "iobj": "object", "ccomp": "that"}


def common_words(treebank: Treebank) -> str:
    words = [treebank.vocabulary[word] for word in treebank.text.words.tolist()]
    tags = [TAGS[tag] for tag in treebank.tags.tolist()]
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    followed: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for place, (word, tag) in enumerate(zip(words, tags, strict=True)):
        is_plain = word.islower() or word[:2] in "I'"
        if tag not in ("X", "NNP", "NNPS") and word.replace("'", "").isalpha() and is_plain:
            seen[word][tag] += 1
        if tag.startswith("VB") and tag != "VBN":
            followed[word].update(_complement(treebank, place, words[place + 1], tags[place + 1]))
    lines = []
    for word in sorted(seen, key=lambda word: -seen[word].total())[:COMMON_WORDS]:
        least = min(seen[word].total() / 20, 30)
        usual = [tag for tag, count in seen[word].most_common() if count > least]
        after = [f">{role}" for role, _ in followed[word].most_common(1)]
        lines.append(" ".join([word, *usual, *after]))
    return "\n".join(sorted(lines)) + "\n"


def _complement(treebank: Treebank, verb: int, next_word: str, next_tag: str) -> list[str]:
    """How the verb goes on, if it is in a way that the writer can supply."""
    child = verb + 1
    while verb < treebank.heads[child]:
        child = int(treebank.heads[child])
    if treebank.heads[child] != verb:
        return []
    relation = RELATIONS[treebank.relations[child]]
    if relation in _COMPLEMENTS:
        return [_COMPLEMENTS[relation]]
    if relation == "xcomp":
        return {"TO": ["infinitive"], "JJ": ["adjective"]}.get(next_tag, [])
    return [next_word.lower()] if relation == "obl" and next_tag == "IN" else []
