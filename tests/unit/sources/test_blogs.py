import re

import pytest
from tests.unit.sources.samples import tarred, zipped

import burble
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
        "---\n  title: No\n  Draft: yes\n---",
        "---\ntitle: No: not valid YAML\nis_draft: 'true'\n---",
        "---\n# a remark\n\n{title: No, private: true}\n---",
        "---\ntitle: No\nbuild:\n  render: never\n---",
        "---\nstatus:\n  - draft\n---",
        "Title: No\nStatus: hidden\n",
        "No\n##\n\n:status: draft\n",
    ],
)
def test_a_draft_is_skipped_unless_asked_for(read, save, tally, tmp_path, front_matter):
    post, draft = save("a.md", POST), save("b.md", f"{front_matter}\n{OTHER}")
    assert read(tmp_path) == SENTENCES
    assert len(tally.skipped) == 1
    assert read(post, draft) == SENTENCES
    assert read(draft, format="markdown") == [OTHER]
    with pytest.raises(SourceError, match=r"b\.md is marked as a draft"):
        burble.train(draft)
    with pytest.raises(SourceError, match="is marked as a draft"):
        burble.train(f"{front_matter}\n{OTHER}")


def post(front_matter=""):
    return f"---\ntitle: No\n{front_matter}\n---\n{OTHER}"


JEKYLL = (
    "defaults:\n- scope: {path: notes}\n  values: {published: false}\nexclude: [todo, '*.tmp.md']"
)
BLOGS = {
    "future": ({"b.md": post("date: 2999-01-01T10:00:00+01:00")}, "dated in the future"),
    "future in words": ({"b.md": post("pubDate: Jul 08 2999")}, "dated in the future"),
    "future by name": ({"_posts/2999-01-01-b.md": post()}, "dated in the future"),
    "expired": ({"b.md": post("expiryDate: 2001-01-01")}, "has expired"),
    "password": ({"b.md": post("password: plums")}, "locked by a password"),
    "cascade": (
        {"content/x/_index.md": "---\ncascade:\n- draft: true\n---", "content/x/y/b.md": post()},
        "marked as a draft",
    ),
    "cascade in the settings": (
        {
            "hugo.toml": "[[cascade]]\ndraft = true\n[cascade.target]\npath = '{/x,/x/**}'",
            "content/x/b.md": post(),
        },
        "marked as a draft",
    ),
    "ignored": (
        {"hugo.yaml": "ignoreFiles: ['b\\.md$']", "content/b.md": post()},
        "left out by the blog's settings",
    ),
    "bundle": ({"x/index.md": post("draft: true"), "x/b.md": OTHER}, "part of a post that is not"),
    "draft section": ({"x/_index.md": post("draft: true"), "x/y/b.md": OTHER}, "section that is a"),
    "excluded": ({"_config.yml": JEKYLL, "todo/b.md": post()}, "left out by the blog's settings"),
    "defaults": ({"_config.yml": JEKYLL, "notes/b.md": post()}, "marked as a draft"),
    "collection": ({"_config.yml": JEKYLL, "_ideas/b.md": post()}, "underscore"),
    "pelican": (
        {
            "x/pelicanconf.py": "DEFAULT_METADATA = {\n 'status': 'draft',\n}",
            "x/content/b.md": OTHER,
        },
        "marked as a draft",
    ),
    "backup": ({"b.md~": OTHER}, "an editor's backup"),
    "medium": ({"posts/draft_b.html": f"<p>{OTHER}"}, "named as a draft"),
    "substack": (
        {"x/posts.csv": "post_id,is_published\n1.b,false", "x/posts/1.b.html": f"<p>{OTHER}"},
        "is a draft",
    ),
    "paid": (
        {
            "x/posts.csv": "post_id,is_published,audience\n1.b,true,only_paid",
            "x/posts/1.b.html": f"<p>{OTHER}",
        },
        "only for subscribers",
    ),
}


@pytest.mark.parametrize("pack", [None, zipped, tarred])
@pytest.mark.parametrize("kind", BLOGS)
def test_what_is_not_published_is_named_with_its_reason(read, save, tally, tmp_path, kind, pack):
    files, reason = BLOGS[kind]
    files = {**files, "content/a.md": POST}
    if pack:
        save("blog", pack({name: text.encode() for name, text in files.items()}))
    else:
        for name, text in files.items():
            save(f"blog/{name}", text)
    assert read(tmp_path / "blog") == SENTENCES
    [skip] = [skip for skip in tally.skipped if re.search(r"b\.(md|html)", skip.name)]
    assert reason in skip.reason


@pytest.mark.parametrize("kind", ["cascade", "excluded", "substack"])
def test_a_file_that_is_named_is_still_judged_by_the_folders_above_it(read, save, kind):
    *_, named = (save(name, text) for name, text in BLOGS[kind][0].items())
    assert read(named, save("a.md", POST)) == SENTENCES


def test_a_post_may_overrule_its_section_and_a_collection_may_be_built(read, save, tmp_path):
    save("hugo/x/_index.md", "---\ncascade: {draft: true}\n---")
    save("hugo/x/a.md", POST)
    save("jekyll/_config.yml", "collections:\n  my_notes: {output: true}")
    save("jekyll/_my_notes/b.md", post("date: 2001-01-01\nstatus: evergreen"))
    assert read(tmp_path) == [*SENTENCES, OTHER]
