"""A redeploy under open tabs and cached pages. Nothing here routes: that turns the cache off."""

import os
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.engine import failure, open_bare_engine, wait_until
from tests.browser.hosts import KINDS
from tests.browser.page.reader import Reader

from burble_build.site import build_site

MANUAL = Path(__file__).parents[3] / "docs" / "embedding.md"
STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"
MONTH = 30 * 24 * 3600
SUCCESSOR = "[exportparts]"
every_host = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture(scope="module")
def editions(site_dir, models, tmp_path_factory):
    """Three builds. In the later two, the voices have changed places."""
    folder = tmp_path_factory.mktemp("editions")
    swapped = [
        Path(shutil.copy(models["kitchen"], folder / "harbour.json.br")),
        Path(shutil.copy(models["harbour"], folder / "kitchen.json.br")),
    ]
    for title in ("Second", "Third"):
        build_site(swapped, folder / title, title=title)
    return {"Burble": site_dir, "Second": folder / "Second", "Third": folder / "Third"}


@pytest.fixture
def kind():
    return "github"


@pytest.fixture
def deploy(editions, kind, tmp_path):
    """Puts an edition in the host's folder, in place of all that was there."""
    ages = iter(range(9, 0, -1))

    def deploy(title):
        folder, when = tmp_path / "site", time.time() - next(ages) * MONTH
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(editions[title], folder)
        for path in folder.rglob("*"):
            os.utime(path, (when, when))  # a browser caches an old file for longer
        if kind == "cloudflare":
            (folder / "404.html").unlink(missing_ok=True)  # so that it sends index.html
        return folder

    return deploy


@pytest.fixture
def host(make_host, deploy, kind):
    return make_host(deploy("Burble"), kind=kind, headers={"Content-Security-Policy": STRICT})


def iframe(host):
    return f'<iframe src="{host.url}frame.html#voice=harbour" width="600" height="380"></iframe>'


def element(host, attributes=""):
    script = f'<script type="module" src="{host.url}embed.js"></script>'
    return f"{script}<burble-demo {attributes}></burble-demo>"


def framed(page):
    return Reader(page, page.frame_locator("iframe").locator("burble-demo"))


def pick(reader, title):
    reader.demo.get_by_role("radio", name=title).check()


def speaks(reader):
    """Its sentence for seed 1, once it has come to life with no more help."""
    reader.expect_state("ready")
    return reader.demo.evaluate("demo => demo.generate({seed: 1})")["text"]


def count_caches(page, count):
    wait_until(page, f"(await caches.keys()).length === {count}")


@every_host
@pytest.mark.parametrize("reloaded", [True, False], ids=["reloaded", "still open"])
def test_an_iframe_that_was_only_seen_works(page, host, deploy, blog, other_model, reloaded):
    page.goto(blog(iframe(host)))
    reader = framed(page)
    reader.expect_state("idle")
    deploy("Second")
    if reloaded:
        page.reload()
        reader.expect_state("idle")
    reader.button("Generate").click()
    assert speaks(reader) == other_model.generate(seed=1)


def test_an_iframe_whose_code_is_cached_but_not_its_voice_works(
    page, host, deploy, blog, other_model
):
    host.faults["assets/voice-*"] = "drop"
    page.goto(blog(iframe(host)))
    reader = framed(page)
    reader.button("Generate").click()
    reader.expect_state("error")
    host.faults.clear()
    deploy("Second")
    page.reload()
    reader.button("Generate").click()
    assert speaks(reader) == other_model.generate(seed=1)


@pytest.mark.parametrize("kind", ["github", "plain"])
@pytest.mark.parametrize("lost", ["app/*", "app/*-live.js", "assets/voice-*"])
def test_a_cached_main_page_whose_files_are_gone_renews_itself(
    page, host, deploy, other_model, lost
):
    host.faults[lost] = "drop"
    page.goto(host.url + "#voice=harbour")
    if lost != "app/*":
        Reader(page).expect_state("error")
    page.goto("about:blank")
    host.faults.clear()
    deploy("Second")
    page.goto(host.url + "#voice=harbour")
    expect(page).to_have_title("Second")
    assert speaks(Reader(page)) == other_model.generate(seed=1)
    assert "voice=harbour" in page.url


def test_a_cached_iframe_whose_scripts_are_gone_renews_itself(page, host, deploy, blog):
    host.faults["app/*"] = "drop"
    page.goto(blog(iframe(host)))
    host.faults.clear()
    deploy("Second")
    page.reload()
    framed(page).expect_state("idle")


def test_a_host_that_keeps_sending_the_old_page_causes_no_reloads(page, host, deploy):
    old = (host.folder / "index.html").read_bytes()
    (deploy("Second") / "index.html").write_bytes(old)
    with page.expect_response(lambda response: response.request.resource_type == "fetch"):
        page.goto(host.url)
    page.wait_for_timeout(1000)
    assert [name for name, _ in host.log].count("renew.js") == 1


@every_host
def test_an_idle_element_goes_on_from_what_its_reader_did(page, host, deploy, blog, other_model):
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", MANUAL.read_text("utf-8"), re.M)
    policy = policy.replace("https://example.org", host.origin)
    page.goto(blog(element(host, 'writing-style="classic"'), {"Content-Security-Policy": policy}))
    reader = Reader(page)
    reader.expect_state("idle")
    deploy("Second")
    seed = reader.after(reader.button("Generate").click)
    successor = Reader(page, page.locator(SUCCESSOR))
    expect(successor.sentence).to_have_text(other_model.generate(seed=seed, style="classic"))
    expect(reader.button("Generate")).to_be_focused()
    expect(reader.problem.filter(has_text=re.compile("."))).to_have_count(0)
    reader.expect_state("ready")


def test_a_cut_while_an_element_is_renewed_can_be_retried(page, host, deploy, blog, other_model):
    page.goto(blog(element(host)))
    reader = Reader(page)
    reader.expect_state("idle")
    deploy("Second")
    host.faults["app/*/embed.js"] = "drop"
    with page.expect_request(re.compile(r"app/.*/embed\.js\?")):  # or a retry may not ask again
        reader.button("Generate").click()
    reader.expect_state("error")
    host.faults.clear()
    reader.button("Retry").click()
    assert speaks(reader) == other_model.generate(seed=1)


def test_a_renewed_element_keeps_the_posts_styles_and_scripts_through_two_redeploys(
    page, host, deploy, blog, model
):
    style = "<style>burble-demo { --burble-ink: #010203 } ::part(sentence) { order: 5 }</style>"
    page.goto(blog(style + element(host)))
    reader, successor = Reader(page), Reader(page, page.locator(f"{SUCCESSOR}:last-child"))
    reader.expect_state("idle")
    deploy("Second")
    reader.field("Start with").fill("We must")
    reader.expect_state("ready")
    expect(reader.field("Start with")).to_have_value("We must")
    expect(reader.field("Start with")).to_be_focused()
    deploy("Third")
    host.faults["assets/voice-*"] = "drop"
    reader.demo.evaluate("demo => demo.setAttribute('voice', 'kitchen')")
    expect(page.locator(SUCCESSOR)).to_have_count(2)
    successor.expect_state("error")
    host.faults.clear()
    reader.button("Retry").click()
    assert speaks(reader) == model.generate(seed=1, start="We must")
    expect(successor.sentence).to_have_css("color", "rgb(1, 2, 3)")
    expect(successor.sentence).to_have_css("order", "5")


@every_host
@pytest.mark.parametrize("by", ["second tab", "preview"])
def test_an_open_tab_keeps_its_voices_until_it_closes(page, host, deploy, other_model, by):
    reader = Reader.at(page, host.url)
    page.locator("#offline-save").click()
    expect(page.locator("#offline-save")).to_be_hidden()
    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => window.replaced = true; 0")
    deploy("Second")
    if by == "preview":
        reader.snippets()
        framed(page).button("Generate").click()
    else:
        Reader.at(page.context.new_page(), host.url)
    wait_until(page, "window.replaced")
    wait_until(page, "navigator.serviceWorker.controller.state === 'activated'")
    host.faults["*"] = "drop"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert reader.write(voice="kitchen", seed=1)["text"] == other_model.generate(seed=1)
    page.reload()
    expect(page).to_have_title("Second")
    count_caches(page, 1)
    expect(page.locator("#offline-status")).to_contain_text("every voice, verse and the trainer")


def test_a_tab_holds_on_to_its_own_version_alone(page, host, deploy):
    def visit(tab):
        Reader.at(tab, host.url)
        expect(tab.locator("#offline-status")).to_contain_text("Ready offline")

    visit(page)
    [first] = page.evaluate("caches.keys()")
    other = page.context.new_page()
    for title in ("Second", "Third"):
        deploy(title)
        visit(other)
    count_caches(page, 2)
    assert first in page.evaluate("caches.keys()")


def test_a_tab_that_does_not_name_its_version_is_spared(page, host, deploy):
    """The pages of release 1 do not."""
    Reader.at(page, host.url)
    expect(page.locator("#offline-status")).to_contain_text("Ready offline")
    silent = page.context.new_page()
    silent.goto(host.url + "licenses.txt")
    deploy("Second")
    Reader.at(page, host.url)
    expect(page.locator("#offline-status")).to_contain_text("Ready offline")
    page.wait_for_timeout(500)
    assert len(page.evaluate("caches.keys()")) == 2
    silent.close()
    Reader.at(page, host.url)
    count_caches(page, 1)


@every_host
def test_an_open_tab_says_what_to_do_about_a_voice_that_has_moved(page, host, deploy, model):
    reader = Reader.at(page, host.url)
    expect(page.locator("#offline-status")).to_contain_text("Ready offline")
    deploy("Second")
    pick(reader, "Kitchen")
    expect(reader.problem).to_contain_text(re.compile("“Kitchen”.*updated. Reload the page"))
    page.reload()
    assert reader.write(voice="kitchen", seed=1)["text"] == model.generate(seed=1)


@pytest.mark.parametrize("kind", ["cloudflare"])
def test_a_front_page_in_place_of_a_file_is_never_kept(page, host):
    host.faults = {"assets/voice-kitchen*": "missing", "app/*/frame-live.js": "missing"}
    open_bare_engine(page, host)
    assert "“Kitchen” is missing" in failure(page, "engine.start('kitchen')")["message"]
    page.evaluate("engine.start('harbour')")
    wait_until(page, "(await engine.offline()).obstacle === 'network'")
    assert page.evaluate("engine.offline()")["voices"] == ["harbour"]
    host.faults.clear()
    page.evaluate("engine.saveAll()")
    host.stop()
    page.goto(host.url + "frame.html")
    assert Reader(page).write(voice="kitchen")["text"]


@pytest.mark.parametrize("path", ["gone", "app/0/deep/gone.js"])
def test_a_missing_page_leads_to_the_site(page, make_host, site_dir, path):
    host = make_host(site_dir, kind="cloudflare")
    assert page.goto(host.url + path).status == 404
    page.get_by_role("link", name="Go to Burble").click()
    expect(page).to_have_url(host.url)
