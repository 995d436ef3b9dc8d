"""The site offline, after a redeploy, beside another site, and where storage is denied."""

import shutil

import pytest
from tests.browser.engine import open_engine, wait_until, write

from burble_build.site import build_site

DENIED = """
  const deny = () => { throw new DOMException("Denied", "SecurityError") };
  for (const name of ["caches", "indexedDB"]) Object.defineProperty(window, name, {get: deny});
  Object.defineProperty(navigator, "serviceWorker", {get: deny});
"""


@pytest.fixture
def folder(site_dir, tmp_path):
    return shutil.copytree(site_dir, tmp_path / "site")


def visit(page, url):
    open_engine(page, url)
    page.evaluate("engine.start()")
    wait_until(page, "(await engine.offline()).ready")


def test_it_writes_with_the_server_stopped_and_after_a_reload(page, host, model):
    visit(page, host.url)
    assert page.evaluate("engine.offline()")["voices"] == ["harbour"]
    host.stop()
    assert write(page, seed=1) == model.generate(seed=1)
    for address in ("", "index.html?from=feed", "frame.html"):
        open_engine(page, host.url + address)
        assert write(page, seed=2) == model.generate(seed=2)


def test_every_voice_can_be_saved(page, host, other_model):
    open_engine(page, host.url)
    page.evaluate("engine.saveAll()")
    saved = {"supported": True, "ready": True, "voices": ["harbour", "kitchen"], "unsavedBytes": 0}
    assert page.evaluate("engine.offline()").items() >= saved.items()
    host.stop()
    open_engine(page, host.url)
    assert write(page, "kitchen", seed=1) == other_model.generate(seed=1)


def test_python_is_downloaded_once(page, host):
    visit(page, host.url)
    visit(page, host.url)
    assets = [name for name, _ in host.log if name.startswith("assets/")]
    assert len(assets) == len(set(assets)) > 0


def redeploy(folder, models, tmp_path):
    """The two voices change places, so that each name has new content."""
    swapped = [tmp_path / "harbour.json.br", tmp_path / "kitchen.json.br"]
    shutil.copy(models["kitchen"], swapped[0])
    shutil.copy(models["harbour"], swapped[1])
    build_site(swapped, folder, title="Second edition")


def test_a_redeploy_replaces_all_that_was_saved(page, make_host, folder, models, model, tmp_path):
    host = make_host(folder, headers={"Cache-Control": "max-age=600"})
    open_engine(page, host.url)
    page.evaluate("engine.saveAll()")
    [old] = page.evaluate("caches.keys()")
    redeploy(folder, models, tmp_path)
    host.log.clear()
    visit(page, host.url)
    assert page.title() == "Second edition"
    wait_until(page, f"!(await caches.has({old!r}))")
    assert len(page.evaluate("caches.keys()")) == 1
    assert not any(name.startswith("assets/python") for name, _ in host.log)
    host.stop()
    open_engine(page, host.url)
    assert page.title() == "Second edition"
    assert write(page, "kitchen", seed=1) == model.generate(seed=1)


def test_a_redeploy_that_cannot_be_fetched_leaves_the_old_version_whole(
    page, make_host, folder, models, model, tmp_path
):
    host = make_host(folder)
    visit(page, host.url)
    redeploy(folder, models, tmp_path)
    host.faults["assets/*"] = "cut"
    open_engine(page, host.url)
    page.evaluate("engine.saveAll().catch(() => {})")
    page.evaluate("navigator.serviceWorker.getRegistration().then(r => r.update()).then(() => {})")
    wait_until(page, "!(await navigator.serviceWorker.getRegistration()).installing")
    host.stop()
    open_engine(page, host.url)
    assert page.title() == "Burble"
    assert write(page, seed=1) == model.generate(seed=1)


def test_an_old_post_gets_the_new_version(
    page, make_host, folder, blog, models, other_model, tmp_path
):
    host = make_host(folder, headers={"Cache-Control": "max-age=600"})
    post = blog(
        f'<script type="module" src="{host.url}embed.js"></script><burble-demo></burble-demo>'
    )
    page.goto(post)
    page.wait_for_selector("burble-demo[data-state]")
    redeploy(folder, models, tmp_path)
    page.goto(post + "?again")
    page.wait_for_selector("burble-demo[data-state]")
    written = page.evaluate("document.querySelector('burble-demo').generate({seed: 1})")
    assert written["text"] == other_model.generate(seed=1)


def test_nested_sites_leave_each_others_caches_alone(
    page, make_host, folder, site_dir, models, model, tmp_path
):
    shutil.copytree(site_dir, folder / "inner")
    host = make_host(folder)
    visit(page, host.url + "inner/")
    visit(page, host.url)
    redeploy(folder, models, tmp_path)
    visit(page, host.url)
    wait_until(page, "(await caches.keys()).length === 2")
    host.stop()
    open_engine(page, host.url + "inner/")
    assert write(page, seed=1) == model.generate(seed=1)


def test_it_works_online_where_storage_is_denied(page, host, model, prose):
    page.add_init_script(DENIED)
    open_engine(page, host.url)
    assert write(page, seed=1) == model.generate(seed=1)
    page.evaluate("engine.saveAll().catch(() => {})")
    denied = {"supported": False, "ready": False, "voices": [], "obstacle": "denied"}
    assert page.evaluate("engine.offline()").items() >= denied.items()
    voice = page.evaluate("text => engine.train([text])", prose)["voice"]
    assert voice["stored"] is False
    assert write(page, voice["name"], seed=1) == model.generate(seed=1)
