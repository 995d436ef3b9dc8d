"""What a reader hands to the workers."""

from collections.abc import Callable, Iterable, Iterator

from burble.reading.options import ReadOptions
from burble.reading.stream import Stream
from burble.reading.tally import Tally

Document = Iterable[str]  # paragraphs
# A partial of a module's function, so that it can be sent to another process with its bytes.
# It counts the entries that it leaves out.
Task = Callable[[Tally], Iterable[Document]]
Reader = Callable[[Stream, ReadOptions], Iterator[Task]]
