"""What the reader sees while the engine loads, and when it cannot."""

import json

import pytest
from playwright.sync_api import expect
from tests.browser.page.reader import Reader, hold_the_runtime

LONGEST_TASK_MICROSECONDS = 50_000
# Without Playwright's locators, whose own work would count against the page.
VISIT = """async () => {
    const pause = () => new Promise((resume) => setTimeout(resume, 100));
    const demo = document.querySelector("burble-demo");
    await demo.generate({ sentences: 8 });
    await pause();
    demo.shadowRoot.querySelectorAll(".phrase")[3].click();
    document.querySelector("#draft").focus();
    for (const key of "We must go") {
        await pause();
        document.execCommand("insertText", false, key);
    }
    for (let left = 400; left && !document.querySelector("#tree .bar"); left--) await pause();
    performance.mark("visited");
}"""


def test_the_first_example_needs_no_script(browser, host, model):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        assert page.locator(".early").text_content() in [model.generate(seed=n) for n in range(25)]
        expect(page.get_by_text("Example, written earlier")).to_be_visible()


def test_each_voice_has_examples_before_the_engine_comes(page, host, other_model):
    hold_the_runtime(page)
    page.goto(host.url)
    reader = Reader(page)
    reader.demo.get_by_role("radio", name="Kitchen").check()
    expect(reader.caption).to_contain_text("Example")
    assert reader.text in [other_model.generate(seed=seed) for seed in range(25)]
    assert reader.words.count() > 1


def test_input_made_while_loading_is_honoured(page, host, other_model):
    release = hold_the_runtime(page)
    page.goto(host.url)
    reader = Reader(page)
    reader.expect_state("loading")
    expect(reader.caption).to_contain_text("MB")
    first = reader.text
    reader.button("Next example").click()
    expect(reader.sentence).not_to_have_text(first)
    reader.demo.get_by_role("radio", name="Kitchen").check()
    reader.field("Start with").fill("While we wait")
    reader.button("Generate").click()
    page.get_by_label("Your draft").fill("Stir ")
    seed = reader.after(release)
    assert reader.text == other_model.generate(start="While we wait", seed=seed)
    expect(reader.caption).not_to_contain_text("Example")
    expect(page.locator("#suggestions button")).to_contain_text(other_model.predict("Stir "))


def test_a_phrase_selected_while_loading_is_explained(page, host):
    release = hold_the_runtime(page)
    page.goto(host.url)
    reader = Reader(page)
    reader.words.last.click()
    example = reader.text
    release()
    expect(reader.why).to_contain_text(reader.words.last.text_content())
    expect(reader.words.last).to_be_focused()
    assert reader.text == example


@pytest.mark.parametrize(("path", "fault"), [("assets/*wasm*", "missing"), ("*harbour*", "cut")])
def test_a_failure_is_told_and_retry_carries_out_the_request(page, host, model, path, fault):
    host.faults[path] = fault
    page.goto(f"{host.url}#start=We+must&seed=3")
    reader = Reader(page)
    reader.expect_state("error")
    expect(reader.problem).not_to_be_empty()
    expect(reader.demo.get_by_role("progressbar")).to_be_hidden()
    host.faults.clear()
    reader.button("Retry").click()
    assert reader.wait_until_live().text == model.generate(start="We must", seed=3)
    expect(reader.button("Generate")).to_be_focused()


def test_a_dead_worker_is_told_and_retry_starts_another(reader, model):
    reader.page.workers[0].evaluate("setTimeout(() => { throw new Error('Out of memory') })")
    reader.expect_state("error")
    expect(reader.problem).not_to_be_empty()
    seed = reader.after(reader.button("Retry").click)
    assert reader.text == model.generate(seed=seed)


def test_a_policy_that_blocks_wasm_is_named_beside_the_example(page, make_host, site_dir):
    policy = {"Content-Security-Policy": "script-src 'self' blob:"}
    page.goto(make_host(site_dir, headers=policy).url)
    reader = Reader(page)
    expect(reader.problem).to_contain_text("security policy")
    expect(reader.caption).to_contain_text("Example")
    expect(reader.button("Retry")).to_be_visible()


@pytest.mark.parametrize("fault", ["missing", "stall"])
def test_a_post_whose_engine_script_never_comes_says_so(page, host, blog, fault):
    page.clock.install()
    script = f'<script type="module" src="{host.url}embed.js"></script>'
    page.goto(blog(f"{script}<burble-demo></burble-demo>"))
    reader = Reader(page)
    reader.expect_state("idle")
    host.faults["app/*"] = fault
    reader.button("Generate").click()
    page.clock.fast_forward(30_000)
    expect(reader.problem).to_contain_text("could not be downloaded")
    expect(reader.button("Retry")).to_be_visible()


def test_the_page_can_be_installed(reader):
    session = reader.page.context.new_cdp_session(reader.page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert not session.send("Page.getAppManifest")["errors"]


def test_the_main_thread_is_never_busy_for_long(browser, page, host):
    """By the thread's own CPU time, which leaves out waiting for a core."""
    categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
    browser.start_tracing(page=page, categories=categories)
    page.goto(host.url)
    page.evaluate(VISIT)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    (thread,) = [(one["pid"], one["tid"]) for one in events if one["name"] == "visited"]
    tasks = [
        one for one in events if one["name"] == "RunTask" and (one["pid"], one["tid"]) == thread
    ]
    assert 0 < max(task.get("tdur", 0) for task in tasks) <= LONGEST_TASK_MICROSECONDS
