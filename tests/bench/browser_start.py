"""How soon the page is live, beside stock Pyodide with markovify, and a site is rebuilt."""

import gzip
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench import corpora, markovify_peer
from tests.bench.report import Row
from tests.browser.engine import open_engine, wait_until
from tests.browser.hosts import CHROMIUM, Host

LINE = {"rate": 10e6, "latency": 0.04}
VISITS = 3
PEER = "stock Pyodide and markovify"
PYODIDE = Path(__file__).parents[2] / "web/node_modules/pyodide"

LONG_TASKS = """
  window.longest = 0;
  new PerformanceObserver(tasks => {
    for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({type: "longtask"});
"""
FIRST_SENTENCE = """async () => {
  await customElements.whenDefined("burble-demo");
  const demo = document.querySelector("burble-demo");
  await new Promise((written) => {
    demo.addEventListener("sentence", ({ detail }) => detail.asked && written());
    demo.shadowRoot.querySelector("[part=generate]").click();
  });
  return performance.now() / 1000;
}"""


def run(data: Path, scratch: Path) -> list[Row]:
    build = ("site", corpora.speeches_model(scratch), "-o", scratch / "site")
    corpora.burble(*build)
    rebuild = median(corpora.seconds(corpora.burble, *build) for _ in range(VISITS))
    ours = Host(scratch / "site", **LINE)
    stock = Host(stock_site(scratch), headers={"Content-Encoding": "gzip"}, **LINE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**CHROMIUM)
        visits = [(*visit(browser, ours), visit_stock(browser, stock)) for _ in range(VISITS)]
    ours.stop()
    stock.stop()
    first, again, blocked, peer = map(median, zip(*visits, strict=True))
    runtime = megabytes(ours, lambda name: name.startswith("assets/") and ".json" not in name)
    peer_runtime = megabytes(stock, lambda name: name != "model.json")
    return [
        Row("runtime on the wire", runtime, "MB", peer_runtime, f"{PEER}, gzipped", "3.9 MB"),
        Row(
            "first live sentence, speeches, 10 Mbit/s, 40 ms",
            first,
            "s",
            peer,
            PEER,
            "0.4×, aim 0.3×",
        ),
        Row("first live sentence on a return visit", again, "s", target="about 1 s"),
        Row("longest main-thread task over 50 ms while loading", blocked, "ms", target="none"),
        Row("burble site again, nothing changed", rebuild, "s", target="2 s"),
    ]


def visit(browser, host):
    """Seconds to a sentence on a first visit and on the next, and the longest task of the first."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(LONG_TASKS)
        page.goto(host.url, wait_until="commit")
        first = page.evaluate(FIRST_SENTENCE)
        blocked = page.evaluate("longest")
        open_engine(page, host.url)
        page.evaluate("engine.start()")
        wait_until(page, "(await engine.offline()).ready")
        page.close()
        page = context.new_page()
        page.goto(host.url, wait_until="commit")
        return first, page.evaluate(FIRST_SENTENCE), blocked


def visit_stock(browser, host):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        return page.evaluate("sentence.then(() => performance.now() / 1000)")


def megabytes(host, counts):
    return sum(size for name, size in dict(host.log).items() if counts(name)) / 1e6


def stock_site(scratch):
    """The peer's files, each gzipped, for a host that sends them with that encoding."""
    folder = shutil.copytree(
        Path(__file__).with_name("stock"), scratch / "stock", dirs_exist_ok=True
    )
    text = scratch / "speeches.txt"
    text.write_text(corpora.burble("extract", *corpora.voice("speeches")), encoding="utf-8")
    shutil.copy(markovify_peer.saved(scratch, "speeches-extracted", [text]), folder / "model.json")
    sources = shutil.copytree(
        markovify_peer.folder(),
        scratch / "markovify",
        ignore=shutil.ignore_patterns("__pycache__"),
        dirs_exist_ok=True,
    )
    shutil.make_archive(folder / "markovify", "zip", sources)
    for pattern in ("*.mjs", "*.wasm", "*.zip", "pyodide-lock.json"):
        for path in PYODIDE.glob(pattern):
            shutil.copy(path, folder)
    for path in folder.iterdir():
        path.write_bytes(gzip.compress(path.read_bytes()))
    return folder
