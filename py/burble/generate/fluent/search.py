"""Draft a few sentences, and keep the best that meets the constraints."""

from collections.abc import Callable
from random import Random

from burble.generate.fluent import scoring
from burble.generate.fluent.drafting import Drafter
from burble.generate.fluent.frames import Framer, finished
from burble.generate.fluent.tree import Tree
from burble.generate.request import Request
from burble.generate.sampling import below, log
from burble.text import count_words

# Drafts that meet the constraints. A small text gets fewer, or the same phrases would always win.
FEWEST_DRAFTS, DRAFTS, PHRASES_A_DRAFT = 2, 6, 5000
# A sound draft needs no rival if it has these points, or if it took so many attempts.
GOOD_ENOUGH, PATIENCE = -30, 14
MOST_DRAFTS = 60  # that are begun
AIMS = (13, 14, 14, 15, 16, 16)  # words
USUAL_TOKENS = 13  # of a sentence; a corpus that has fewer gets shorter aims
POST_SLACK = 4  # words that a post may lack, of those that would make it no near copy
WORD_CHARS = 6  # a usual word and its space


def best_tree(request: Request, rng: Random) -> Tree | None:
    framer = Framer(request, _aim(request, rng), rng)
    drafter = Drafter(request, framer.aim, rng)

    def draft(attempt: int, failures: int, needed: int | None) -> Tree | None:
        frame = framer.frame(attempt, failures)
        node = drafter.filled(frame.phrase, frame.score, attempt, needed) if frame else None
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
    draft: Callable[[int, int, int | None], Tree | None], request: Request, aim: int, rng: Random
) -> Tree | None:
    """`draft` is told the attempt's number, and how many have failed if none has yet succeeded.

    Once there is a new sentence to fall back on, it is also told the surprise that it needs, and
    may give up early.
    """
    limits = request.constraints
    stock = sum(len(voice.tables.phrases or ()) for voice in request.voices if voice.share)
    wanted = 1 if request.is_post else min(FEWEST_DRAFTS + stock // PHRASES_A_DRAFT, DRAFTS)
    variety = scoring.variety(stock, request.temperature) + log(wanted)
    # Asked for something in particular, it had better say that well than in a new way.
    is_free = not limits.opening and not limits.required
    variety *= is_free
    slack = POST_SLACK * request.is_post
    best: tuple[tuple[bool, bool, int], Tree] | None = None
    drafts = good = 0
    for attempt in range(MOST_DRAFTS):
        needed, can_give_up = scoring.needed_surprise(variety, rng), best and best[0][0]
        tree = draft(attempt, 0 if best else attempt, needed if can_give_up else None)
        tokens = (*limits.opening, *tree.tokens()) if tree else ()
        if not tree or not limits.accepts(tokens):
            drafts += bool(can_give_up and not tree)
            continue
        nodes, words = tree.nodes(), sum(map(count_words, tokens))
        is_new = not any(node.is_copy or words + slack < node.fewest_words() for node in nodes)
        surprise = sum([node.surprise for node in nodes])
        score = tree.frame.score + sum([node.score for node in nodes]) + scoring.off_aim(words, aim)
        rank = is_new, surprise >= needed, score if surprise >= needed else surprise
        drafts, good = drafts + 1, good + (rank[0] and rank[1])
        if not best or rank > best[0]:
            best = rank, tree
        is_settled = is_free and good and (best[0][2] >= GOOD_ENOUGH or attempt >= PATIENCE)
        if is_settled or (drafts >= wanted and good * 5 >= wanted):
            break
    return best[1] if best else None
