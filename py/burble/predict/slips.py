"""What a typist may have meant: the error model of a noisy channel, with Damerau's four edits.

The search walks the sorted spellings as a trie, so it needs no index of its own.
"""

from burble.predict.spellings import Spellings

# The odds of one particular slip, against typing the letter rightly.
APOSTROPHE = 0.3  # left out, often on purpose
LIKELY = 0.01  # a letter left out or doubled, or two swapped
UNLIKELY = 0.0005  # a wrong or an extra letter, which could have been any of the alphabet
UNFINISHED = 0.1  # a slip that is also short of its word's end

_ONE_SLIP, _TWO_SLIPS = 3, 5  # letters typed: with fewer, almost any word is that near


def corrections(spellings: Spellings, typed: str, most: int) -> dict[str, float]:
    """The spellings that begin within `most` slips of `typed`, with the odds of those slips."""
    most = min(most, (len(typed) >= _ONE_SLIP) + (len(typed) >= _TWO_SLIPS))
    if not most or any(map(str.isdigit, typed)):  # one number is no slip for another
        return {}
    found: dict[str, float] = {}
    for stem, odds in _stems(spellings, typed, most).items():
        for spelling in spellings.beginning(stem):
            own = odds if spelling == stem else odds * UNFINISHED
            if own > found.get(spelling, 0) and not spelling.startswith(typed):
                found[spelling] = own
    return found


def _stems(spellings: Spellings, typed: str, most: int) -> dict[str, float]:
    """The beginnings of words that `typed` may stand for, each with its best odds."""
    stems: dict[str, float] = {}
    any_begins = spellings.any_begins
    paths = [("", typed, 1.0, most)]  # what was meant, what is still to read, odds, slips left
    while paths:
        stem, rest, odds, left = paths.pop()
        if not rest:
            stems[stem] = max(odds, stems.get(stem, 0))
            continue
        letter, after = rest[0], rest[1:]
        if any_begins(stem + letter):
            paths.append((stem + letter, after, odds, left))
        edits = [(stem, after, LIKELY if stem.endswith(letter) else UNLIKELY)]
        if after:
            edits.append((stem + after[0] + letter, after[1:], LIKELY))
        for other in spellings.letters_after(stem):
            if other != letter:
                edits.append((stem + other, rest, APOSTROPHE if other == "'" else LIKELY))
                edits.append((stem + other, after, UNLIKELY))
        for meant, unread, slip in edits:
            # A first letter is seldom wrong, and a second slip after it would search every word.
            if left > 1 and (stem or letter in meant[1:]):
                if any_begins(meant):
                    paths.append((meant, unread, odds * slip, left - 1))
            elif any_begins(meant + unread):
                paths.append((meant + unread, "", odds * slip, 0))
    return stems
