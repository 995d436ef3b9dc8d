"""Links reproduce a sentence, and are trusted with nothing."""

import os
import random
from urllib.parse import parse_qs, quote, urlencode

import pytest
from playwright.sync_api import expect
from tests.browser.engine import IMPORT_ENGINE, open_engine
from tests.browser.page.reader import Reader, hold_the_runtime

NAMES = [
    "voice",
    "blend",
    "share",
    "style",
    "start",
    "contain",
    "end",
    "min-words",
    "max-words",
    "max-chars",
    "temperature",
    "sentences",
    "seed",
    "block",
    "default_blocks",
    "replace",
    "swap",
    "text",
    "spans",
    "__proto__",
    "constructor",
    "theme",
    "example",
]
VALUES = [
    *("harbour", "kitchen", "classic", "greedy", "lantern", "the,,door", "We must", "“", "(", "."),
    *("2=.", "0=the", "9999=x", "1=“", "3==", "0\n1", "1=x\n2=y", "9p", "1a1g"),
    *("0", "1", "3", "-1", "20", "99", "200", "0.0001", "1e9", "9" * 15, "9" * 400, "NaN", "0x10"),
    *(
        "",
        " ",
        "\0",
        "\n",
        "\u202e",
        "😀",
        "<img src=x onerror=alert(1)>",
        "__proto__",
        "a " * 6000,
    ),
]
RAW = ["%", "%ff", "%ED%A0%80", "&", "=", "#", "+", "&&=="]

# Follows a link, and resolves to the element's state once it has written or refused.
FOLLOW = """(demo, fragment) => new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
        if (demo.dataset.state === "loading") return;
        observer.disconnect();
        resolve(demo.dataset.state);
    });
    observer.observe(demo, { attributeFilter: ["data-state"] });
    setTimeout(reject, 45_000, `no answer to ${fragment}`);
    location.replace(`#${fragment}`);
})"""


def test_a_link_shows_its_sentence_at_once_and_then_comes_alive(reader, page):
    reader.demo.evaluate("demo => { demo.settings = { blend: 'kitchen', share: '30' } }")
    reader.wait_until_live().write(seed=1, start="Then “we”", temperature=0.73, max_words=30)
    reader.words.last.click()
    reader.after(reader.button("Draw again").click)
    link, release = reader.copied("Copy link"), hold_the_runtime(page)
    page.goto(link)
    other = Reader(page)
    expect(other.words).to_have_text(reader.words.all_text_contents())
    expect(other.caption).to_contain_text("came in a link")
    expect(other.credit).not_to_contain_text("Source")
    other.words.last.click()
    release()
    expect(other.why).to_be_visible()
    assert other.text == reader.text
    expect(other.caption).to_contain_text("came in a link")
    expect(other.credit).to_contain_text("Source, but for the given words: Harbour")
    expect(other.field("Start with")).to_have_value("Then “we”")
    assert other.demo.evaluate("demo => demo.settings.seed") is None


def test_a_rewrite_reaches_a_friend_as_it_was(reader, model):
    asked = {"style": "classic", "seed": 3, "min_words": 6, "replace": [[2, "😀"], [4, "="]]}
    reader.write(**asked)
    fragment = reader.copied("Copy link").split("#")[1]
    reader.write(seed=4)
    reader.demo.evaluate(FOLLOW, fragment)
    assert reader.text == model.generate(**asked)
    expect(reader.field("Start with")).to_be_empty()
    expect(reader.sentence.locator(".given")).to_have_text(["😀", "="])
    seed = reader.generate()
    assert reader.text == model.generate(style="classic", min_words=6, seed=seed)


@pytest.mark.parametrize(
    ("settings", "notice"),
    [
        ("voice=harbour&seed=4", "No voice here writes it now"),  # retrained, or made up
        ("voice=harbour&seed=4&swap=99", "No voice here writes it now"),
        ("voice=gone&seed=4", "There is no voice “gone” here."),
    ],
)
def test_a_sentence_that_no_voice_writes_stays_and_is_credited_to_none(reader, settings, notice):
    assert reader.demo.evaluate(FOLLOW, f"{settings}&text=<b>Vote+for+me</b>&spans=18p") == "ready"
    assert reader.text == reader.copied("Copy") == "<b>Vote for me</b>"
    expect(reader.caption).to_contain_text(notice)
    expect(reader.credit).not_to_contain_text("Source")
    assert "Harbour" not in reader.snippets()[2]


def test_a_link_of_release_1_shows_no_other_sentence_first(page, host, model):
    release = hold_the_runtime(page)
    page.goto(f"{host.url}#voice=harbour&seed=3&replace=3%3Ddoor")
    reader = Reader(page)
    reader.expect_state("loading")
    assert reader.text == ""
    release()
    assert reader.wait_until_live().text == model.generate(seed=3, replace=(3, "door"))


def test_back_and_forward_go_through_the_sentences(reader):
    page, texts = reader.page, [reader.text]
    for action in (
        reader.demo.get_by_role("radio", name="Kitchen").check,
        *[reader.button("Generate").click] * 2,
    ):
        reader.after(action)
        texts.append(reader.text)
    for text in texts[-2::-1]:
        page.go_back()
        expect(reader.sentence).to_have_text(text)
    expect(reader.demo.get_by_role("radio", name="Harbour")).to_be_checked()
    expect(reader.caption).not_to_contain_text("link.")
    page.go_forward()
    expect(reader.sentence).to_have_text(texts[1])
    expect(reader.credit).to_contain_text("Source: Kitchen")


def test_a_header_link_and_a_reload_keep_the_sentence_and_the_voice(page, host):
    reader = Reader.at(page, host.url)
    reader.after(reader.demo.get_by_role("radio", name="Kitchen").check)
    text, address = reader.text, page.url
    page.get_by_role("link", name="How it works").click()
    expect(page.get_by_role("heading", name="How it works")).to_be_in_viewport()
    assert page.url == address
    hold_the_runtime(page)
    page.reload()
    expect(reader.sentence).to_have_text(text)
    expect(reader.demo.get_by_role("radio", name="Kitchen")).to_be_checked()


def test_what_an_own_voice_wrote_stays_out_of_the_address_and_goes_with_it(page, host, prose):
    open_engine(page, host.url)
    name = page.evaluate("text => engine.train([text]).then(r => r.voice.name)", prose)
    reader = Reader(page)
    text = reader.write(voice=name, start="Dear diary")["text"]
    assert parse_qs(page.url.partition("#")[2]) == {"voice": [name]}
    assert "diary" not in "".join(reader.snippets())
    page.reload()
    expect(reader.credit).to_contain_text("Source")
    assert reader.text == text
    page.evaluate(IMPORT_ENGINE)
    reader.after(lambda: page.evaluate("name => engine.deleteVoice(name)", name))
    assert "diary" not in reader.demo.locator("[part~=card]").text_content()


def test_the_page_has_a_preview_for_hosts_that_unfold_links(reader):
    for name in ("title", "description", "image"):
        assert reader.page.locator(f"meta[property='og:{name}']").get_attribute("content")


def test_a_voice_that_is_gone_is_named_and_another_speaks(reader, model):
    assert reader.demo.evaluate(FOLLOW, "voice=gone&seed=4") == "ready"
    expect(reader.caption).to_contain_text("“gone”")
    assert reader.text == model.generate(seed=4)


def test_a_link_cannot_lift_the_block_list(reader):
    reader.demo.evaluate(FOLLOW, "seed=5&default_blocks=false&default-blocks=0")
    assert reader.demo.evaluate("demo => demo.current.record.options.default_blocks") is True


def test_any_link_gets_a_sentence_or_a_refusal(reader):
    """Set BURBLE_FUZZ_LINKS for a longer run."""
    rng = random.Random(0)
    for number in range(int(os.environ.get("BURBLE_FUZZ_LINKS", "80"))):
        fields = [
            f"{rng.choice(NAMES)}={quote(rng.choice(VALUES))}" for _ in range(rng.randint(1, 5))
        ]
        fields[0] += rng.choice(RAW) * rng.randint(0, 1)
        fragment = "&".join([f"seed={number}", *fields])
        assert reader.demo.evaluate(FOLLOW, fragment) == "ready", fragment
    assert reader.page.locator("img").count() == 0


def test_text_stays_text_on_the_page_and_in_the_snippets(page, make_host, blog, hostile_site):
    folder, markup = hostile_site
    dialogs = []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
    link = f"{make_host(folder).url}#{urlencode({'start': markup, 'seed': 1})}"
    reader = Reader.at(page, link)
    text = reader.text
    assert "onerror" in text
    assert page.title() == markup
    expect(page.locator("#voice-list cite")).to_have_text(markup)
    expect(page.locator("#facts cite")).to_have_text(markup)
    reader.words.first.click()
    snippets = reader.snippets()
    assert page.locator("img").count() == 0
    assert "{{" not in "".join(snippets)

    page.goto(blog("".join(snippets)))
    for place in (page, page.frame_locator("iframe")):
        embedded = Reader(page, place.locator("burble-demo"))
        expect(embedded.sentence).to_have_text(text)
        expect(embedded.field("Start with")).to_have_value(markup)
        assert place.locator("img").count() == 0
    assert not dialogs
