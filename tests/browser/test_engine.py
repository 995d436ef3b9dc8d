"""Real Pyodide writes what the command line writes, from any kind of host."""

import json
import re
import subprocess
import sys

import pytest
from tests.browser.engine import failure, heap_bytes, open_bare_engine, write
from tests.browser.hosts import Host

import burble
from burble.predict import contrast

SEEDS = range(200)


@pytest.fixture(scope="module")
def live(browser, site_dir):
    host, context = Host(site_dir), browser.new_context()
    page = context.new_page()
    open_bare_engine(page, host)
    yield page
    context.close()
    host.stop()


def command_line(model_path, style):
    """What `burble generate --seed` prints for each seed, from one process for speed."""
    script = (
        "import sys; from click.testing import CliRunner; from burble_build.cli import main\n"
        f"for seed in {SEEDS}:\n"
        "    sys.argv[1:] = sys.argv[1:5] + ['--seed', str(seed)]\n"
        "    try: main()\n"
        "    except SystemExit as stop: assert not stop.code"
    )
    command = [sys.executable, "-c", script, "generate", model_path, "--style", style]
    return subprocess.check_output(command, encoding="utf-8").splitlines()


@pytest.mark.parametrize("style", ["fluent", "classic", "greedy"])
def test_200_seeds_give_the_command_lines_sentences(live, model_path, style):
    written = live.evaluate(
        """([style, seeds]) => Promise.all(seeds.map(
             async seed => (await engine.generate("harbour", {style, seed})).text))""",
        [style, list(SEEDS)],
    )
    assert len(written) == 200
    assert written == command_line(model_path, style)


@pytest.mark.parametrize(
    "options",
    [
        {"start": "Zoë’s cat, naïvely,"},
        {"contain": ["lantern"], "max_words": 25},
        {"end": "door"},
        {"sentences": 3, "temperature": 0.4},
        {"replace": [1, "lantern"]},
    ],
)
def test_controls_and_accounts_match_the_api(live, model, options):
    options = options | {"seed": 7}
    answer = live.evaluate("options => engine.generate('harbour', options, true)", options)
    expected = json.loads(json.dumps(model.generate(**options).to_dict()))
    assert answer["text"] == expected["text"]
    assert [t["context"] for t in answer["tokens"]] == [t["context"] for t in expected["tokens"]]


def test_a_blend_matches_the_api(live, model, other_model):
    expected = burble.blend([(model, 0.7), (other_model, 0.3)]).generate(seed=3)
    assert write(live, [["harbour", 0.7], ["kitchen", 0.3]], seed=3) == expected


def test_predictions_info_and_contrast_match_the_api(live, model):
    predictions = live.evaluate("engine.predict('harbour', 'the Wall Street ')")
    assert [each["word"] for each in predictions] == model.predict("the Wall Street ")
    assert live.evaluate("engine.info('harbour')")["title"] == "Harbour"
    example = contrast(model.tables)
    words = example and example.to_dict()["long"]["context"]
    assert live.evaluate("engine.contrast('harbour').then(c => c && c.long.context)") == words


def test_examples_are_what_their_seeds_write(live, site_dir):
    voices = live.evaluate("engine.voices()")
    assert [len(voice["examples"]) for voice in voices] == [3, 3]
    for voice in voices:
        for seed, text, _ in voice["examples"]:
            assert write(live, voice["name"], seed=seed) == text


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("engine.generate('harbour', {contain: ['(door']})", "no partner"),
        ("engine.generate('harbour', {colour: 'red'})", "colour"),
        ("engine.generate('nobody')", "nobody"),
    ],
)
def test_a_bad_request_is_explained_and_leaves_the_engine_well(live, model, call, cause):
    error = failure(live, call)
    assert error["kind"] == "request"
    assert cause in error["message"]
    assert live.evaluate("engine.status.state") == "ready"
    assert write(live, seed=1) == model.generate(seed=1)


def test_the_heap_does_not_grow(live):
    work = """async n => {
      for (let seed = 0; seed < n; seed++)
        await engine.generate(seed % 2 ? "harbour" : "kitchen", {seed, style: "classic"});
    }"""
    live.evaluate(work, 100)
    before = heap_bytes(live)
    live.evaluate(work, 1000)
    assert heap_bytes(live) == before


@pytest.mark.parametrize("encoded", [False, True])
def test_any_host_works_and_progress_is_true(page, make_host, site_dir, model, encoded):
    host = make_host(site_dir, cors=False, encoded=encoded, rate=50e6)
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    open_bare_engine(page, host)
    page.evaluate(
        "window.seen = []; engine.addEventListener('status', () => seen.push(engine.status))"
    )
    assert write(page, seed=5) == model.generate(seed=5)
    seen = page.evaluate("seen")
    loaded = [status["loaded"] for status in seen if status["state"] == "loading"]
    assets = {name: size for name, size in host.log if re.match("assets/(?!ngrams)", name)}
    assert loaded == sorted(loaded)
    assert len(set(loaded)) > 10
    assert loaded[-1] == seen[-1]["total"] == sum(assets.values())
    assert not any("trainer" in name or "kitchen" in name for name in assets)
    assert all(url.removeprefix("blob:").startswith(host.origin) for url in requested)


def test_a_post_with_the_tightest_policy_can_embed_an_encoding_host(
    page, make_host, site_dir, blog, model
):
    host = make_host(site_dir, encoded=True)
    policy = (
        f"default-src 'none'; script-src {host.origin} 'wasm-unsafe-eval'; "
        f"connect-src {host.origin}; worker-src blob:"
    )
    post = f'<script type="module" src="{host.url}embed.js"></script><burble-demo></burble-demo>'
    page.goto(blog(post, {"Content-Security-Policy": policy}))
    page.wait_for_selector("burble-demo[data-state]")
    written = page.evaluate("document.querySelector('burble-demo').generate({seed: 2})")
    assert written["text"] == model.generate(seed=2)
    assert page.evaluate("caches.keys()") == []


def test_the_single_file_writes_without_a_request(page, single_file, model):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url[:200]))
    page.goto(single_file.as_uri())
    written = page.evaluate("document.querySelector('burble-demo').generate({seed: 4})")
    assert written["text"] == model.generate(seed=4)
    assert [url for url in requested if not url.startswith("data:")] == [single_file.as_uri()]


def test_a_fluent_sentence_does_not_wait_for_the_ngrams(page, host, model):
    host.faults["assets/ngrams-*"] = "missing"
    open_bare_engine(page, host)
    assert write(page, seed=1) == model.generate(seed=1)
    assert failure(page, "engine.generate('harbour', {style: 'classic'})")["kind"] == "download"
    host.faults.clear()
    assert write(page, style="classic", seed=1) == model.generate(style="classic", seed=1)
