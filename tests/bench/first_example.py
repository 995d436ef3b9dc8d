"""How soon the page shows an example, and what an iframe costs a post before any interest."""

from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench import corpora
from tests.bench.browser_start import LINE, VISITS
from tests.bench.report import Row
from tests.browser.hosts import CHROMIUM, Host

# The example is in the page's HTML, so it is part of the first paint.
FIRST_PAINT = """() => new Promise(resolve => new PerformanceObserver(paints => {
  for (const paint of paints.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
}).observe({type: "paint", buffered: true}))"""


def run(data: Path, scratch: Path) -> list[Row]:
    corpora.burble("site", corpora.speeches_model(scratch), "-o", scratch / "site")
    host, post = Host(scratch / "site", **LINE), Host(scratch / "site")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**CHROMIUM)
        seconds = median(first_paint(browser, host.url) for _ in range(VISITS))
        browser.new_page().goto(f"{post.url}frame.html", wait_until="networkidle")
    host.stop()
    post.stop()
    kilobytes = sum(size for _, size in post.log) / 1000
    return [
        Row("first example on the page, 10 Mbit/s, 40 ms", seconds, "s", target="0.5 s"),
        Row("an iframe before interest, one voice, uncompressed", kilobytes, "kB", target="30 kB"),
    ]


def first_paint(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return page.evaluate(FIRST_PAINT) / 1000
