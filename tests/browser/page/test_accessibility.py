"""axe-core in every state, and what it cannot check: reflow, motion, focus and announcements."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import NARROW, WIDE, Reader

AXE = Path(__file__).parents[3] / "web" / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = """async () => {
    const options = { iframes: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
FOCUSED = """() => {
    const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    const { outlineStyle, outlineColor } = getComputedStyle(focused);
    const ringed = outlineStyle !== "none" && outlineColor !== "rgba(0, 0, 0, 0)";
    return [focused.ariaLabel ?? focused.textContent, ringed];
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(AUDIT)


@pytest.mark.parametrize(("size", "scheme"), [(WIDE, "light"), (NARROW, "dark")])
def test_the_page_with_everything_open(reader, size, scheme):
    page = reader.page
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.get_by_label("Your draft").fill("We must ")
    expect(page.locator("#tree-bars button").first).to_be_visible()
    reader.write(start="Donaudampfschifffahrtsgesellschaftskapitän", seed=1)
    for opener in (reader.words.nth(1), reader.button("Options"), reader.button("History")):
        opener.click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    reader.write(style="classic", seed=1)
    reader.words.nth(2).click()
    reader.field("Contain").fill("(door")
    reader.field("Contain").press("Enter")
    expect(reader.problem).not_to_be_empty()
    assert violations(page) == []
    reader.snippets()
    assert violations(page) == []


@pytest.mark.parametrize(
    ("paper", "ink", "scheme"), [("#fff", "#222", "dark"), ("#111", "#eee", "light")]
)
def test_a_posts_own_colours_keep_their_contrast_under_the_opposite_theme(
    page, host, blog, paper, ink, scheme
):
    style = f"<style>burble-demo {{ --burble-paper: {paper}; --burble-ink: {ink} }}</style>"
    script = f'<script type="module" src="{host.url}embed.js"></script>'
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.goto(blog(f"{style}{script}<main><h1>A post</h1><burble-demo></burble-demo></main>"))
    reader = Reader(page)
    reader.write(seed=1)
    for opener in (reader.words.last, reader.button("Options")):
        opener.click()
    reader.field("Contain").fill("(door")
    reader.field("Contain").press("Enter")
    expect(reader.problem).not_to_be_empty()
    assert violations(page) == []


@pytest.mark.parametrize("entry", ["index.html", "frame.html"])
def test_an_example_and_a_failure(page, host, entry):
    host.faults["assets/*"] = "missing"
    page.goto(host.url + entry)
    reader = Reader(page)
    expect(reader.words.first).to_be_visible()
    assert violations(page) == []
    reader.button("Generate").click()
    reader.expect_state("error")
    assert violations(page) == []


def test_tab_reaches_every_control_and_shows_where_it_is(reader):
    page = reader.page
    expect(page.locator("#tree-bars button").first).to_be_visible()
    page.get_by_role("link", name="Type").focus()
    stops = []
    while len(stops) < 80 and "Licences" not in stops:
        page.keyboard.press("Tab")
        name, ringed = page.evaluate(FOCUSED)
        assert ringed, name
        stops.append(name)
    expected = ["Embed", "Copy link", "Start with", "Generate", "Options", "History", "Your draft"]
    expected += ["Follow it", "Choose files", "Train", "Licences"]
    assert [name for name in stops if name in expected] == expected


def test_the_dialog_gives_focus_back(reader):
    embed = reader.page.get_by_role("button", name="Embed", exact=True)
    embed.press("Enter")
    expect(reader.page.get_by_role("dialog")).to_be_visible()
    reader.page.keyboard.press("Escape")
    expect(embed).to_be_focused()


def test_a_new_sentence_is_announced(reader):
    reader.after(lambda: reader.field("Start with").press("Enter"))
    expect(reader.demo.locator("#spoken[aria-live=polite]")).to_have_text(reader.text)


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion_is_for_those_who_do_not_mind_it(reader, preference, moves):
    reader.page.emulate_media(reduced_motion=preference)
    count = "demo => demo.generate().then(() => demo.shadowRoot.getAnimations().length)"
    assert bool(reader.demo.evaluate(count)) is moves
