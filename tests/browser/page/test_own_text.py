"""Your own text: from the form to a voice that lasts, and back to a file."""

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import NARROW, WIDE, Reader
from tests.browser.page.test_accessibility import violations
from tests.unit.sources.samples import zipped
from tests.unit.sources.test_chats import CHATS, JO

import burble

DROP = """(zone, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(200))


def drop(page, name, content):
    page.locator("#own").evaluate(DROP, [name, list(content)])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def listed(page):
    return page.get_by_role("list", name="Chosen files").get_by_role("button")


def add(page, name, content):
    drop(page, name, content)
    expect(button(page, f"Remove {name}")).to_be_visible()


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_label("Text to learn from").press("ControlOrMeta+v")


def train(page, title):
    button(page, "Train").click()
    expect(page.locator("#own-status")).to_contain_text(f"“{title}” is ready")


def downloaded(page, title):
    with page.expect_download() as download:
        button(page, f"Download {title}").click()
    return burble.load(download.value.path())


@pytest.fixture
def fresh(page, host):
    """A page of its own, with no voice stored. An uncaught error fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    Reader.at(page, host.url)
    yield page
    assert not errors


def test_a_voice_is_trained_kept_downloaded_and_deleted(page, host, prose, other_prose, tmp_path):
    reader = Reader.at(page, host.url)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    drop(page, "diary.txt", prose.encode("utf-16"))
    page.get_by_label("Text to learn from").fill(other_prose)
    button(page, "Train").click()
    button(page, "Cancel").click()
    expect(page.locator("#own-status")).to_have_text("Cancelled.")
    expect(button(page, "Train")).to_be_focused()
    expect(page.get_by_label("Text to learn from")).to_have_value(other_prose)

    reader.after(button(page, "Train").click)
    expect(page.locator("#own-status")).to_contain_text("“diary” is ready")
    expect(page.locator("#own-sample")).to_have_text(reader.text)
    expect(reader.demo.get_by_role("radio", name="diary")).to_be_checked()
    assert {(request.method, "?" in request.url) for request in requests} == {("GET", False)}

    seed = reader.generate()
    text = reader.text
    assert text not in "".join(reader.snippets())
    page.reload()
    assert reader.wait_until_live().text == text

    with page.expect_download() as download:
        button(page, "Download diary").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    saved = burble.load(path)
    assert saved.generate(seed=seed) == text
    assert saved.info.sentences == burble.train([prose, other_prose]).info.sentences

    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Delete diary").click()
    expect(reader.demo.get_by_role("radio", name="Harbour")).to_be_checked()
    page.reload()
    expect(page.locator("#voice-list cite")).to_have_text(["Harbour", "Kitchen"])


def test_the_single_file_opens_a_model_and_offers_no_training(page, single_file, prose):
    reader = Reader.at(page, single_file.as_uri())
    for absent in ("Train", "Embed", "Save all for offline"):
        expect(button(page, absent)).to_be_hidden()
    mine = burble.train(prose, order=2, title="Mine")
    seed = reader.after(lambda: drop(page, "mine.json.br", mine.tables.data))
    assert reader.text == mine.generate(seed=seed)


def test_a_voice_holds_only_what_the_form_held_when_it_began(fresh):
    box = fresh.get_by_label("Text to learn from")
    box.fill("My diary says that I adore Quentin.")
    add(fresh, "diary.txt", b"I hid the key under the gnome.")
    button(fresh, "Train").click()
    expect(fresh.locator("#own")).to_contain_text("Learning from diary.txt and the pasted text")
    add(fresh, "blog.txt", b"The sail was torn by the wind.")
    paste(fresh, "The oars were left in the rain.")
    fresh.get_by_label("Name of the voice").fill("Shared")
    expect(button(fresh, "Cancel")).to_be_visible()
    expect(fresh.locator("#own-status")).to_contain_text("“diary” is ready")
    train(fresh, "Shared")
    expect(box).to_be_empty()
    expect(listed(fresh)).to_have_count(0)
    telling = {"Quentin", "gnome", "sail", "oars"}
    for title, words in {"diary": {"Quentin", "gnome"}, "Shared": {"sail", "oars"}}.items():
        assert telling & set(downloaded(fresh, title).tables.vocabulary.words) == words


def test_a_failed_training_gives_everything_back_and_names_each_file(fresh):
    box, name = fresh.get_by_label("Text to learn from"), fresh.get_by_label("Name of the voice")
    files = {"a.png": PICTURE, "b.txt": b"", "c.py": b"import os\n", "d.rtf": b"{\\rtf1 a}"}
    for file in files.items():
        add(fresh, *file)
    box.fill("me@example.com")
    name.fill("Mine")
    button(fresh, "Train").click()
    box.fill("Typed meanwhile.")
    problem = fresh.locator("#own-problem")
    for cause in ("a.png", "b.txt is empty", "c.py is a program", "d.rtf is Rich", "pasted text"):
        expect(problem).to_contain_text(cause)
    expect(problem).not_to_contain_text("--")
    expect(box).to_have_value("me@example.com\n\nTyped meanwhile.")
    expect(name).to_have_value("Mine")
    expect(listed(fresh)).to_have_count(len(files))


def test_a_skipped_file_is_named_and_does_not_name_the_voice(fresh):
    add(fresh, "photo.png", PICTURE)
    add(fresh, "album.zip", zipped({"a.jpg": PICTURE}))
    add(fresh, "address.txt", b"Write to me@example.com about it.")
    add(fresh, "letters.txt", b"The sail was torn by the wind.")
    train(fresh, "letters")
    for cause in ("photo.png is", "album.zip/a.jpg is a picture", "address.txt holds no sentence"):
        expect(fresh.locator("#own-status")).to_contain_text(cause)
    fresh.once("dialog", lambda dialog: dialog.accept())
    button(fresh, "Delete letters").click()
    expect(fresh.locator("#own-status")).to_be_empty()
    expect(fresh.locator("#own-done")).to_be_hidden()


def test_a_broken_model_is_named_though_a_sound_one_follows(fresh, model_path, tmp_path):
    (broken := tmp_path / "broken.json.br").write_bytes(b"x" * 100)
    fresh.locator("#own-files").set_input_files([broken, model_path])
    expect(fresh.locator("#own-problem")).to_contain_text("broken.json.br")
    expect(fresh.locator("#own-status")).to_contain_text("“Harbour (2)” is ready")


def test_too_much_text_is_named_until_it_is_removed(reader, tmp_path):
    page = reader.page
    (huge := tmp_path / "huge.txt").write_bytes(b"x" * 40_000_000)
    page.locator("#own-files").set_input_files(huge)
    button(page, "Train").click()
    expect(page.locator("#own-problem")).to_contain_text("Remove huge.txt")
    button(page, "Remove huge.txt").click()
    expect(page.locator("#own-problem")).to_be_empty()


def test_a_file_that_has_gone_is_named(fresh, tmp_path):
    (gone := tmp_path / "gone.txt").write_text("The sail was torn.")
    fresh.locator("#own-files").set_input_files(gone)
    expect(listed(fresh)).to_have_count(1)
    gone.unlink()
    button(fresh, "Train").click()
    expect(fresh.locator("#own-problem")).to_contain_text("gone.txt cannot be read")


def test_training_on_nothing_asks_for_text_in_sight_until_there_is_some(reader):
    page = reader.page
    page.set_viewport_size(NARROW)
    button(page, "Train").evaluate("button => button.scrollIntoView({ block: 'end' })")
    button(page, "Train").click()
    problem = page.locator("#own-problem")
    expect(problem).to_contain_text("Paste some text")
    expect(problem).to_be_in_viewport(ratio=1)
    page.get_by_label("Text to learn from").fill("Some")
    expect(problem).to_be_empty()
    page.get_by_label("Text to learn from").clear()


def test_a_long_paste_replaces_the_selection_and_is_listed(fresh, prose):
    box = fresh.get_by_label("Text to learn from")
    box.fill("Keep this. My secret.")
    box.evaluate("box => box.setSelectionRange(10, 21)")
    paste(fresh, "Once upon a time there was rain. " + prose * 10)
    expect(listed(fresh)).to_contain_text(["Pasted text “Once upon a time"])
    expect(box).to_have_value("Keep this.")
    train(fresh, "My text")
    expect(fresh.locator("#own-status")).to_contain_text("2 documents")


def test_one_speaker_of_a_chat_can_be_learnt_and_the_chat_goes_no_further(fresh):
    status = fresh.locator("#own-status")
    add(fresh, "result.json", CHATS["telegram"].encode())
    fresh.get_by_label("Text to learn from").fill("The sail was torn by the wind.")
    train(fresh, "result")
    expect(status).to_contain_text("5 sentences kept")
    expect(fresh.locator("#voice-list")).to_contain_text("private: made from a chat")
    fresh.get_by_label("Text to learn from").fill("The oars were left in the rain.")
    fresh.get_by_label("Speaker").select_option(JO)
    button(fresh, "Learn one speaker").click()
    expect(button(fresh, "Cancel")).to_be_focused()
    expect(status).to_contain_text(f"“{JO}” is ready")
    expect(status).to_contain_text(" 2 sentences kept")
    for size in (WIDE, NARROW):
        fresh.set_viewport_size(size)
        assert violations(fresh) == []
    train(fresh, "My text")
    expect(status).to_contain_text("1 document, 1 sentence kept")
    expect(fresh.get_by_label("Speaker")).to_be_hidden()


def test_each_table_with_two_columns_of_prose_asks_which(fresh):
    problem = fresh.locator("#own-problem")
    add(fresh, "faq.csv", b"Question,Answer\nIs it far away?,It is a mile off. It is steep.")
    add(fresh, "mail.csv", b"Sent,Reply\nWe sail at noon.,I will be there.")
    for name, column in (("faq.csv", "Answer"), ("mail.csv", "Reply")):
        button(fresh, "Train").click()
        expect(problem).to_contain_text(f"Which column of {name}")
        fresh.get_by_label("Column").select_option(column)
        expect(problem).to_be_empty()
    train(fresh, "faq")
    expect(fresh.locator("#own-status")).to_contain_text("3 sentences kept")
    expect(fresh.get_by_label("Column")).to_be_hidden()
