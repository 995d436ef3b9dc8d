"""The page in Firefox and WebKitGTK: it writes, trains, embeds and reloads offline."""

from tests.browser.engine import IMPORT_ENGINE
from tests.smoke.scripts import GENERATE, evaluate


def test_the_page_writes_trains_and_reloads_offline(driver, host, model, prose):
    expected = model.generate(seed=7)
    driver.get(host.url)
    assert evaluate(driver, GENERATE) == expected
    evaluate(driver, f"({IMPORT_ENGINE})()")
    trained = "engine.train([arguments[0]]).then(r => engine.generate(r.voice.name, {seed: 7}))"
    assert evaluate(driver, f"{trained}.then(s => s.text)", prose) == expected
    assert evaluate(driver, "engine.saveAll()") is None
    host.stop()
    driver.get(host.url + "?again")  # since Firefox's driver refreshes past a service worker
    assert evaluate(driver, GENERATE) == expected


def test_a_post_embeds_it(driver, host, blog, model):
    script = f'<script type="module" src="{host.url}embed.js"></script>'
    driver.get(blog(f"{script}<burble-demo></burble-demo>"))
    assert evaluate(driver, GENERATE) == model.generate(seed=7)


def test_the_single_file_writes(driver, single_file, model):
    driver.get(single_file.as_uri())
    assert evaluate(driver, GENERATE) == model.generate(seed=7)
