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


def test_greedy_is_followed_until_a_word_comes_back(reader, model):
    opening = reader.page.get_by_label("A word to start from")
    opening.fill("The")
    opening.press("Enter")
    tokens = model.generate(style="greedy", start="The").tokens
    again = next(at for at, t in enumerate(tokens) if t.word in [e.word for e in tokens[:at]])
    steps = [f"{token.text} {token.times} of {token.total}" for token in tokens[1 : again + 1]]
    expect(reader.page.locator("#greedy-steps li")).to_have_text(["The given", *steps])


def test_the_reader_can_write_a_sentence_word_by_word_to_its_end(reader):
    figure = reader.page.get_by_role("figure", name="one word at a time")
    words, bars = figure.locator(".word"), figure.locator(".bar")
    expect(bars.first).to_be_visible()
    marks = bars.filter(has=reader.page.locator("q").get_by_text(re.compile(r"^[.?!]$")))
    for _ in range(200):  # roll and pick in turn, until a sentence can be ended by hand
        count = words.count()
        if marks.count() and count > 2:
            break
        if not bars.count():
            figure.get_by_role("button", name="Begin again").click()
            expect(words).to_have_count(0)
        elif count % 2:
            figure.get_by_role("button", name="Roll the dice").click()
        else:
            chosen = bars.last.locator("q").text_content()
            bars.last.click()
            expect(words.nth(count)).to_be_attached()
            assert words.nth(count).text_content().lower() in (chosen.lower(), '"')
    marks.first.click()
    expect(figure).to_contain_text("That is all there is to it.")
    expect(bars).to_have_count(0)
    figure.get_by_role("button", name="Begin again").click()
    bars.first.click()
    expect(words).to_have_count(1)


def test_the_reader_can_fill_a_sentence_hole_by_hole(reader, model):
    figure = reader.page.get_by_role("figure", name="one phrase at a time")
    line, sentence = figure.locator("#tree-line"), model.generate(seed=1)
    expect(line).to_contain_text(sentence.phrases[0].pattern, ignore_case=True)
    rival = sentence.phrases[1].rivals[0].text
    figure.get_by_role("button").get_by_text(rival, exact=True).click()
    expect(line).to_contain_text(rival, ignore_case=True)
    swapped = model.generate(seed=1, swap=(1, rival))
    for _ in swapped.phrases[2:]:
        figure.get_by_role("button", name="Roll the dice").click()
    expect(line).to_have_text(swapped)


def test_the_figures_follow_the_voice(reader):
    reader.demo.get_by_role("radio", name="Kitchen").check()
    expect(reader.page.locator("#facts")).to_contain_text("Kitchen")
    expect(reader.page.locator("#contrast-note")).to_contain_text("Kitchen")
    reader.demo.get_by_role("radio", name="Harbour").check()
    expect(reader.page.locator("#facts")).to_contain_text("Harbour")
