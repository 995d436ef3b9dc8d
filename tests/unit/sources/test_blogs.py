import pytest
from tests.unit.sources.samples import zipped

from burble.errors import SourceError

POST = "---\ntitle: Leeks\ndraft: false\npublished: true\n---\nThe leeks are in.\n\ndraft: true"
SENTENCES = ["The leeks are in."]
OTHER = "This is not for readers."


@pytest.mark.parametrize(
    ("post", "others"),
    [
        ("_posts/a.md", "_config.yml _drafts/b.md _site/a.html vendor/b.md README.md"),
        ("content/a.md", "hugo.toml public/a.html themes/b/content/b.md README.md"),
    ],
)
def test_a_blogs_root_gives_only_its_writing(read, save, tmp_path, post, others):
    save(post, POST)
    for name in others.split():
        save(name, OTHER)
    assert read(tmp_path) == SENTENCES


def test_the_same_names_are_read_outside_a_blog(read, save, tmp_path):
    save("content/a.md", POST)
    save("themes/b.md", OTHER)
    assert read(tmp_path) == [*SENTENCES, OTHER]


def test_the_drafts_folder_is_read_only_by_name(read, save):
    assert read(save("blog.zip", zipped({"a.md": POST, "_drafts/b.md": OTHER}))) == SENTENCES
    assert read(save("_drafts/b.md", OTHER).parent) == [OTHER]


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\ndraft: true\n---",
        "\ufeff---\r\ntitle: No\r\npublished: False # not yet\r\n---\r",
        "+++\ndraft = true\n+++",
        '{\n  "draft": true\n}',
    ],
)
def test_a_draft_is_skipped_unless_asked_for(read, save, tally, tmp_path, front_matter):
    post, draft = save("a.md", POST), save("b.md", f"{front_matter}\n{OTHER}")
    assert read(tmp_path) == SENTENCES
    assert len(tally.skipped) == 1
    assert read(post, draft) == SENTENCES
    assert read(draft, format="markdown") == [OTHER]
    with pytest.raises(SourceError, match=r"b\.md is marked as a draft"):
        read(draft)
