"""See why, word by word: tints, counts, and rewriting from a word."""

from playwright.sync_api import expect

LEVEL = "word => parseFloat(getComputedStyle(word).backgroundSize.split(' ')[1])"
CLASSIC = {"style": "classic", "seed": 3, "min_words": 8}


def with_a_choice(sentence):
    """A token with context and a rival word: its index, itself and the rival."""
    return next(
        (index, token, rival.word)
        for index, token in enumerate(sentence.tokens)
        for rival in token.candidates[:5]
        if index > 1 and token.context and rival.word != token.word and rival.word.isalpha()
    )


def test_the_tint_rises_with_the_context_so_colour_is_not_its_only_sign(reader, model):
    reader.write(**CLASSIC)
    depths = [len(token.context) for token in model.generate(**CLASSIC).tokens]
    levels = [word.evaluate(LEVEL) for word in reader.words.all()]
    step = max(levels) / max(depths)
    assert len(set(depths)) > 1
    assert [round(level / step) for level in levels] == depths


def test_selecting_a_word_shows_its_context_counts_and_candidates(reader, model):
    reader.write(**CLASSIC)
    index, token, _ = with_a_choice(model.generate(**CLASSIC))
    reader.words.nth(index).click()
    expect(reader.why).to_contain_text(f"{token.times} of {token.total} times")
    expect(reader.sentence.locator("u")).to_have_text(list(token.context), ignore_case=True)
    expect(reader.why.locator("[aria-current] q")).to_have_text(token.word)
    shown = reader.why.locator(".bar q").all_text_contents()
    assert shown[:-1] == [candidate.word for candidate in token.candidates][: len(shown) - 1]


def test_greedy_has_counts_and_no_chances(reader, model):
    reader.write(style="greedy")
    token = model.generate(style="greedy").tokens[2]
    reader.words.nth(2).click()
    expect(reader.why).to_contain_text(f"{token.times} of {token.total} times")
    expect(reader.why).not_to_contain_text("%")


def test_picking_a_candidate_rewrites_from_there(reader, model):
    reader.write(**CLASSIC)
    index, token, rival = with_a_choice(model.generate(**CLASSIC))
    reader.words.nth(index).click()
    reader.why.locator("[aria-current]").click()  # the word that is there changes nothing
    reader.pick(rival)
    assert reader.text == model.generate(**CLASSIC, replace=(index, rival))
    expect(reader.sentence.locator(".given")).to_have_text([rival])
    expect(reader.why).to_contain_text("picked by hand")
    expect(reader.why.locator("[aria-current]")).to_be_focused()
    reader.pick(token.word)
    assert reader.text == model.generate(**CLASSIC, replace=[(index, rival), (index, token.word)])


def test_after_a_rewrite_in_a_quotation_the_screen_and_copy_agree(reader, model):
    asked = {**CLASSIC, "start": '"'}
    reader.write(**asked)
    index, _, rival = with_a_choice(model.generate(**asked))
    reader.words.nth(index).click()
    reader.pick(rival)
    assert reader.text == reader.copied("Copy") == model.generate(**asked, replace=(index, rival))
    assert reader.text.startswith('"')


def test_all_of_it_works_by_keyboard(reader, model):
    reader.write(**CLASSIC)
    index, token, rival = with_a_choice(model.generate(**CLASSIC))
    keyboard = reader.page.keyboard
    reader.demo.get_by_role("radio", name="Harbour").focus()
    for key in ("Tab", *["ArrowRight"] * (index + 1), "ArrowLeft"):
        keyboard.press(key)
    expect(reader.words.nth(index)).to_have_attribute("aria-selected", "true")
    keyboard.press("Escape")
    expect(reader.why).to_be_hidden()
    expect(reader.words.nth(index)).to_be_focused()
    place = [candidate.word for candidate in token.candidates].index(rival)
    for key in ("Enter", *["Tab"] * (4 + place), "Enter"):  # past Copy, Copy link and Close
        keyboard.press(key)
    expect(reader.sentence).to_have_text(model.generate(**CLASSIC, replace=(index, rival)))
