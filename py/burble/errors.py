"""Every failure that a user can cause or mend. Each message is one line that names the cause."""

_MARK = "\0"


def option(name: str) -> str:
    """An option's name inside a message, marked so that each interface can use its own label."""
    return f"{_MARK}{name}{_MARK}"


class BurbleError(Exception):
    """The base of the family: catch this to catch them all."""

    def __init__(self, message: str) -> None:
        self.parts = message.split(_MARK)  # every second one is an option's name
        super().__init__("".join(self.parts))


class SourceError(BurbleError):
    """Text to learn from cannot be fetched or read, or holds no sentence."""


class ModelError(BurbleError):
    """A model file is missing, damaged, too large or from a newer release."""


class OptionError(BurbleError):
    """An option has a value that makes no sense."""


class ConstraintError(BurbleError):
    """The options make sense, but this model cannot write a sentence that meets them."""


class OutputError(BurbleError):
    """A model or a site cannot be written where, or as, it was asked for."""
