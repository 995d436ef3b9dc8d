"""Each control reaches Python: the page shows what the model writes for the same options."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tests.browser.hosts import Host
from tests.browser.page.reader import NARROW, Reader

import burble


def test_generate_continues_the_start_in_the_chosen_voice(reader, other_model):
    reader.after(reader.demo.get_by_role("radio", name="Kitchen").check)
    reader.field("Start with").fill("My cat")
    seed = reader.generate()
    assert reader.text == other_model.generate(start="My cat", seed=seed)
    expect(reader.sentence.locator(".given")).to_have_text("My cat")


@pytest.mark.parametrize("style", ["classic", "greedy"])
def test_choosing_a_style_writes_in_it(reader, model, style):
    seed = reader.after(reader.demo.get_by_role("radio", name=style).check)
    assert reader.text == model.generate(style=style, seed=seed)


@pytest.mark.parametrize(("form", "lines"), [("haiku", 3), ("couplet", 2)])
def test_choosing_a_form_writes_verse(reader, model, form, lines):
    seed = reader.after(lambda: reader.field("Form").select_option(form))
    assert reader.text == model.generate(form=form, seed=seed)
    assert len(reader.sentence.inner_text().splitlines()) == lines


def test_sounds_are_fetched_only_for_verse(page, site_dir):
    host, asked = Host(site_dir), []
    page.context.on("request", lambda request: asked.append(request.url))
    try:
        reader = Reader.at(page, host.url)
        reader.generate()
        assert not any("sounds" in url for url in asked)
        reader.after(lambda: reader.field("Form").select_option("haiku"))
        assert any("sounds" in url for url in asked)
    finally:
        host.stop()


@pytest.mark.parametrize(
    ("label", "typed", "options"),
    [
        ("Contain", "lantern, door,", {"contain": ["lantern", "door"]}),
        ("End with", "door", {"end": "door"}),
        ("Fewest words", "15", {"min_words": 15}),
        ("Most words", "7", {"max_words": 7}),
        ("Most characters", "40", {"max_chars": 40}),
        ("Temperature", "1.7", {"temperature": 1.7}),
        ("Sentences", "3", {"sentences": 3}),
        ("Words of filler", "60", {"words": 60}),
    ],
)
def test_an_option_is_one_step_away(reader, model, label, typed, options):
    reader.button("Options").click()
    reader.field("Seed").fill("7")
    reader.field(label).fill(typed)
    reader.button("Generate").click()
    expect(reader.sentence).to_have_text(model.generate(seed=7, **options))
    expect(reader.button("Options (2)")).to_be_visible()
    reader.button("Reset options").click()
    expect(reader.field("Seed")).to_be_empty()


def test_a_blend_follows_its_slider_and_credits_both_voices(reader, model, other_model):
    reader.button("Options").click()
    reader.after(lambda: reader.field("Blend with").select_option("kitchen"))
    seed = reader.after(lambda: reader.field("Its share").fill("70"))
    assert reader.text == burble.blend([(model, 30), (other_model, 70)]).generate(seed=seed)
    expect(reader.caption).to_contain_text("Italics are Kitchen")
    credit = reader.demo.locator("[part~=credit]").text_content()
    for info in (model.info, other_model.info):
        assert f"{info.title}, {info.credit} · {info.license}" in credit


def test_a_request_that_cannot_be_met_says_why_and_needs_no_retry(reader):
    before = reader.text
    reader.button("Options").click()
    reader.field("Contain").fill("(door")
    reader.button("Generate").click()
    expect(reader.problem).to_contain_text("no partner")
    reader.expect_state("ready")
    expect(reader.button("Retry")).to_be_hidden()
    assert reader.text == before
    reader.field("Contain").fill("")
    expect(reader.problem).to_be_hidden()


def test_a_refusal_uses_the_forms_words_and_stands_by_its_field(reader):
    reader.page.set_viewport_size(NARROW)
    reader.button("Options").click()
    reader.field("Fewest words").fill("9")
    reader.field("Most words").fill("8")
    reader.field("Most words").press("Enter")
    expect(reader.problem).to_have_text("Fewest words (9) is more than Most words (8).")
    expect(reader.problem).to_be_in_viewport(ratio=0.9)
    expect(reader.field("Most words")).to_be_in_viewport()
    expect(reader.field("Most words")).to_have_attribute("aria-invalid", "true")
    reader.button("Reset options").click()
    expect(reader.problem).to_be_hidden()
    expect(reader.field("Most words")).not_to_have_attribute("aria-invalid", "true")


def test_a_voice_cannot_be_blended_with_itself(reader):
    reader.button("Options").click()
    blend = reader.field("Blend with")
    expect(blend.get_by_role("option", name="Harbour")).to_be_disabled()
    reader.after(lambda: blend.select_option("kitchen"))
    reader.after(reader.demo.get_by_role("radio", name="Kitchen").check)
    expect(blend).to_have_value("")
    reader.after(lambda: reader.demo.evaluate("demo => { demo.settings = { blend: 'harbour' } }"))
    expect(blend).to_have_value("")


def test_greedy_says_why_it_repeats(reader):
    reader.after(reader.demo.get_by_role("radio", name="Greedy").check)
    expect(reader.caption).to_contain_text("once a word comes back, it repeats")


def test_a_script_gets_what_the_command_prints(reader, model):
    assert reader.write(seed=3) == json.loads(json.dumps(model.generate(seed=3).to_dict()))


def test_history_brings_a_sentence_back_with_its_voice_and_style(reader):
    earlier = reader.write(voice="kitchen", style="classic", start="First of all", seed=1)["text"]
    reader.write(start="Later", seed=2)
    reader.button("History").click()
    reader.button(earlier).click()
    assert reader.text == reader.copied("Copy") == earlier
    for name in ("Kitchen", "Classic"):
        expect(reader.demo.get_by_role("radio", name=name)).to_be_checked()
    expect(reader.field("Start with")).to_have_value("First of all")
    expect(reader.credit).to_contain_text("Kitchen")
    for snippet in reader.snippets():
        assert urlencode({"text": earlier}) in snippet
        assert "voice=kitchen&amp;style=classic" in snippet


def test_history_is_bounded(reader):
    reader.demo.evaluate("""async demo => {
        const brief = { style: "greedy", max_words: 2 };
        for (let n = 0; n < 35; n++) await demo.generate({ ...brief, start: `${n}` });
    }""")
    assert reader.demo.locator("#history li").count() == 30


def test_of_requests_that_overlap_each_is_answered_and_the_last_is_shown(reader, model):
    texts = reader.demo.evaluate("""async demo => {
        const all = await Promise.all([1, 2, 3].map((seed) => demo.generate({ seed })));
        return all.map(({ text }) => text);
    }""")
    assert texts == [model.generate(seed=seed) for seed in (1, 2, 3)]
    assert reader.text == texts[-1]


def test_generate_stays_under_the_pointer_whatever_the_length(reader):
    tops, sizes = set(), []
    for options in ({"max_words": 6}, {"sentences": 5, "min_words": 10}):
        reader.write(seed=1, **options)
        tops.add(reader.button("Generate").evaluate("b => b.getBoundingClientRect().top + scrollY"))
        sizes.append(reader.sentence.evaluate("p => parseFloat(getComputedStyle(p).fontSize)"))
    assert len(tops) == 1
    assert sizes[0] > sizes[1] > 20


def test_an_invalid_option_out_of_sight_is_pointed_at(reader):
    reader.button("Options").click()
    reader.field("Most words").fill("0")
    reader.button("Options (1)").click()
    reader.button("Generate").click()
    expect(reader.field("Most words")).to_be_focused()
