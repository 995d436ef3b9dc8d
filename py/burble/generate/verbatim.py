"""Write a name letter by letter, or a line of code piece by piece, until the corpus would stop.

Many are walked, and the first that meets the constraints is kept. A name must be a new one.
"""

from random import Random

from burble.generate.constraints import Tokens
from burble.generate.request import Request, Step, Voice, Written
from burble.generate.sampling import choose, tempered
from burble.model.names import is_known
from burble.model.tables import CODE, NAME
from burble.model.vocabulary import END, START
from burble.text import PAIRS, join, verbatim

WALKS = 3000
LONGEST, SHORTEST_NAME = 40, 3  # tokens
SURE = 3  # occurrences of a context of over two tokens; a rarer one would only quote


def code_share(voice: Voice) -> tuple[int, int]:
    """How many of its lines are prose, and how many are code."""
    first, words = voice.tables.ngrams.context([START]), voice.tables.vocabulary.words
    pairs = zip(first.words, first.counts, strict=True)
    code = sum(count for word, count in pairs if words[word].startswith(verbatim.MARKS))
    return first.total - code, code


def write(request: Request, rng: Random) -> Written:
    limits = request.constraints
    for _ in range(WALKS):
        steps = _walk(request, rng)
        tokens = (*limits.opening, *(step.token for step in steps or ()))
        if steps and limits.accepts(tokens) and _is_fit(tokens, request):
            return Written(steps)
    is_code = request.voices[0].tables.info.item == CODE
    raise limits.refusal(f"the voice has no such {'line' if is_code else 'new word'}")


def _walk(request: Request, rng: Random) -> list[Step] | None:
    speaker, tokens, steps = 0, request.constraints.opening, list[Step]()
    while len(steps) < LONGEST:
        speaker = request.pick_voice(rng) if len(steps) % 3 == 0 else speaker
        tables, owed = request.voices[speaker].tables, _owed(tokens)
        words = tables.vocabulary.words
        context = tables.ngrams.context([START, *map(tables.vocabulary.id, tokens)])
        while context.shorter and context.length > 2 and context.total < SURE:
            context = context.shorter
        pool = [
            (word, count)
            for word, count in zip(context.words, context.counts, strict=True)
            if count and _may_come(words[word], word, owed)
        ]
        if not pool:
            return None
        weights = tempered([count for _, count in pool], request.temperature)
        word = pool[choose(weights, rng)][0]
        if word == END:
            return steps
        tokens += (words[word],)
        steps.append(
            Step(words[word], speaker, dict(zip([words[w] for w, _ in pool], weights, strict=True)))
        )
    return None


def _may_come(token: str, word: int, owed: str) -> bool:
    if word == END:
        return not owed
    return token.startswith(verbatim.MARKS) and (token[1:] not in ")]}" or token[1:] == owed[-1:])


def _owed(tokens: Tokens) -> str:
    """The brackets that are left to close, innermost last."""
    owed = ""
    for token in tokens:
        owed = (
            owed + PAIRS[token[1:]]
            if token[1:] in ("(", "[", "{")
            else owed.removesuffix(token[1:])
        )
    return owed


def _is_fit(tokens: Tokens, request: Request) -> bool:
    text = join(tokens)
    if any(map(request.blocks, text.split())):
        return False
    lists = [voice.tables.names for voice in request.voices if voice.tables.info.item == NAME]
    is_new = len(tokens) >= SHORTEST_NAME and not any(is_known(text, cells) for cells in lists)
    return is_new or not lists
