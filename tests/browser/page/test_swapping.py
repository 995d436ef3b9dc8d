"""Playing with a fluent sentence's phrases."""

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import NARROW, Reader


@pytest.fixture(scope="module")
def case(model):
    """A seed, and a phrase of its sentence that hangs on a word, has no holes, and has rivals."""
    return next(
        (sentence, index, phrase)
        for sentence in (model.generate(seed=seed) for seed in range(3000))
        for index, phrase in enumerate(sentence.phrases)
        if phrase.anchor and "_" not in phrase.pattern and phrase.rivals
        if set(phrase.others) - {rival.text for rival in phrase.rivals[:6]}
    )


def span_of(reader, phrase):
    return reader.sentence.get_by_role("option", name=phrase.text, exact=True)


def test_a_phrase_shows_its_governor_and_the_chances_of_its_draw(reader, case):
    sentence, _, phrase = case
    reader.write(seed=sentence.seed)
    span_of(reader, phrase).click()
    expect(reader.sentence.locator("u")).to_have_text(sentence.tokens[phrase.anchor].text)
    expect(reader.sentence.locator(".covered")).to_have_text(phrase.text)
    expect(reader.why).to_contain_text(f"in a draw of {len(phrase.rivals) + 1}")
    chances = {phrase.pattern: phrase.probability} | {r.text: r.probability for r in phrase.rivals}
    for bar in reader.why.locator(".bar").all():
        shown = float(bar.locator("span").text_content().strip("<%")) / 100
        assert shown == pytest.approx(chances[bar.locator("q").text_content()], abs=0.0051)


def test_a_rival_or_another_that_the_governor_took_can_be_swapped_in(reader, model, case):
    sentence, index, phrase = case
    other = next(iter(sorted(set(phrase.others) - {rival.text for rival in phrase.rivals[:6]})))
    before, _, after = sentence.partition(phrase.text)
    for text in (phrase.rivals[0].text, other):
        reader.write(seed=sentence.seed)
        span_of(reader, phrase).click()
        reader.pick(text)
        assert reader.text == model.generate(seed=sentence.seed, swap=(index, text))
        assert reader.text.startswith(before)
        assert reader.text.endswith(after)
        expect(reader.why.locator("[aria-current] q")).to_have_text(text)


def test_a_phrase_is_drawn_again_and_again_by_keyboard(reader, model, case):
    sentence, index, phrase = case
    reader.write(seed=sentence.seed)
    span_of(reader, phrase).focus()
    for key in ("Enter", "Tab", "Tab", "Tab"):
        reader.page.keyboard.press(key)
    for times in (1, 2):
        reader.after(lambda: reader.page.keyboard.press("Enter"))
        assert reader.text == model.generate(seed=sentence.seed, swap=[index] * times)
        expect(reader.button("Draw again")).to_be_focused()


def test_it_works_by_touch_with_the_sentence_in_sight(browser, host, model, case):
    sentence, index, phrase = case
    with browser.new_context(viewport=NARROW, has_touch=True, is_mobile=True) as context:
        reader = Reader.at(context.new_page(), f"{host.url}#seed={sentence.seed}")
        span_of(reader, phrase).tap()
        expect(reader.button("Draw again")).to_be_in_viewport(ratio=1)
        reader.after(reader.button("Draw again").tap)
        assert reader.text == model.generate(seed=sentence.seed, swap=index)
        expect(reader.sentence).to_be_in_viewport(ratio=0.95)


def test_a_required_word_is_said_to_have_been_asked_for(reader):
    reader.write(contain="zeppelin", seed=1)
    reader.words.filter(has_text="zeppelin").click()
    expect(reader.why).to_contain_text("It holds zeppelin, as was asked")
