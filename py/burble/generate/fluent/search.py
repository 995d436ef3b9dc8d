"""Draft a few sentences, and keep the best that meets the constraints."""

from collections.abc import Callable
from random import Random

from burble.generate.fluent import scoring
from burble.generate.fluent.drafting import Drafter
from burble.generate.fluent.frames import Framer, finished
from burble.generate.fluent.tree import Tree
from burble.generate.request import Request
from burble.generate.sampling import below
from burble.text import count_words

# Drafts that meet the constraints. A small text gets fewer, or the same phrases would always win.
FEWEST_DRAFTS, DRAFTS, PHRASES_A_DRAFT = 2, 6, 5000
MOST_DRAFTS = 60  # that are begun
AIMS = (13, 14, 14, 15, 16, 16)  # words
USUAL_TOKENS = 13  # of a sentence; a corpus that has fewer gets shorter aims
POST_SLACK = 4  # words that a post may lack, of those that would make it no near copy
WORD_CHARS = 6  # a usual word and its space


def best_tree(request: Request, rng: Random) -> Tree | None:
    framer = Framer(request, _aim(request, rng), rng)
    drafter = Drafter(request, framer.aim, rng)

    def draft(attempt: int, failures: int) -> Tree | None:
        frame = framer.frame(attempt, failures)
        node = drafter.filled(frame.phrase, frame.score, attempt) if frame else None
        return finished(node, frame.mark, request) if frame and node else None

    return best_draft(draft, request, framer.aim, rng)


def _aim(request: Request, rng: Random) -> int:
    limits, sizes = request.constraints, (v.tables.info for v in request.voices if v.share)
    usual = min(max(info.tokens // info.sentences for info in sizes), USUAL_TOKENS)
    aim = AIMS[below(len(AIMS), rng)] * usual // USUAL_TOKENS
    aim = max(aim, limits.given + scoring.HOLE_WORDS)
    if limits.room is not None:
        aim = min(aim, limits.given + limits.room // WORD_CHARS)
    return max(min(aim, limits.max_words or aim), limits.min_words or 1)


def best_draft(
    draft: Callable[[int, int], Tree | None], request: Request, aim: int, rng: Random
) -> Tree | None:
    """`draft` is told the attempt's number, and how many have failed if none has yet succeeded."""
    limits = request.constraints
    stock = sum(len(voice.tables.phrases or ()) for voice in request.voices if voice.share)
    wanted = 1 if request.is_post else min(FEWEST_DRAFTS + stock // PHRASES_A_DRAFT, DRAFTS)
    variety = scoring.variety(stock, request.temperature)
    slack = POST_SLACK * request.is_post
    ranked: list[tuple[tuple[bool, bool, int], Tree]] = []
    for attempt in range(MOST_DRAFTS):
        tree = draft(attempt, 0 if ranked else attempt)
        tokens = (*limits.opening, *(step.token for step in tree.steps())) if tree else ()
        if not tree or not limits.accepts(tokens):
            continue
        nodes, words = tree.nodes(), sum(map(count_words, tokens))
        is_new = not any(node.is_copy or words + slack < node.fewest_words() for node in nodes)
        # Asked for something in particular, it had better say that well than in a new way.
        is_free = not limits.opening and not limits.required
        excess = scoring.excess_odds(nodes, wanted, variety) * is_free
        is_varied = not scoring.is_turned_down(excess, rng)
        score = sum(node.score for node in tree.frame.walk()) + scoring.off_aim(words, aim)
        ranked.append(((is_new, is_varied, score if is_varied else -excess), tree))
        if len(ranked) >= wanted and sum(all(rank[:2]) for rank, _ in ranked) * 5 >= wanted:
            break
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None
