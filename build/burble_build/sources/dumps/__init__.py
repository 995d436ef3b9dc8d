"""The readers of Wikipedia's and Stack Exchange's dumps."""

from typing import IO

from burble.reading.archives import Members
from burble.reading.jobs import Dumps
from burble_build.sources.dumps import mediawiki, stack_exchange, wikiextractor


def _seven_zip(file: IO[bytes]) -> Members:
    from burble_build.sources.seven_zip import members  # py7zr is slow to import

    return members(file)


DUMPS = Dumps(
    {
        "mediawiki": mediawiki.tasks,
        "wikiextractor": wikiextractor.tasks,
        "stackexchange": stack_exchange.tasks,
    },
    _seven_zip,
)
