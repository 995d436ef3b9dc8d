"""The kinds of paragraph that a reader hands to cleaning. A plain `str` is prose."""


class Item(str):
    """A title, a chat message or a table cell: wanted even if it does not end like a sentence."""

    __slots__ = ()


class Heading(str):
    """What a reader knows to be a label and not speech. It is only counted."""

    __slots__ = ()


class Code(str):
    """A line of a program: neither split nor mended."""

    __slots__ = ()


def ends_like_sentence(text: str) -> bool:
    return text.rstrip("\"'”’»)]_* ").endswith((".", "?", "!", "…"))
