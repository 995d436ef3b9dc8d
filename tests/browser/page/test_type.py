"""Type: suggestions and completion, by keyboard and by pointer."""

import re

import pytest
from playwright.sync_api import expect

from burble.predict import predict_blend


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


def test_the_arrows_move_the_mark_and_then_the_caret(draft, model):
    draft.fill("Well.\nShe saw the ")
    predictions = model.predict("Well.\nShe saw the ")
    buttons = expect_suggestions(draft.page, predictions)
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        draft.press(key)
    expect(buttons.nth(1)).to_have_class("marked")
    draft.press("Tab")
    expect(draft).to_have_value(predictions[1].text)
    expect_suggestions(draft.page, model.predict(predictions[1].text))
    draft.press("ArrowUp")
    assert draft.evaluate("box => box.selectionStart") <= len("Well.")


def take_first(draft, model, text):
    """Put the caret at the bar in `text`, and tap the first suggestion."""
    before, _, after = text.partition("|")
    draft.fill(before + after)
    draft.evaluate("(box, { length }) => box.setSelectionRange(length, length)", before)
    draft.press("Shift")
    expect_suggestions(draft.page, model.predict(before)).first.click()


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        ("The lan| went out", "", "The lantern went out"),
        ("The lan|, and so", "", "The lantern, and so"),
        ("The lan|tern went out", "", "The lantern went out"),
        ("The lan|boats came", "", "The lantern boats came"),
        ("The lan| went out", "soon", "The lantern soon went out"),
        ("The lan| went out", " ", "The lantern went out"),
        ("The lan| went out", " soon", "The lantern soon went out"),
        ("The lan| went out", ", then,", "The lantern, then, went out"),
        ("The lan|\nNext", "is", "The lantern is\nNext"),
        ("The lan|", ", so :", "The lantern, so :"),
        ("The lan|", " is", "The lantern is"),
        ("The lan|", "'s wick", "The lantern's wick"),
        ("The lan|", "'so called'", "The lantern 'so called'"),
        ("The lan|", "-lit", "The lantern-lit"),
        ("The lan|", "- yes", "The lantern - yes"),
        ("The lan|", "\nSo", "The lantern\nSo"),
        ('"The lan|', '" he said', '"The lantern" he said'),
        ("The lan|", '"Hope"', 'The lantern "Hope"'),
        ("The 🙂 lan|tern🙂", ".", "The 🙂 lantern. 🙂"),
    ],
)
def test_a_suggestion_joins_what_stands_and_what_is_typed_after_it(
    draft, model, text, keys, result
):
    take_first(draft, model, text)
    draft.page.keyboard.type(keys)
    expect(draft).to_have_value(result, timeout=5000)


def test_a_second_suggestion_inside_text_is_the_next_word(draft, model):
    take_first(draft, model, "The lan|, and so")
    following = model.predict("The lantern ")
    expect_suggestions(draft.page, following)
    draft.press("Tab")
    expect(draft).to_have_value(f"The lantern {following[0]}, and so")


def test_a_mark_from_a_dead_key_takes_the_space_too(draft, model):
    take_first(draft, model, "The lan|")
    keyboard = draft.page.context.new_cdp_session(draft.page)
    keyboard.send("Input.imeSetComposition", {"text": "'", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "'s"})
    expect(draft).to_have_value("The lantern's", timeout=5000)


def test_a_blend_suggests_from_both_voices(reader, draft, model, other_model):
    blended = predict_blend([(model.tables, 1), (other_model.tables, 1)], "We saw the ")
    assert blended not in (model.predict("We saw the "), other_model.predict("We saw the "))
    draft.fill("We saw the ")
    expect_suggestions(draft.page, model.predict("We saw the "))
    reader.demo.evaluate("demo => demo.settings = { voice: 'harbour', blend: 'kitchen' }")
    expect_suggestions(draft.page, blended)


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
