"""Change a finished text: put another word in a token's place, or another phrase in a hole."""

from collections.abc import Callable
from dataclasses import replace as changed
from random import Random

from burble.errors import ConstraintError, OptionError
from burble.generate import fluent
from burble.generate.constraints import Constraints
from burble.generate.draft import Draft, tokens_of
from burble.generate.options import Swap
from burble.model.fields import UNPRINTABLE
from burble.model.tables import CODE, NAME
from burble.text import TERMINALS, closing, is_word, verbatim
from burble.text.words import can_end


def replace(
    draft: Draft, index: int, word: str, item: str, constrain: Callable[[Draft], Constraints]
) -> Draft:
    """The text up to `index`, and then `word`; or all of it, if that word is there already."""
    if index >= len(draft.pieces):
        last = len(draft.pieces) - 1
        raise OptionError(f"Cannot replace token {index}: the tokens run from 0 to {last}.")
    old, kept, word = draft.pieces[index], draft.up_to(index), UNPRINTABLE.sub(" ", word).strip()
    if word in (old.step.token, old.text):
        return draft
    is_ending, limits = word in TERMINALS and item not in (NAME, CODE), constrain(kept)
    if is_ending:
        tokens = closing(word, kept.owed)
    elif item in (NAME, CODE):  # a candidate has its mark of spacing
        tokens = (word if word.startswith(verbatim.MARKS) else verbatim.TIGHT + word,)
    elif word == '"':  # alone, it has no neighbours to tell its direction by
        tokens = ("”" if "”" in kept.owed else "“",)
    else:
        tokens = (word,) if len(word) == 1 else tokens_of(word, item)
    said = (*kept.opening, *tokens)
    if not (limits.accepts(said) if is_ending else limits.allows(said)):
        raise limits.refusal(f'"{word}" does not fit there')
    steps = [old.step._replace(token=t, is_given=True, is_picked=True) for t in tokens]
    kept = kept.extended(steps, old.limits)
    return kept.ended() if is_ending else kept


def check_ending(rewritten: Draft, kept: Draft) -> None:
    """Refuse a rewrite that a pick, or a limit just after it, stopped on "and" or "the"."""
    *_, tokens = rewritten.finished[: len(kept.finished) + bool(kept.opening)]
    words = list(filter(is_word, tokens))
    is_cut = not kept.opening or len(words) == sum(map(is_word, kept.opening))
    if is_cut and not can_end(words) and not TERMINALS.isdisjoint(tokens[-3:]):
        raise ConstraintError(f'Cannot rewrite it so: the sentence would end on "{words[-1]}".')


def swap(draft: Draft, change: Swap, max_chars: int | None, rng: Random) -> Draft:
    """The same text, but for one phrase, counted over all its sentences."""
    index, pattern = (change, "") if isinstance(change, int) else change
    left = index
    for number, (earlier, request, (steps, tree)) in enumerate(draft.parts):
        if tree is None or left >= len(tree.nodes()):
            left -= len(tree.nodes()) if tree else 0
            continue
        if max_chars:  # the other sentences keep the room that they took
            room = request.constraints.chars(steps) + max_chars - len(draft.text)
            request = request._replace(constraints=changed(request.constraints, room=room))
        swapped = earlier.finished_by(fluent.swap(request, tree, left, pattern, rng), request)
        for later in draft.parts[number + 1 :]:
            kept = later.earlier.pieces[len(later.earlier.pieces) - len(later.earlier.opening) :]
            swapped = swapped.extended([piece.step for piece in kept])
            swapped = swapped.finished_by(later.written, later.request)
        return swapped
    known = f"they run from 0 to {index - left - 1}" if index > left else "this text has none"
    raise OptionError(f"Cannot swap phrase {index}: {known}.")
