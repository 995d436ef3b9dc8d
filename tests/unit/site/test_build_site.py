"""What `build_site` writes and refuses, and the preview server."""

import json
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from burble.errors import ModelError, OptionError, OutputError
from burble_build.site import build_site, parts, serve

AWKWARD_TITLE = '</script><b a="{{app}}">BURBLE_SHELL \\1 & é'


@pytest.fixture(scope="module")
def site(model_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site([model_path], folder, title=AWKWARD_TITLE)
    return folder


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_same_input_gives_the_same_site_with_no_slow_step(site, model_path, tmp_path):
    steps = []
    build_site([model_path], tmp_path, title=AWKWARD_TITLE, progress=steps.append)
    assert files(tmp_path) == files(site)
    assert steps == []


def test_assets_are_named_by_their_content(site):
    assets = list(site.glob("assets/*"))
    assert len(assets) == 12
    assert all(parts.digest(path.read_bytes()) in path.name for path in assets)


def test_a_title_is_only_ever_text(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert "<title>&lt;/script&gt;&lt;b a=&quot;{{app}}&quot;&gt;BURBLE_SHELL \\1 &amp; é<" in page
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == AWKWARD_TITLE
    scripts = [content for path, content in files(site).items() if path.suffix == ".js"]
    assert any(b"BURBLE_SHELL" in script for script in scripts)
    assert not any(b"</script><b a" in script for script in scripts)


def test_a_single_file_offers_its_notices_once(model_path, tmp_path):
    build_site([model_path], tmp_path / "one.html", single_file=True)
    page = (tmp_path / "one.html").read_text(encoding="utf-8")
    assert page.count(">Licences<") == 1
    assert "Mozilla Public License Version 2.0" in page


def test_it_carries_the_terms_of_pyodide_and_its_c_libraries(site):
    notices = (site / "licenses.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in notices
    holders = "Emscripten authors, Julian R Seward, Mark Adler, For Zstandard, Rich Felker"
    holders += ", Anthony Green, Stefan Krah, Clark Cooper, Daan Leijen, HACL*, LLVM Exceptions"
    for words in holders.split(", "):
        assert words in notices


def test_it_carries_the_notices_of_what_it_bundles(site):
    notices = (site / "licenses.txt").read_text(encoding="utf-8")
    names = " ".join(re.findall(r"^=+\n(.+)\n=+$", notices, re.MULTILINE))
    for name in (
        "Burble",
        "Pyodide",
        "CPython",
        "numpy",
        "brotli-dec-wasm",
        "markdown_it",
        "mdurl",
    ):
        assert name in names
    assert "Harbour: The Burble project" in notices


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(None, "does not exist"), (lambda data: b"", "empty"), (lambda data: data[:300], "cut off")],
)
def test_a_bad_model_is_named_and_nothing_is_written(model_path, tmp_path, spoil, cause):
    path = tmp_path / "bad.json.br"
    if spoil:
        path.write_bytes(spoil(model_path.read_bytes()))
    with pytest.raises(ModelError, match=rf"bad\.json\.br .*{cause}"):
        build_site([model_path, path], tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_two_voices_cannot_share_a_name(model_path, tmp_path):
    twin = shutil.copy(model_path, tmp_path / "harbour.json")
    with pytest.raises(OptionError, match="both be the voice harbour"):
        build_site([model_path, twin], tmp_path / "site")


def test_missing_npm_is_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(OutputError, match=r"^Building Burble from source needs npm.*$"):
        parts.run(["npm", "ci"], tmp_path)


def test_the_preview_sends_files_as_they_are(site):
    command = [sys.executable, "-m", "burble_build", "serve", site, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            voice = next(site.glob("assets/voice-*"))
            with urlopen(f"{url}assets/{voice.name}") as response:
                assert response.read() == voice.read_bytes()
                assert "Content-Encoding" not in response.headers
        finally:
            server.terminate()
    assert url.startswith("http://127.0.0.1:")


def test_only_a_page_on_this_machine_may_embed_the_preview(site):
    local = ["http://localhost:1313", "http://127.0.0.1:4000"]
    command = [sys.executable, "-m", "burble_build", "serve", site, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip() + "embed.js"
            for origin in [*local, "null", "https://example.org", "http://localhost.example.org"]:
                with urlopen(Request(url, headers={"Origin": origin})) as response:
                    allowed = response.headers["Access-Control-Allow-Origin"]
                assert allowed == (origin if origin in local else None)
        finally:
            server.terminate()


def test_a_port_in_use_is_named(site):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(OptionError, match="--port"),
    ):
        serve(site, taken.getsockname()[1], print)


def test_a_folder_with_no_page_is_not_served(tmp_path):
    with pytest.raises(OptionError, match="no site in"):
        serve(tmp_path, 0, print)


def test_a_shared_links_picture_gets_the_sites_address(model_path, tmp_path):
    build_site([model_path], tmp_path, url="https://example.org/burble")
    page = (tmp_path / "index.html").read_text("utf-8")
    assert 'property="og:image" content="https://example.org/burble/icons/icon-512.png"' in page
    with pytest.raises(OptionError, match="https://"):
        build_site([model_path], tmp_path, url="example.org")
