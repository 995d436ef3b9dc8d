"""The examples in the README and the guides run, and the sample sentences are real output."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import burble
from burble_build.commands.demo import trained_voice
from burble_build.demo.voices import VOICES
from burble_build.sources.cache import cache_folder

ROOT = Path(__file__).parents[2]
BURBLE = [sys.executable, "-m", "burble_build"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def run_commands(page):
    """Every `burble` command of a page but the server, which would never end."""
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [line for line in lines if re.match("burble (?!serve)", line)]
    assert commands
    for command in commands:
        line = command.replace("burble", subprocess.list2cmdline(BURBLE), 1)
        subprocess.run(line, shell=True, check=True)


@pytest.fixture(autouse=True)
def folder(prose, other_prose, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.txt").write_text(prose, encoding="utf-8")
    Path("posts").mkdir()
    Path("posts/soup.md").write_text(f"---\ntitle: Soup\n---\n{other_prose}", encoding="utf-8")


def test_the_readme_from_book_to_blog_post(page, capsys):
    run_commands("README.md")
    exec(*blocks("README.md", "python"), {})
    assert re.search(r"We must .* door\.\n\[.+, .+, .+\]", capsys.readouterr().out)

    with subprocess.Popen(
        [*BURBLE, "serve", "site", "--port", "0"], stdout=subprocess.PIPE
    ) as host:
        try:
            url = host.stdout.readline().decode().strip()
            [snippet] = blocks("README.md", "html")
            post = "<!doctype html>" + snippet.replace("https://example.org/burble/", url)
            Path("site/post.html").write_text(post, encoding="utf-8")
            page.goto(url + "post.html")
            page.get_by_role("button", name="Generate").click()
            expect(page.locator('[part~="sentence"]')).to_contain_text("We must", timeout=45_000)
        finally:
            host.terminate()


def test_the_guides(capsys):
    run_commands("docs/your-own-voice.md")
    assert burble.load("blog.json.br").info.title == "My blog"
    exec(*blocks("docs/markovify.md", "python"), {})
    assert re.fullmatch(r"\W?[A-Z].*[.?!]\W?\n", capsys.readouterr().out)


def test_the_sample_sentences_are_what_their_seeds_give():
    samples = re.findall(
        r"^\| (\d+) \| ?(.*?) \| (.*) \|$", (ROOT / "README.md").read_text("utf-8"), re.M
    )
    speeches = next(voice for voice in VOICES if voice.name == "speeches")
    model = burble.load(trained_voice(speeches, cache_folder("models")))
    written = [
        (seed, start, model.generate(seed=int(seed), start=start)) for seed, start, _ in samples
    ]
    assert samples
    assert written == samples
