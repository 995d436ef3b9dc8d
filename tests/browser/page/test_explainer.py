"""How it works: every figure comes from the loaded voice."""

import re

from playwright.sync_api import expect

from burble.predict import contrast


def test_one_word_of_context_stands_beside_two(reader, model):
    for side, figure in contrast(model.tables).to_dict().items():
        context = reader.page.locator(f"#{side}-context .word")
        expect(context).to_have_text(" ".join(figure["context"]))
        words = [candidate["word"] for candidate in figure["candidates"]]
        expect(reader.page.locator(f"#{side}-bars q")).to_have_text(words)


def test_the_three_styles_share_one_start(reader, model):
    opening = reader.page.get_by_label("Opening for all three styles")
    opening.fill("We must")
    opening.press("Enter")
    expect(reader.page.locator("#styles dd")).to_have_text([re.compile("^We must ")] * 3)
    greedy = model.generate(style="greedy", start="We must")
    expect(reader.page.locator("#greedy")).to_have_text(greedy)


def test_the_reader_can_write_a_sentence_word_by_word(reader, model):
    expect(reader.page.locator("#facts")).to_contain_text("Harbour")
    figure = reader.page.get_by_role("figure", name="one word at a time")
    words = figure.locator(".word")
    chosen = model.generate(style="classic", seed=1).tokens[1].candidates[-1].word
    figure.get_by_role("button").get_by_text(chosen, exact=True).click()
    expect(words.nth(1)).to_have_text(chosen)
    figure.get_by_role("button", name="Roll the dice").click()
    rewritten = model.generate(style="classic", seed=1, replace=(1, chosen))
    expect(words).to_have_text([token.text for token in rewritten.tokens[:3]])


def test_the_figures_follow_the_voice(reader):
    reader.demo.get_by_role("radio", name="Kitchen").check()
    expect(reader.page.locator("#facts")).to_contain_text("Kitchen")
    expect(reader.page.locator("#contrast-note")).to_contain_text("Kitchen")
    reader.demo.get_by_role("radio", name="Harbour").check()
    expect(reader.page.locator("#facts")).to_contain_text("Harbour")
