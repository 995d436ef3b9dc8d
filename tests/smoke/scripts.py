"""Run JavaScript in a page that Selenium drives."""

GENERATE = """customElements.whenDefined("burble-demo")
  .then(() => document.querySelector("burble-demo").generate({seed: 7})).then(s => s.text)"""


def evaluate(driver, promise, *arguments):
    return driver.execute_async_script(
        f"const done = [...arguments].pop(); ({promise}).then(done, error => done(`${{error}}`))",
        *arguments,
    )
