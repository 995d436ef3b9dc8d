"""Sources to batches of sentences: the parent cuts, workers parse and clean, the parent dedupes."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from burble.errors import SourceError
from burble.executors import SerialExecutor, ordered_map
from burble.reading.cleaning import clean
from burble.reading.duplicates import Deduplicator
from burble.reading.formats.counts import Row
from burble.reading.jobs import Cutter, Dumps, Job, Source, skip_for
from burble.reading.options import ReadOptions
from burble.reading.tally import DAMAGED, Tally

_BATCH_CHARACTERS = 1 << 20
_SPEAKERS_TOLD = 20


def read(
    sources: Iterable[Source],
    where: str,
    options: ReadOptions,
    tally: Tally,
    executor: Executor | None = None,
    dumps: Dumps | None = None,
) -> Iterator[str]:
    """Batches of clean, distinct sentences, one a line, whatever the executor the same.

    It is an error, which calls the sources `where`, if they hold no sentence.
    """
    # Pretokenized text is too little work to be worth sending to another process.
    workers = SerialExecutor() if options.pretokenized or not executor else executor
    texts = _results(Cutter(options, tally, dumps or Dumps()), sources, workers)
    if options.pretokenized:
        yield from filter(None, texts)
    else:
        sentences = (sentence for text in texts for sentence in text.split("\n")[:-1])
        yield from batches(Deduplicator().fresh(sentences, tally))
    if tally.skipped and not tally.documents and not tally.dropped:
        raise SourceError(" ".join(map(str, tally.skipped[:3])))
    if options.speaker and not any(map(options.wants, tally.speakers)):
        names = ", ".join(name for name, _ in tally.speakers.most_common(_SPEAKERS_TOLD))
        others = f"The speakers are: {names}." if names else "It names no speakers."
        raise SourceError(f"Nobody in {where} is called {options.speaker}. {others}")
    if not tally.kept:
        raise SourceError(f"No sentence to learn from in {where}: {tally.summary()}.")


def batches(sentences: Iterable[str]) -> Iterator[str]:
    """`sentences`, one a line, in strings of about a megabyte."""
    lines: list[str] = []
    size = 0
    for sentence in sentences:
        lines.append(sentence)
        size += len(sentence)
        if size >= _BATCH_CHARACTERS:
            yield "\n".join(lines) + "\n"
            lines, size = [], 0
    if lines:
        yield "\n".join(lines) + "\n"


def _results(cutter: Cutter, sources: Iterable[Source], executor: Executor) -> Iterator[str]:
    options, tally = cutter.options, cutter.tally
    sent: deque[Job] = deque()

    def send(job: Job) -> Job:
        sent.append(job)
        return job

    left = options.max_documents
    damaged = ""
    ahead = 2 + 2 * min(os.cpu_count() or 1, 16)
    with closing(cutter.jobs(sources)) as to_do:
        for text, found in ordered_map(
            executor, partial(_run, options, left), map(send, to_do), ahead
        ):
            job = sent.popleft()
            last = left is not None and found.documents > left
            if last:  # only now is it known how many of this job's documents are wanted
                text, found = _run(options, left, job)
            if found.dropped[DAMAGED] and job.name != damaged:
                damaged = job.name
                tally.notes.append(
                    f"{damaged} has entries too damaged to read; they were left out."
                )
            tally.merge(found)
            yield text
            if last:
                return
            left = None if left is None else left - found.documents


def _run(options: ReadOptions, most: int | None, job: Job) -> tuple[str, Tally]:
    """In a worker: the sentences of a job's first `most` documents, one a line."""
    tally = Tally()
    sentences: list[str] = []
    try:
        for document in job.task(tally):
            if not job.continues:
                if tally.documents == most:
                    break
                tally.documents += 1
            if options.pretokenized or isinstance(document, Row):
                sentences += document
            else:
                sentences += clean(document, tally, options.keep_private)
    except SourceError as error:
        skip = skip_for(job.name, error)
        if not job.optional:
            raise SourceError(str(skip)) from error
        return "", Tally(skipped=[skip])
    tally.kept = len(sentences)
    return "\n".join([*sentences, ""]), tally
