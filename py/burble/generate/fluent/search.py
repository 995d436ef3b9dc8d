"""Draft until a sentence is new and meets the constraints, or choose the best of a few."""

from collections.abc import Callable
from random import Random

from burble.generate.fluent import copying, scoring
from burble.generate.fluent.drafting import PATIENCE, Drafter
from burble.generate.fluent.frames import LONGEST_ALONE, Framer, finished
from burble.generate.fluent.tree import Tree
from burble.generate.request import Request
from burble.generate.sampling import below
from burble.text import count_words

# New drafts to choose among. A small text gets fewer, or the same phrases would always win.
DRAFTS, PHRASES_A_DRAFT = 4, 6000
MOST_DRAFTS = 60  # that are begun
AIMS = (13, 14, 14, 15, 16, 16)  # words
USUAL_TOKENS = 13  # of a sentence; a corpus that has fewer gets shorter aims
WORD_CHARS = 6  # a usual word and its space


def best_tree(request: Request, rng: Random) -> Tree | None:
    framer = Framer(request, _aim(request, rng), rng)
    drafter = Drafter(request, framer.aim, rng)

    def draft(attempt: int, failures: int) -> Tree | None:
        frame = framer.frame(attempt, failures)
        node = drafter.filled(frame.phrase, frame.score, attempt) if frame else None
        return finished(node, frame.mark, request) if frame and node else None

    return best_draft(draft, request, framer.aim)


def _aim(request: Request, rng: Random) -> int:
    limits, sizes = request.constraints, (v.tables.info for v in request.voices if v.share)
    usual = min(max(info.tokens // info.sentences for info in sizes), USUAL_TOKENS)
    aim = AIMS[below(len(AIMS), rng)] * usual // USUAL_TOKENS
    aim = max(aim, limits.given + scoring.HOLE_WORDS)
    if limits.room is not None:
        aim = min(aim, limits.given + limits.room // WORD_CHARS)
    return max(min(aim, limits.max_words or aim), limits.min_words or 1)


def best_draft(draft: Callable[[int, int], Tree | None], request: Request, aim: int) -> Tree | None:
    """`draft` is told the attempt's number, and how many have failed if none has yet succeeded."""
    limits = request.constraints
    wanted, slack = _drafts_wanted(request, aim), copying.POST_SLACK * request.is_post
    best: tuple[tuple[bool, int], Tree] | None = None
    failures = 0
    for attempt in range(MOST_DRAFTS):
        tree = draft(attempt, 0 if best else failures)
        tokens = (*limits.opening, *tree.tokens()) if tree else ()
        if not tree or not limits.accepts(tokens):
            failures += bool(tree) or attempt >= PATIENCE  # earlier, it may have been turned down
            continue
        nodes, words = tree.nodes(), sum(map(count_words, tokens))
        is_new = not any(node.is_copy or words + slack < node.fewest_words() for node in nodes)
        score = tree.frame.score + sum([node.score for node in nodes]) + scoring.off_aim(words, aim)
        if not best or (is_new, score) > best[0]:
            best = (is_new, score), tree
        if not (wanted := wanted - is_new):
            break
    return best[1] if best else None


def _drafts_wanted(request: Request, aim: int) -> int:
    """Choosing costs variety, which a plain sentence or a post can spare only when it is cold."""
    is_plain = request.is_post or (request.constraints.is_free and aim <= LONGEST_ALONE)
    most = int(DRAFTS * (1 - request.temperature) + 0.5) if is_plain else DRAFTS
    return max(min(1 + request.stock // PHRASES_A_DRAFT, most), 1)
