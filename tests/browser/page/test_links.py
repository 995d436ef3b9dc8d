"""Links reproduce a sentence, and are trusted with nothing."""

import os
import random
from urllib.parse import quote, urlencode

from playwright.sync_api import expect
from tests.browser.page.reader import Reader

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
    "__proto__",
    "constructor",
    "theme",
    "example",
]
VALUES = [
    *("harbour", "kitchen", "classic", "greedy", "lantern", "the,,door", "We must", "“", "(", "."),
    *("2=.", "0=the", "9999=x", "1=“", "3=="),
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


def test_a_link_reproduces_a_rewritten_blend_for_another_reader(reader, page):
    reader.demo.evaluate("demo => { demo.settings = { blend: 'kitchen', share: '30' } }")
    reader.wait_until_live().write(start="Then & “now”", temperature=0.73, max_words=30)
    reader.words.nth(5).click()
    reader.after(reader.why.locator(".bar").first.click)
    other = Reader.at(page, reader.copied("Copy link"))
    assert other.text == reader.text
    expect(other.field("Start with")).not_to_be_empty()
    assert other.demo.evaluate("demo => demo.settings.seed") is None


def test_a_link_reproduces_a_sentence_that_the_reader_cut_short(reader, model):
    reader.write(seed=3, replace=[3, "."])
    fragment = reader.copied("Copy link").split("#")[1]
    reader.write(seed=4)
    reader.page.wait_for_url("**seed=4")
    reader.demo.evaluate(FOLLOW, fragment)
    assert reader.text == model.generate(seed=3, replace=(3, "."))
    seed = reader.generate()
    assert reader.text == model.generate(seed=seed)


def test_the_address_bar_keeps_up_and_section_links_leave_the_sentence(reader):
    seed = reader.generate()
    reader.page.wait_for_url(f"**#voice=harbour&seed={seed}")
    before = reader.text
    reader.page.get_by_role("link", name="How it works").click()
    expect(reader.page.get_by_role("heading", name="How it works")).to_be_in_viewport()
    assert reader.text == before


def test_a_voice_that_is_gone_is_named_and_another_speaks(reader, model):
    assert reader.demo.evaluate(FOLLOW, "voice=gone&seed=4") == "ready"
    expect(reader.problem).to_contain_text("“gone”")
    assert reader.text == model.generate(seed=4)


def test_a_link_cannot_lift_the_block_list(reader):
    reader.demo.evaluate(FOLLOW, "seed=5&default_blocks=false&default-blocks=0")
    assert reader.demo.evaluate("demo => demo.current.sentence.options.default_blocks") is True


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
