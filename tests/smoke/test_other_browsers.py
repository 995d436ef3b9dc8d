"""The page in Firefox and WebKitGTK: it writes, trains, embeds and reloads offline.

On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb, and put geckodriver on the PATH.
"""

import shutil

import pytest
from selenium import webdriver
from tests.browser.conftest import blog, host, make_host, models, single_file, site_dir
from tests.browser.engine import IMPORT_ENGINE

__all__ = ["blog", "host", "make_host", "models", "single_file", "site_dir"]  # fixtures

GENERATE = """customElements.whenDefined("burble-demo")
  .then(() => document.querySelector("burble-demo").generate({seed: 7})).then(s => s.text)"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on the PATH.\n{__doc__}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_script_timeout(120)
        yield driver


def evaluate(driver, promise, *arguments):
    return driver.execute_async_script(
        f"const done = [...arguments].pop(); ({promise}).then(done, error => done(`${{error}}`))",
        *arguments,
    )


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
