"""What the page says and does when the network is cut, and what it saves for that time."""

import re

import pytest
from playwright.sync_api import expect
from tests.browser.engine import failure, open_engine
from tests.browser.page.reader import Reader

ALL_SAVED = "Ready offline, with every voice, verse and the trainer."


def cut_all_later_scripts(host):
    html = (host.folder / "index.html").read_text("utf-8")
    named = re.findall(r'(?:href|src)="([^"]+)"', html)
    host.faults = dict.fromkeys(["index.html", *named]) | {"*": "drop"}
    return {host.url + path for path in named}


def watch_requests(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    return asked


def assert_retried_afresh(asked):
    """Many browsers remember a failed import by its address, though new Chromium does not."""
    scripts = [url for url in asked if re.search(r"/app/.*\.js", url)]
    assert len(set(scripts)) == len(scripts) > 1
    assert len({url.partition("?")[0] for url in scripts}) == 1  # with no imports of its own


def come_online(page):
    page.context.set_offline(True)
    page.context.set_offline(False)


@pytest.mark.parametrize("by", ["Retry", "coming online"])
def test_the_whole_page_comes_to_life_after_a_cut(page, host, model, by):
    first = cut_all_later_scripts(host)
    asked = watch_requests(page)
    page.goto(host.url)
    reader, draft = Reader(page), page.get_by_label("Your draft")
    expect(reader.problem).to_contain_text("Check the connection")
    draft.fill("We must ")
    host.faults.clear()
    if by == "Retry":
        reader.button("Retry").click()
    else:
        come_online(page)
    reader.wait_until_live()
    expect(page.locator("#suggestions button")).to_contain_text(model.predict("We must "))
    expect(reader.button("Generate") if by == "Retry" else draft).to_be_focused()
    expect(page.locator("#voice-list > li")).to_have_count(2)
    assert_retried_afresh([url for url in asked if url not in first])
    assert reader.snippets()[0].startswith("<iframe")
    assert len(page.workers) == 1


def test_a_page_whose_first_script_was_cut_starts_on_coming_online(page, host):
    host.faults["app/*.js"] = "drop"
    page.goto(host.url)
    host.faults.clear()
    come_online(page)
    Reader(page).wait_until_live()


@pytest.mark.parametrize(
    "snippet",
    [
        '<iframe src="{}frame.html" width="600" height="380"></iframe>',
        '<script type="module" src="{}embed.js"></script><burble-demo></burble-demo>',
    ],
    ids=["iframe", "element"],
)
def test_retry_brings_an_embed_to_life_after_a_cut(page, host, blog, snippet):
    page.goto(blog(snippet.format(host.url)))
    scope = page.frame_locator("iframe") if "iframe" in snippet else page
    reader = Reader(page, scope.locator("burble-demo"))
    reader.expect_state("idle")
    host.faults["*"] = "drop"
    asked = watch_requests(page)
    reader.button("Generate").click()
    reader.expect_state("error")
    host.faults.clear()
    reader.button("Retry").click()
    reader.wait_until_live()
    assert_retried_afresh(asked)


@pytest.mark.parametrize("path", ["sw.js", "icons/icon-512.png"])
def test_a_cut_while_the_page_is_saved_is_told_and_tried_again(page, host, path):
    host.faults[path] = "drop"
    Reader.at(page, host.url)
    status = page.locator("#offline-status")
    expect(status).to_contain_text("the download failed")
    expect(page.locator("#offline-save")).to_be_visible()
    host.faults.clear()
    expect(status).to_contain_text("Ready offline")
    expect(page.locator("#voice-list")).to_contain_text("✓ offline")


def test_the_page_says_what_is_saved_and_saves_the_rest(page, host, other_model, prose):
    reader = Reader.at(page, host.url)
    status, save = page.locator("#offline-status"), page.locator("#offline-save")
    expect(status).to_have_text(
        "Ready offline, with Harbour. "
        "Not saved: Kitchen, the dictionary for verse, the trainer and the PDF reader."
    )
    reader.write(form="haiku")
    expect(status).to_contain_text("Not saved: Kitchen, the trainer and the PDF reader.")
    label = save.text_content()
    host.log.clear()
    save.click()
    expect(status).to_have_text(ALL_SAVED)
    expect(save).to_be_hidden()
    assert label == f"Save all for offline ({sum(size for _, size in host.log) / 1e6:.1f} MB)"
    host.stop()
    open_engine(page, host.url)
    assert reader.write(voice="kitchen", seed=1)["text"] == other_model.generate(seed=1)
    assert page.evaluate("text => engine.train([text])", prose)["voice"]["own"]


def test_offline_what_is_not_saved_is_named(page, host):
    open_engine(page, host.url)
    expect(page.locator("#offline-status")).to_contain_text("Ready offline")
    host.stop()
    for call, name in {
        "engine.start('kitchen')": "The voice “Kitchen”",
        "engine.generate('harbour', {form: 'haiku'})": "The dictionary for verse",
        "engine.train(['Some words.'])": "The trainer",
    }.items():
        assert failure(page, call)["message"].startswith(f"{name} is not saved on this device")
