"""Reach a page's engine from a test or a benchmark."""

import json

IMPORT_ENGINE = """async () => {
  const app = document.querySelector("script[type=module]").src;
  window.engine = (await import(new URL("engine-client.js", app))).engine;
}"""


def open_engine(page, url):
    """Go to the site, and make its engine the global `engine`."""
    page.goto(url)
    page.evaluate(IMPORT_ENGINE)


def open_bare_engine(page, host):
    """The same from a plain file of the site, where no page makes calls of its own."""
    app = json.loads((host.folder / "version.json").read_bytes())["app"]
    page.goto(host.url + "licenses.txt")
    page.evaluate(f"import('./{app}/engine-client.js').then(m => void (window.engine = m.engine))")


def write(page, voice="harbour", **options):
    return page.evaluate("args => engine.generate(...args)", [voice, options])["text"]


def failure(page, call):
    """The error with which `call`, an expression, rejects."""
    return page.evaluate(f"{call}.then(() => null, ({{kind, message}}) => ({{kind, message}}))")


def wait_until(page, condition, seconds=45):
    """Playwright's own wait_for_function does not await what it polls."""
    page.evaluate(
        f"""async () => {{
          const end = performance.now() + {seconds * 1000};
          while (!({condition})) {{
            if (performance.now() > end) throw new Error("Timed out");
            await new Promise(resolve => setTimeout(resolve, 50));
          }}
        }}"""
    )


def heap_bytes(page):
    return page.workers[0].evaluate("pyodide._module.HEAP8.length")
