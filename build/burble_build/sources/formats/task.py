"""What a reader hands to the workers."""

from collections.abc import Callable, Iterable

Document = Iterable[str]  # paragraphs
# A partial of a module's function, so that it can be sent to another process with its bytes.
# It gives None in place of an entry that is too damaged to read.
Task = Callable[[], Iterable[Document | None]]
