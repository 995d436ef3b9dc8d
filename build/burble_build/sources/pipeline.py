"""Sources to batches of sentences: the parent cuts, workers parse and clean, the parent dedupes."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from burble.errors import SourceError
from burble.reading import Deduplicator, Tally, batches, clean
from burble.training.executors import SerialExecutor, ordered_map
from burble_build.sources.jobs import Job, jobs
from burble_build.sources.opening import Progress
from burble_build.sources.options import ReadOptions

_DAMAGED = "damaged entry"


def read_sources(
    sources: Sequence[str],
    options: ReadOptions,
    tally: Tally,
    executor: Executor,
    progress: Progress | None = None,
) -> Iterator[str]:
    """Batches of clean, distinct sentences, one a line, whatever the executor the same.

    `progress` is told the bytes read, and their total if it is known.
    """
    if options.pretokenized:  # too little work to be worth sending to another process
        yield from filter(None, _results(sources, options, tally, SerialExecutor(), progress))
    else:
        texts = _results(sources, options, tally, executor, progress)
        sentences = (sentence for text in texts for sentence in text.split("\n")[:-1])
        yield from batches(Deduplicator().fresh(sentences, tally))
    if not tally.kept:
        where = ", ".join("standard input" if source == "-" else source for source in sources)
        raise SourceError(f"No sentence to learn from in {where}: {tally.summary()}.")


def _results(
    sources: Sequence[str],
    options: ReadOptions,
    tally: Tally,
    executor: Executor,
    progress: Progress | None,
) -> Iterator[str]:
    sent: deque[Job] = deque()

    def send(job: Job) -> Job:
        sent.append(job)
        return job

    left = options.max_documents
    damaged = ""
    ahead = 2 + 2 * min(os.cpu_count() or 1, 16)
    with closing(jobs(sources, options, tally, progress)) as to_do:
        for text, found in ordered_map(
            executor, partial(_run, options, left), map(send, to_do), ahead
        ):
            job = sent.popleft()
            last = left is not None and found.documents > left
            if last:  # only now is it known how many of this job's documents are wanted
                text, found = _run(options, left, job)
            if found.dropped[_DAMAGED] and job.name != damaged:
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
        for document in job.task():
            if document is None:
                tally.dropped[_DAMAGED] += 1
                continue
            if not job.continues:
                if tally.documents == most:
                    break
                tally.documents += 1
            if options.pretokenized:
                sentences += document
            else:
                sentences += clean(document, tally, options.keep_private)
    except SourceError as error:  # bytes that are not text, past the start of the file
        message = f"{job.name} holds binary data, not only text."
        if not job.optional:
            raise SourceError(message) from error
        return "", Tally(skipped=[message])
    tally.kept = len(sentences)
    return "\n".join([*sentences, ""]), tally
