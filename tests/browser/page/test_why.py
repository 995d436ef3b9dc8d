"""See why: tints, the context of a word, and rewriting from it."""

from playwright.sync_api import expect

LEVEL = "word => parseFloat(getComputedStyle(word).backgroundSize.split(' ')[1])"


def with_a_choice(sentence):
    """A token with context and a rival word: its index, itself and the rival."""
    return next(
        (index, token, rival.word)
        for index, token in enumerate(sentence.tokens)
        for rival in token.candidates
        if index > 1 and token.context and rival.word != token.word and rival.word.isalpha()
    )


def test_the_tint_rises_with_the_context_so_colour_is_not_its_only_sign(reader, model):
    reader.write(seed=3)
    depths = [len(token.context) for token in model.generate(seed=3).tokens]
    levels = [word.evaluate(LEVEL) for word in reader.words.all()]
    step = max(levels) / max(depths)
    assert len(set(depths)) > 1
    assert [round(level / step) for level in levels] == depths


def test_selecting_a_word_shows_its_context_and_candidates(reader, model):
    reader.write(seed=3)
    index, token, _ = with_a_choice(model.generate(seed=3))
    reader.words.nth(index).click()
    context = [word for word in token.context if word]
    quoted, chosen = reader.why.locator("#reason q").all_text_contents()
    assert quoted.lower().replace(" ", "") == "".join(context).lower()
    assert chosen == token.text
    expect(reader.sentence.locator(".context")).to_have_text(context, ignore_case=True)
    expect(reader.why.locator("[aria-current] q")).to_have_text(token.word)
    shown = reader.why.locator(".bar q").all_text_contents()
    assert shown[:-1] == [candidate.word for candidate in token.candidates][: len(shown) - 1]


def test_picking_a_candidate_rewrites_from_there(reader, model):
    reader.write(seed=3)
    index, _, rival = with_a_choice(model.generate(seed=3))
    reader.words.nth(index).click()
    reader.why.get_by_role("button").get_by_text(rival, exact=True).click()
    expect(reader.sentence).to_have_text(model.generate(seed=3, replace=(index, rival)))
    expect(reader.sentence.locator(".given")).to_have_text([rival])
    expect(reader.words.nth(index)).to_be_focused()


def test_all_of_it_works_by_keyboard(reader, model):
    reader.write(seed=3)
    keyboard = reader.page.keyboard
    reader.demo.get_by_role("radio", name="Harbour").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowLeft"):
        keyboard.press(key)
    expect(reader.words.nth(1)).to_have_attribute("aria-selected", "true")
    keyboard.press("Escape")
    expect(reader.why).to_be_hidden()
    expect(reader.words.nth(1)).to_be_focused()
    # Past Copy, Copy link, Close and the first candidate.
    for key in ("Enter", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter"):
        keyboard.press(key)
    second = model.generate(seed=3).tokens[1].candidates[1].word
    expect(reader.sentence).to_have_text(model.generate(seed=3, replace=(1, second)))
