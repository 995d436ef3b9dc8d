"""A small site in two voices, hosts to serve it from, and a blog on another origin."""

from itertools import count

import pytest
from playwright.sync_api import expect
from tests.browser.hosts import CHROMIUM, Host

from burble_build.site import build_site

expect.set_options(timeout=45_000)  # Python has to start, maybe on a busy machine


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | CHROMIUM


@pytest.fixture(scope="session")
def models(model_path, other_model_path):
    return {"harbour": model_path, "kitchen": other_model_path}


@pytest.fixture(scope="session")
def site_dir(models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(list(models.values()), folder)
    return folder


@pytest.fixture(scope="session")
def single_file(models, tmp_path_factory):
    path = tmp_path_factory.mktemp("single") / "burble.html"
    build_site(list(models.values()), path, single_file=True)
    return path


@pytest.fixture
def make_host():
    hosts = []

    def make(folder, **oddities):
        hosts.append(Host(folder, **oddities))
        return hosts[-1]

    yield make
    for host in hosts:
        host.stop()


@pytest.fixture
def host(make_host, site_dir):
    return make_host(site_dir)


@pytest.fixture
def blog(make_host, tmp_path):
    """Publishes a post on an origin of its own, and gives its address."""
    numbers = count()

    def publish(html, headers=None):
        folder = tmp_path / f"post-{next(numbers)}"
        folder.mkdir()
        head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>'
        page = html if html.lower().startswith("<!doctype") else head + html
        (folder / "index.html").write_text(page, encoding="utf-8")
        return make_host(folder, cors=False, headers=headers).url

    return publish
