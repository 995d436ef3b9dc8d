"""The live engine in Chromium: how fast it writes, suggests and trains, and its heap."""

from pathlib import Path
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.bench import corpora
from tests.bench.report import Row
from tests.browser.engine import heap_bytes, open_engine
from tests.browser.hosts import CHROMIUM, Host

SENTENCES = 100
KEYSTROKES = 1000
NOVEL_BYTES = 1_000_000
CONSTRAINTS = [
    {"contain": ["water"]},
    {"end": "world"},
    {"start": "We", "contain": ["people", "law"], "max_words": 25},
    {"min_words": 12, "max_words": 12},
    {"max_chars": 80, "contain": ["war"], "end": "years"},
]

# A request that is refused is timed like any other, since the reader waits for that too.
TIMES = """async calls => {
  const times = [];
  for (const [method, ...args] of calls) {
    const began = performance.now();
    await engine[method](...args).catch(error => { if (error.kind !== "request") throw error });
    times.push(performance.now() - began);
  }
  return times;
}"""


def run(data: Path, scratch: Path) -> list[Row]:
    models = [corpora.wikipedia_model(data, scratch), corpora.speeches_model(scratch)]
    corpora.burble("site", *models, "-o", scratch / "site")
    typed = corpora.burble("extract", *(data / "wikipedia-text").glob("heldout*"))[:KEYSTROKES]
    novel = corpora.burble("extract", *corpora.voice("moby-dick")).encode()[:NOVEL_BYTES]
    host = Host(scratch / "site")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**CHROMIUM).new_page()
        open_engine(page, host.url)
        rows = latencies(page, "wikipedia", typed)
        alone = write(page, ["wikipedia"], range(10_000))
        what = "wasm heap, 3 MB voice, after that and 10,000 sentences (5% fluent)"
        rows.append(Row(what, alone, "MiB", target="128 MiB"))
        rows += latencies(page, "speeches", typed) + growth(page)
        [time] = page.evaluate(TIMES, [["train", [novel.decode(errors="ignore")]]])
        assert page.evaluate("engine.voices()")[-1]["own"]
        rows.append(
            Row("train on 1 MB of a novel, loading included", time / 1000, "s", target="10 s")
        )
    host.stop()
    return rows


def latencies(page, voice, typed):
    def p95(calls):
        return quantiles(page.evaluate(TIMES, calls), n=20)[-1]

    page.evaluate("voice => engine.start(voice)", voice)
    seeds = range(SENTENCES)
    plain = p95([["generate", voice, {"seed": seed}] for seed in seeds])
    steered = p95([["generate", voice, CONSTRAINTS[seed % 5] | {"seed": seed}] for seed in seeds])
    verse = {
        form: p95([["generate", voice, {"form": form, "seed": seed}] for seed in seeds])
        for form in ("haiku", "couplet")
    }
    keys = p95([["predict", voice, typed[:end].replace("\n", " ")] for end in range(len(typed))])
    return [
        Row(f"{voice}: a sentence with its phrases, p95", plain, "ms", target="30 ms"),
        Row(f"{voice}: with constraints, p95", steered, "ms", target="250 ms"),
        *(Row(f"{voice}: a {form}, p95", ms, "ms", target="300 ms") for form, ms in verse.items()),
        Row(f"{voice}: three suggestions, p95", keys, "ms", target="16 ms"),
    ]


def write(page, voices, seeds):
    """The heap after a sentence for each seed, with the voices taking turns of 200."""
    styles = ["fluent", *["classic"] * 19]
    calls = [
        ["generate", voices[seed // 200 % len(voices)], {"seed": seed, "style": styles[seed % 20]}]
        for seed in seeds
    ]
    page.evaluate(TIMES, calls)
    return mebibytes(page)


def growth(page):
    """The first 2,000 sentences fill the bounded caches; then the heap must hold still."""
    both = ["wikipedia", "speeches"]
    warm, last = write(page, both, range(2000)), write(page, both, range(2000, 12_000))
    what = "heap growth over 10,000 more sentences (5% fluent) and 50 voice switches"
    return [
        Row("wasm heap, both voices in turn", warm, "MiB", target="128 MiB"),
        Row(what, last - warm, "MiB", target="0"),
    ]


def mebibytes(page):
    return heap_bytes(page) / 2**20
