"""Whatever goes wrong gives one plain line, and asking again mends it once the cause is gone."""

import json
import shutil

import brotli
import pytest
from tests.browser.engine import failure, open_bare_engine, wait_until, write

START = "engine.start('harbour')"

# The watchdogs count seconds by setInterval. This makes theirs pass `haste` times as fast.
HASTE = """
  window.haste = 1;
  const slowly = setInterval;
  window.setInterval = (tick, ms) => slowly(() => { for (let i = 0; i < haste; i++) tick() }, ms);
"""


@pytest.mark.parametrize(
    ("path", "fault", "cause"),
    [
        ("assets/voice-*", "missing", "“Harbour” is missing"),
        ("assets/voice-*", "empty", "harbour is empty"),
        ("assets/voice-*", "cut", "harbour is cut off"),
        ("assets/voice-*", "corrupt", "is damaged"),
        ("assets/python*", "corrupt", "Python is damaged"),
        ("assets/worker*", "cut", "Python is damaged"),
        ("assets/stdlib*", "missing", "Python is missing"),
    ],
)
def test_a_bad_download_is_named_and_never_kept(
    page, make_host, site_dir, model, path, fault, cause
):
    host = make_host(site_dir, headers={"Cache-Control": "max-age=600"})
    host.faults[path] = fault
    open_bare_engine(page, host)
    page.evaluate(
        "window.seen = []; engine.addEventListener('status', () => seen.push(engine.status.error))"
    )
    error = failure(page, START)
    assert cause in error["message"]
    assert error["message"] in page.evaluate("seen")
    host.faults.clear()
    open_bare_engine(page, host)
    assert write(page, seed=1) == model.generate(seed=1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda tables: json.dumps(tables | {"version": 99}).encode(), "newer"),
        (lambda tables: b'{"format": ' + b" " * 300_000_000, "too large"),
    ],
    ids=["newer", "bomb"],
)
def test_a_bad_model_on_the_host_is_explained(page, make_host, site_dir, tmp_path, spoil, cause):
    folder = shutil.copytree(site_dir, tmp_path / "site")
    voice = next(folder.glob("assets/voice-harbour*"))
    tables = json.loads(brotli.decompress(voice.read_bytes()))
    voice.write_bytes(brotli.compress(spoil(tables), quality=2))
    open_bare_engine(page, make_host(folder))
    error = failure(page, START)
    assert error["kind"] == "voice"
    assert cause in error["message"]
    assert "\n" not in error["message"]
    assert write(page, "kitchen")


def test_a_stalled_download_gives_up_and_can_be_retried(page, host):
    page.add_init_script(HASTE)
    open_bare_engine(page, host)
    page.evaluate(START)
    host.faults["assets/voice-*"] = "stall"
    page.evaluate("haste = 10")
    assert "stalled" in failure(page, "engine.start('kitchen')")["message"]
    page.evaluate("haste = 1")
    host.faults.clear()
    assert write(page, "kitchen")


def test_a_dead_worker_is_noticed_and_replaced(page, host, model):
    page.add_init_script(HASTE)
    open_bare_engine(page, host)
    page.evaluate(START)
    page.workers[0].evaluate("setTimeout(close)")
    page.wait_for_timeout(200)
    page.evaluate("haste = 10")
    assert failure(page, "engine.generate('harbour')")["kind"] == "crash"
    page.evaluate("haste = 1")
    assert write(page, seed=1) == model.generate(seed=1)


def test_an_error_in_the_worker_is_reported_at_once(page, host):
    open_bare_engine(page, host)
    page.evaluate(START)
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory') })")
    wait_until(page, "engine.status.kind === 'crash'")
    assert "out of memory" in page.evaluate("engine.status.error")
    assert write(page)


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        ("script-src 'self'; worker-src blob: 'self'", "WebAssembly is blocked"),
        ("worker-src 'none'", "blocks the worker"),
        ("connect-src 'none'", "download failed"),
    ],
)
def test_a_security_policy_that_blocks_python_is_named(page, make_host, site_dir, policy, cause):
    open_bare_engine(page, make_host(site_dir, headers={"Content-Security-Policy": policy}))
    assert cause in failure(page, START)["message"]
