"""Type: suggestions and completion, by keyboard and by pointer."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def draft(reader):
    draft = reader.page.get_by_label("Your draft")
    draft.fill("")
    return draft


def expect_suggestions(page, predictions):
    buttons = page.get_by_role("group", name="Suggestions").get_by_role("button")
    expect(buttons).to_have_text([re.compile(f"^{re.escape(word)} ") for word in predictions])
    return buttons


def test_three_suggestions_follow_the_typing_and_a_tap_takes_one(draft, model):
    draft.press_sequentially("We must ")
    predictions = model.predict("We must ")
    assert len(predictions) == 3
    expect_suggestions(draft.page, predictions).nth(2).click()
    expect(draft).to_have_value(f"We must {predictions[2]} ")
    expect(draft).to_be_focused()


def test_tab_completes_a_word_and_can_be_undone(draft, model):
    draft.press_sequentially("The lan")
    expect(draft.page.locator("#ghost")).to_have_text("The lantern")
    draft.press("Tab")
    expect(draft).to_have_value("The lantern ")
    expect(draft.page.get_by_text("Keystrokes saved")).to_be_visible()
    draft.press("ControlOrMeta+z")
    expect(draft).not_to_have_value("The lantern ")


def test_the_down_arrow_marks_the_next_suggestion(draft, model):
    draft.fill("She saw the ")
    predictions = model.predict("She saw the ")
    expect_suggestions(draft.page, predictions)
    draft.press("ArrowDown")
    draft.press("Tab")
    expect(draft).to_have_value(f"She saw the {predictions[1]} ")


def test_text_after_the_caret_is_kept(draft, model):
    draft.fill("The  went out")
    draft.evaluate("box => box.setSelectionRange(4, 4)")
    draft.press_sequentially("lan")
    expect_suggestions(draft.page, model.predict("The lan")).first.click()
    expect(draft).to_have_value(re.compile(r"^The lantern +went out$"))


def test_tab_never_traps(draft, model):
    draft.fill("We must ")
    buttons = expect_suggestions(draft.page, model.predict("We must "))
    draft.press("Escape")
    draft.press("Tab")
    expect(buttons.first).to_be_focused()
    draft.page.keyboard.press("Shift+Tab")
    draft.page.keyboard.press("Tab")
    expect(buttons.first).to_be_focused()
    expect(draft).to_have_value("We must ")


def test_a_tab_that_outruns_its_suggestion_still_takes_it(draft):
    draft.fill("The l")
    draft.evaluate("""box => {
        document.execCommand("insertText", false, "an");
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab" }));
    }""")
    expect(draft).to_have_value("The lantern ")


def test_a_closing_mark_takes_back_a_suggestions_space_but_not_the_readers(draft):
    draft.press_sequentially("The lan")
    draft.press("Tab")
    expect(draft).to_have_value("The lantern ")
    draft.press_sequentially(", so :")
    expect(draft).to_have_value("The lantern, so :")
