"""The Embed dialog's snippets, pasted into a post on another origin."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import NARROW, WIDE, Reader

import burble
from burble_build.site import build_site

MANUAL = Path(__file__).parents[3] / "docs" / "embedding.md"
EMBED_BUDGET, PAGE_BUDGET = 30_000, 60_000
DEPTHS = "words => words.map((word) => word.style.getPropertyValue('--depth'))"
LOOKS = """demo => [...demo.shadowRoot.querySelectorAll("[part]")].map((part) => {
    const style = getComputedStyle(part);
    const names = "color font letterSpacing textTransform textAlign direction padding cursor";
    return names.split(" ").map((name) => style[name]).join();
})"""
OVERFLOW = """async demo => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const all = [document.documentElement, ...demo.shadowRoot.querySelectorAll(".burble, #stage")];
    const over = all.map((b) => [b.scrollHeight - b.clientHeight, b.scrollWidth - b.clientWidth]);
    return Math.max(...over.flat());
}"""


def element(host, attributes=""):
    script = f'<script type="module" src="{host.url}embed.js"></script>'
    return f"{script}<burble-demo {attributes}></burble-demo>"


@pytest.fixture(scope="module")
def many_voices(prose, tmp_path_factory):
    """A site with more voices than a post can be told of, and labels as long as the default's."""
    folder = tmp_path_factory.mktemp("many")
    model = burble.train(prose, title="t" * 20, credit="c" * 80, license="l" * 15)
    voices = [folder / f"Voice name {number}.json.br" for number in range(60)]
    for voice in voices[:-1]:
        model.save(voice)
    burble.train(prose, title="The last").save(voices[-1])
    build_site(voices, folder / "site")
    return folder / "site"


def framed(page):
    return Reader(page, page.frame_locator("iframe").locator("burble-demo"))


def test_the_dialog_says_that_a_previews_snippets_are_not_for_readers(reader):
    reader.snippets()
    expect(reader.page.get_by_text("only on this computer")).to_be_visible()


def test_both_snippets_open_on_the_current_sentence_and_go_on(reader, page, blog, other_model):
    reader.after(reader.demo.get_by_role("radio", name="Kitchen").check)
    reader.field("Start with").fill("Stir the")
    reader.after(reader.demo.get_by_role("radio", name="Classic").check)
    iframe, script, _ = reader.snippets()
    assert iframe.startswith("<iframe")
    expect(framed(reader.page).sentence).to_have_text(reader.text)

    page.goto(blog(iframe + script))
    for embedded in (framed(page), Reader(page)):
        expect(embedded.words).to_have_text(reader.words.all_text_contents())
        assert embedded.words.evaluate_all(DEPTHS) == reader.words.evaluate_all(DEPTHS)
        embedded.expect_state("idle")
        embedded.field("Start with").click()
        assert embedded.wait_until_live().text == reader.text
        seed = embedded.generate()
        assert embedded.text == other_model.generate(start="Stir the", style="classic", seed=seed)


def test_a_snippet_is_of_the_sentence_on_show_whatever_was_refused_since(reader):
    before = reader.snippets()
    reader.page.keyboard.press("Escape")
    reader.button("Options").click()
    reader.field("Contain").fill("(door")
    reader.button("Generate").click()
    expect(reader.problem).not_to_be_empty()
    assert reader.snippets() == before


def test_the_quotation_needs_neither_script_nor_frame(reader, page, blog):
    page.goto(blog(reader.snippets()[2]))
    expect(page.locator("script, iframe")).to_have_count(0)
    expect(page.locator("blockquote p").first).to_have_text(reader.text)
    expect(page.locator("blockquote")).to_contain_text("Harbour, The Burble project · MIT")
    page.get_by_role("link").click()
    expect(Reader(page).sentence).to_have_text(reader.text)


@pytest.mark.parametrize("voice", ["harbour", "gone"])
def test_snippets_of_release_1_keep_their_sentence_and_credit_nobody(page, host, blog, voice):
    fragment = f"voice={voice}&amp;seed=3&amp;example=Old+words.&amp;tint=316211"
    quoted = element(host, f'voice="{voice}" seed="3"').replace(
        "></burble-demo>", '><p><q data-tint="316211">Old words.</q></p></burble-demo>'
    )
    page.goto(blog(f'<iframe src="{host.url}frame.html#{fragment}" height="380"></iframe>{quoted}'))
    for embedded in (framed(page), Reader(page)):
        expect(embedded.sentence).to_have_text("Old words.")
        if voice == "gone":
            expect(embedded.caption).to_contain_text("There is no voice “gone” here.")
        embedded.field("Start with").click()
        assert embedded.wait_until_live().text == "Old words."
        expect(embedded.credit).not_to_contain_text("Source")
        embedded.generate()
        expect(embedded.credit).to_contain_text("Source: Harbour")
        expect(embedded.caption).not_to_contain_text("gone")


@pytest.mark.parametrize(
    "layout",
    [
        "div { display: flex; flex-direction: column; align-items: center }",
        "div { display: flex }",
        "div { display: grid; place-items: center }",
        "burble-demo { float: left }",
        "div { float: right }",
    ],
)
def test_the_element_has_a_width_of_its_own(page, host, blog, layout):
    page.goto(blog(f"<style>{layout}</style><div>{element(host)}</div>"))
    Reader(page).expect_state("idle")
    for size, least in ((WIDE, 500), (NARROW, 290)):
        page.set_viewport_size(size)
        box = page.locator("burble-demo").bounding_box()
        assert least < box["width"] < size["width"]
        assert box["height"] < 600


def test_a_posts_shortcuts_leave_the_start_box_alone(page, host, blog):
    shortcuts = "onkeydown = (e) => { if (e.target.tagName !== 'INPUT') e.preventDefault() }"
    page.goto(blog(f"<script>{shortcuts}</script>{element(host)}"))
    Reader(page).field("Start with").press_sequentially("s/ j")
    expect(Reader(page).field("Start with")).to_have_value("s/ j")


def test_an_iframe_lists_its_options_and_can_clear_them(page, host, model):
    page.goto(f"{host.url}frame.html#style=classic&max-words=5&start=We")
    embedded = Reader(page)
    expect(embedded.demo.get_by_text("classic · Most words 5")).to_be_visible()
    embedded.button("Clear options").click()
    expect(embedded.button("Clear options")).to_be_hidden()
    embedded.wait_until_live()
    seed = embedded.generate()
    assert embedded.text == model.generate(start="We", seed=seed)


def test_without_cors_the_fallback_shows_and_the_iframe_works(
    reader, page, blog, make_host, site_dir
):
    host = make_host(site_dir, cors=False)
    post = "".join(reader.snippets()).replace(reader.page.url.split("#")[0], host.url)
    page.goto(blog(post))
    expect(page.locator("burble-demo q")).to_have_text(reader.text)
    expect(page.get_by_role("link").first).to_have_attribute(
        "href", re.compile(f"^{host.url}#.*seed=")
    )
    expect(framed(page).sentence).to_have_text(reader.text)


@pytest.mark.parametrize("kind", ["iframe", "element"])
def test_a_post_pays_little_until_its_reader_shows_interest(
    page, blog, make_host, many_voices, kind
):
    host = make_host(many_voices)
    frame = f'<iframe src="{host.url}frame.html#voice=Voice+name+59" height="380"></iframe>'
    post = element(host, 'voice="Voice name 59"') if kind == "element" else frame
    page.goto(blog(post))
    embedded = Reader(page) if kind == "element" else framed(page)
    embedded.sentence.hover()
    page.wait_for_load_state("networkidle")
    embedded.expect_state("idle")
    expect(embedded.caption).to_contain_text("Example")
    expect(embedded.credit).to_contain_text("The last")
    assert sum(size for _, size in host.log) <= EMBED_BUDGET
    embedded.generate()
    expect(embedded.credit).to_contain_text("The last")
    expect(embedded.demo.locator("#menu option")).to_have_count(60)


def test_the_first_example_fits_its_budget_with_any_number_of_voices(page, make_host, many_voices):
    host = make_host(many_voices)
    html = (many_voices / "index.html").read_text("utf-8")
    named = ["index.html", *re.findall(r'(?:href|src)="([^"]+)"', html)]
    host.faults = dict.fromkeys(named) | {"*": "missing"}
    page.goto(host.url)
    expect(Reader(page).words.first).to_be_visible()
    assert sum(size for _, size in host.log) <= PAGE_BUDGET


def test_the_iframe_works_in_a_sandbox_and_never_scrolls(reader, page, blog, model):
    sandboxed = '<iframe sandbox="allow-scripts allow-same-origin"'
    page.goto(blog(reader.snippets()[0].replace("<iframe", sandboxed)))
    embedded = framed(page)
    embedded.field("Start with").fill("We must")
    embedded.wait_until_live()
    seed = embedded.after(lambda: embedded.field("Start with").press("Enter"))
    assert embedded.text == model.generate(start="We must", seed=seed)
    for size in (NARROW, WIDE):
        page.set_viewport_size(size)
        embedded.write(seed=1, min_words=35, max_words=45)
        assert embedded.demo.evaluate(OVERFLOW) == 0
        embedded.words.nth(1).click()
        expect(embedded.why).to_be_in_viewport(ratio=1)
        assert embedded.demo.evaluate(OVERFLOW) == 0


def test_elements_share_one_worker_under_the_documented_policy(
    page, blog, host, model, other_model
):
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", MANUAL.read_text("utf-8"), re.M)
    headers = {"Content-Security-Policy": policy.replace("https://example.org", host.origin)}
    post = element(host) + element(host, 'voice="kitchen" writing-style="classic" max-words="9"')
    page.goto(blog(post, headers))
    first, second = (Reader(page, page.locator("burble-demo").nth(index)) for index in (0, 1))
    assert first.write(seed=2)["text"] == model.generate(seed=2)
    second.expect_state("idle")
    assert second.write(seed=2)["text"] == other_model.generate(
        seed=2, style="classic", max_words=9
    )
    assert len(page.workers) == 1
    first.demo.evaluate("demo => demo.setAttribute('voice', 'kitchen')")
    assert first.write(seed=2)["text"] == other_model.generate(seed=2)


def test_styles_cross_only_by_variables_and_parts(page, blog, host):
    page.goto(blog(f"<p class=note>Post</p>{element(host)}"))
    embedded = Reader(page)
    embedded.expect_state("idle")
    expect(page.locator("body > p")).to_have_css("font-size", "16px")
    before = embedded.demo.evaluate(LOOKS)
    page.add_style_tag(
        content="""html { font-size: 62.5% } * { color: red; font: italic 30px/3 cursive;
            letter-spacing: 3px; text-transform: uppercase; text-align: right; direction: rtl;
            cursor: wait; --ink: red; --soft: red; --serif: cursive }"""
    )
    assert embedded.demo.evaluate(LOOKS) == before
    page.add_style_tag(
        content="burble-demo { --burble-ink: #010203 } ::part(sentence) { order: 5 }"
    )
    expect(embedded.sentence).to_have_css("color", "rgb(1, 2, 3)")
    expect(embedded.sentence).to_have_css("order", "5")


def test_the_manual_lists_every_part_and_attribute(reader):
    parts = reader.demo.locator("[part]").evaluate_all("all => all.map((one) => one.part.value)")
    attributes = reader.demo.evaluate("demo => demo.constructor.observedAttributes")
    manual = MANUAL.read_text("utf-8")
    assert [name for name in parts + attributes if f"`{name}`" not in manual] == []
