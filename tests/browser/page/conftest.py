"""One loaded page, shared by the tests that need no fresh start."""

import pytest
from tests.browser.hosts import Host
from tests.browser.page.reader import WIDE, Reader

import burble
from burble_build.site import build_site


@pytest.fixture(scope="package")
def shared_page(browser, site_dir):
    host = Host(site_dir)
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    page.goto(host.url)
    yield page
    context.close()
    host.stop()


@pytest.fixture
def reader(shared_page):
    """The shared page, as a new reader finds it. An uncaught error fails the test."""
    page, errors = shared_page, []

    def note(error):
        errors.append(error)

    page.on("pageerror", note)
    page.set_viewport_size(WIDE)
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    reader = Reader(page)
    reader.demo.evaluate("""demo => {
        document.querySelector("dialog").close();
        for (const open of demo.shadowRoot.querySelectorAll("[aria-expanded=true]")) open.click();
        demo.settings = {};
    }""")
    reader.wait_until_live()
    yield reader
    page.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture(scope="package")
def hostile_site(prose, tmp_path_factory):
    """A site whose title, labels and corpus all try to be markup."""
    folder = tmp_path_factory.mktemp("hostile")
    markup = "</title></script>\"'><img src=x onerror=alert(1)>{{app}}"
    burble.train(prose, title=markup, credit=markup, license=markup).save(folder / "a&b.json.br")
    build_site([folder / "a&b.json.br"], folder / "site", title=markup)
    return folder / "site", markup
