"""Voices: the reader's own are dated, renamed, kept, and the same in every tab."""

import re

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import NARROW, WIDE, Reader
from tests.browser.page.test_accessibility import violations
from tests.browser.page.test_own_text import button, downloaded, drop
from tests.browser.test_engine_training import VERSION_1

import burble

# 9 March 2026 at 14:05 UTC, as release 1 wrote a record.
STORE_AS_RELEASE_1 = """bytes => new Promise((resolve, reject) => {
    const opening = indexedDB.open(`burble ${new URL(".", location.href)}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("voices");
    opening.onerror = reject;
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("voices", "readwrite");
        for (const [name, hours] of [["own/a1", 0], ["own/b2", 3]]) {
            const about = { title: "Old", credit: "", license: "", order: 4, size: bytes.length };
            const voice = { name, ...about, own: true, examples: [], stored: true };
            const added = Date.UTC(2026, 2, 9, 14 + hours, 5);
            const content = new Uint8Array(bytes).buffer;
            transaction.objectStore("voices").put({ content, added, voice }, name);
        }
        transaction.oncomplete = resolve;
    };
})"""


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"locale": "en-GB", "timezone_id": "UTC"}


@pytest.fixture(scope="module")
def diary(prose):
    return burble.train(prose, order=2, title="Diary").tables.data


def expect_own(page, *titles):
    expect(page.locator("#voice-list cite")).to_have_text(["Harbour", "Kitchen", *titles])


def rename(page, old, new):
    button(page, f"Rename {old}").click()
    page.keyboard.type(new)
    page.keyboard.press("Enter")


def test_voices_of_release_1_open_whole_and_are_told_apart(page, host):
    page.goto(host.url + "licenses.txt")
    page.evaluate(STORE_AS_RELEASE_1, list(VERSION_1.read_bytes()))
    reader = Reader.at(page, host.url)
    expect_own(page, "Old", "Old (2)")
    rows = page.locator("#voice-list li")
    expect(rows.nth(2)).to_contain_text("9 Mar 2026, 14:05")
    expect(rows.nth(3)).to_contain_text("9 Mar 2026, 17:05")
    seed = reader.after(reader.demo.get_by_role("radio", name="Old (2)").check)
    assert reader.text == burble.load(VERSION_1).generate(seed=seed)
    assert downloaded(page, "Old").tables.data == VERSION_1.read_bytes()

    rename(page, "Old (2)", "<i>New</i>")
    expect_own(page, "Old", "<i>New</i>")
    expect(button(page, "Rename <i>New</i>")).to_be_focused()
    expect(rows.nth(3)).to_contain_text("9 Mar 2026, 17:05")
    assert downloaded(page, "<i>New</i>").info.title == "<i>New</i>"


def test_a_refused_name_is_explained_in_its_row(page, host, diary):
    Reader.at(page, host.url)
    drop(page, "diary.json.br", diary)
    rename(page, "Diary", " ")
    problem = page.locator("#voice-list").get_by_role("alert")
    expect(problem).to_have_text("Give the voice a name.")
    for size in (WIDE, NARROW):
        page.set_viewport_size(size)
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    page.keyboard.type("L")
    expect(problem).to_be_hidden()
    page.keyboard.press("Escape")
    expect(button(page, "Rename Diary")).to_be_focused()
    rename(page, "Diary", "Log")
    expect(page.locator("#own-status")).to_contain_text("“Log” is ready")


def test_two_tabs_follow_each_other(page, host, diary):
    other = page.context.new_page()
    for tab in (other, page):
        Reader.at(tab, host.url)
    drop(page, "diary.json.br", diary)
    expect_own(other, "Diary")
    expect(Reader(other).demo.get_by_role("radio", name="Diary")).to_be_attached()

    rename(other, "Diary", "Log")
    expect_own(page, "Log")

    button(page, "Rename Log").click()
    page.keyboard.type("Half a na")
    drop(other, "diary.json.br", diary)
    expect_own(page, "Log", "Diary")
    expect(page.get_by_label("New name for Log")).to_have_value("Half a na")
    expect(page.get_by_label("New name for Log")).to_be_focused()

    other.once("dialog", lambda dialog: dialog.accept())
    button(other, "Delete Log").click()
    expect_own(page, "Diary")


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_and_a_refusal_is_told(page, host, diary, granted):
    Reader.at(page, host.url)
    answer = "yes => void (navigator.storage.persist = async () => (window.asked = true) && yes)"
    page.evaluate(answer, granted)
    drop(page, "diary.json.br", diary)
    page.wait_for_function("window.asked")
    assert ("may clear the voice" in page.locator("#own-status").text_content()) is not granted


def test_a_voice_that_cannot_be_stored_says_so_and_can_be_renamed(page, host, diary):
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error('Full'); }")
    Reader.at(page, host.url)
    drop(page, "diary.json.br", diary)
    expect(page.locator("#own-status")).to_contain_text("cannot store the voice")
    rename(page, "Diary", "Log")
    expect(page.locator("#voice-list li").last).to_have_text(re.compile("Log.*until this page"))
