"""Your own text: from the form to a voice that lasts, and back to a file."""

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import Reader
from tests.unit.sources.test_chats import CHATS, JO

import burble

DROP = """(zone, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(page, name, content):
    page.locator("#own").evaluate(DROP, [name, list(content)])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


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

    reader.after(button(page, "Train").click)
    expect(page.locator("#own-status")).to_contain_text("“diary” is ready")
    expect(page.locator("#own-sample")).to_have_text(reader.text)
    expect(reader.demo.get_by_role("radio", name="diary")).to_be_checked()
    assert {(request.method, "?" in request.url) for request in requests} == {("GET", False)}

    seed = reader.generate()
    text = reader.text
    assert text not in "".join(reader.snippets())
    page.wait_for_url(f"**seed={seed}")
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


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [("broken.json.br", 100, "broken.json.br"), ("huge.txt", 40_000_000, "burble train")],
)
def test_a_bad_file_is_named_and_the_page_goes_on(reader, tmp_path, name, size, cause):
    page = reader.page
    (tmp_path / name).write_bytes(b"x" * size)
    page.locator("#own-files").set_input_files(tmp_path / name)
    if name.endswith(".txt"):
        button(page, "Train").click()
        button(page, f"Remove {name}").click()
    expect(page.locator("#own-problem")).to_contain_text(cause)
    reader.generate()


def test_training_on_nothing_asks_for_text(reader):
    button(reader.page, "Train").click()
    expect(reader.page.locator("#own-problem")).to_contain_text("Paste some text")


def test_a_long_paste_is_listed_rather_than_laid_out(reader, prose):
    page = reader.page
    page.evaluate("text => navigator.clipboard.writeText(text)", prose * 100)
    page.get_by_label("Text to learn from").press("ControlOrMeta+v")
    expect(button(page, "Remove Pasted text")).to_contain_text(
        f"{len(prose.encode()) / 10_000:.1f} MB"
    )
    expect(page.get_by_label("Text to learn from")).to_be_empty()
    button(page, "Remove Pasted text").click()


def test_a_chat_is_private_and_one_speaker_can_be_chosen(reader):
    page = reader.page
    drop(page, "result.json", CHATS["telegram"].encode())
    expect(button(page, "Remove result.json")).to_be_visible()
    button(page, "Train").click()
    expect(page.locator("#own-status")).to_contain_text("4 sentences kept")
    expect(page.locator("#voice-list")).to_contain_text("private: made from a chat")
    page.get_by_label("Speaker").select_option(JO)
    button(page, "Train").click()
    expect(page.locator("#own-status")).to_contain_text(f"“{JO}” is ready")
    expect(page.locator("#own-status")).to_contain_text("2 sentences kept")


def test_a_table_with_two_columns_of_prose_asks_which(reader):
    page = reader.page
    drop(page, "faq.csv", b"Question,Answer\nIs it far away?,It is a mile off. It is steep.")
    expect(button(page, "Remove faq.csv")).to_be_visible()
    button(page, "Train").click()
    expect(page.locator("#own-problem")).to_contain_text("Which column of faq.csv")
    page.get_by_label("Column").select_option("Answer")
    button(page, "Train").click()
    expect(page.locator("#own-status")).to_contain_text("2 sentences kept")
    expect(page.get_by_label("Column")).to_be_hidden()
