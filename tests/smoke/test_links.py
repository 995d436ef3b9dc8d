"""One link gives one sentence in Chromium, Firefox and WebKitGTK."""

import pytest
from tests.browser.page.reader import Reader
from tests.smoke.scripts import evaluate

import burble

# Resolves once Python has written the sentence on show, and not merely read it from the link.
WRITTEN = """new Promise((resolve) => setInterval(() => {
  const demo = document.querySelector("burble-demo");
  if (demo.dataset.state === "ready") resolve(demo.current.record?.text);
}, 50))"""


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 7, "start": "My cat", "temperature": 0.7, "swap": [0, 0]},
        {"seed": 8, "style": "classic", "temperature": 1.3, "replace": [2, "café"]},
    ],
)
def test_one_link_gives_one_sentence(page, firefox, webkit, host, model, other_model, options):
    reader = Reader.at(page, f"{host.url}#blend=kitchen&share=30")
    reader.write(**options)
    expected = burble.blend([(model, 70), (other_model, 30)]).generate(**options)
    assert reader.text == expected
    for driver in (firefox, webkit):
        driver.get(page.url)
        assert evaluate(driver, WRITTEN) == expected
