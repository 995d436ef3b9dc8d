"""The exports of blogs and social networks: only what their author wrote and published."""

import json

import pytest
from tests.unit.sources.samples import rows, zipped

import burble
from burble.errors import SourceError

A, B, SECRET = "The pears are ripe.", "The plums & figs are not.", "Nobody may know of this."
B_HTML = B.replace("&", "&amp;")
PUBLIC = "https://www.w3.org/ns/activitystreams#Public"


def item(body, status="publish", kind="post", more="", creator="ida"):
    return (
        f"<item><title>Is it a title?</title><dc:creator>{creator}</dc:creator>"
        f"<content:encoded><![CDATA[{body}]]></content:encoded><wp:status>{status}</wp:status>"
        f"<wp:post_type>{kind}</wp:post_type>{more}</item>\n"
    )


def wordpress(*items):
    return f"<!-- {'A remark. ' * 300}-->\n<rss><channel>{''.join(items)}</channel></rss>"


def entry(body, more="", kind="html"):
    return f'<entry><content type="{kind}">{body}</content>{more}</entry>'


def tweets(name, *texts):
    return f"window.YTD.{name}.part0 = " + json.dumps([{"tweet": {"full_text": t}} for t in texts])


def toot(text, to, kind="Create"):
    return {"type": kind, "to": [to], "cc": [], "object": {"content": f"<p>{text}</p>"}}


def ghost(html, **fields):
    return {"slug": "a", "status": "published", "visibility": "public", "html": html, **fields}


EXPORTS = {
    "wordpress": wordpress(
        item(
            f'{A}\n\n[caption id="1"]<img> {SECRET}[/caption]\x0c\n\n{B_HTML}',
            more=f"<wp:comment><wp:comment_content>{SECRET}</wp:comment_content></wp:comment>",
        ),
        *(item(SECRET, status) for status in ("draft", "private", "future", "pending", "trash")),
        item(SECRET, more="<wp:post_password>figs</wp:post_password>"),
        item(SECRET, kind="feedback"),
        item(f"<!-- wp:jetpack/paywall /-->{SECRET}"),
        item(
            SECRET,
            more="<wp:postmeta><wp:meta_key>_jetpack_newsletter_access</wp:meta_key>"
            "<wp:meta_value>paid_subscribers</wp:meta_value></wp:postmeta>",
        ),
    ),
    "rss": f"<rss><channel><description>{SECRET}</description>"
    f"<item><description>&lt;p&gt;{A}&nbsp;&lt;/p&gt;&lt;p&gt;The post Pears appeared first on "
    f"Fruit.&lt;/p&gt;</description></item><item><description>{B}</description></item>"
    f"<item><link>a#comment-1</link><description>{SECRET}</description></item></channel></rss>",
    "atom": "<?xml version='1.0'?><feed>"
    + entry("<div><p>The <em>pears</em> are ripe.</p></div>", kind="xhtml")
    + entry(B_HTML)
    + entry(SECRET, "<app:control><app:draft>yes</app:draft></app:control>")
    + entry(SECRET, "<thr:in-reply-to ref='1'/>")
    + "</feed>",
    "blogger": "<feed>"
    + "".join(
        entry(text, f"<blogger:type>{kind}</blogger:type><blogger:status>{state}</blogger:status>")
        for text, kind, state in [
            (A, "POST", "LIVE"),
            (B_HTML, "PAGE", "LIVE"),
            (SECRET, "POST", "DRAFT"),
            (SECRET, "COMMENT", "LIVE"),
        ]
    )
    + "</feed>",
    "ghost": {
        "db": [
            {
                "data": {
                    "posts": [
                        ghost(f'<p>{A}</p><div class="kg-card kg-signup-card">{SECRET}</div>'),
                        ghost(None, plaintext=B),
                        ghost(SECRET, status="scheduled"),
                        ghost(SECRET, visibility="members"),
                    ]
                }
            }
        ]
    },
    "json feed": {"items": [{"content_html": f"<p>{A}"}, {"content_text": B}]},
    "x": tweets(
        "tweets", f"@ida @jo_ {A} https://t.co/a1", B_HTML, f"RT @ida: {SECRET}", "Ask @jo."
    ),
    "x as csv": f"tweet_id,text,retweeted_status_id\n1,{A},\n2,{SECRET},7\n3,{B} RT @jo: {SECRET},",
    "mastodon": {
        "orderedItems": [
            toot(
                f'<span class="h-card"><a href="x">@<span>jo</span></a></span> {A} :pear:', PUBLIC
            ),
            {**toot(B_HTML, "followers"), "cc": [PUBLIC]},
            toot(SECRET, "followers"),
            {"type": "Announce", "to": [PUBLIC], "object": "https://example.org/1"},
        ]
    },
    "nested": {
        "about": SECRET,
        "data": {"posts": [{"body": A, "comments": [{"body": SECRET}]}, {"body": B}]},
        "drafts": [{"body": SECRET}],
    },
    "by id": {"1": {"body": A}, "2": {"body": B}, "3": {"body": ""}},
    "marked": [{"body": A}, {"body": B, "draft": False}, {"body": SECRET, "isDraft": True}],
    "marked csv": f"body,Status\n{A},done\n{SECRET},Draft\n{B},",
    "texts": [A, B],
    "stack exchange": rows(
        "posts",
        {"Id": "1", "Body": f"<p>{A}<p>{B_HTML}"},
        {"Id": "2", "Body": SECRET, "DeletionDate": "2020-01-01"},
        {"Id": "1000000010", "Body": SECRET},
    ),
}


def content(kind):
    return EXPORTS[kind] if isinstance(EXPORTS[kind], str) else json.dumps(EXPORTS[kind], indent=1)


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_gives_what_was_published_and_counts_the_rest(read, save, tally, kind):
    assert read(save("export", content(kind))) == [A, B]
    assert tally.dropped or kind in ("json feed", "texts")
    assert not tally.has_chat


@pytest.mark.parametrize("kind", sorted(EXPORTS.keys() - {"stack exchange"}))
def test_the_api_reads_it_the_same(kind):
    words = burble.train(content(kind).encode()).tables.vocabulary.words
    assert {"pears", "plums"} <= set(words)
    assert "know" not in words


def test_the_api_leaves_dumps_to_the_command():
    with pytest.raises(SourceError, match="is a dump, which only the command reads"):
        burble.train(content("stack exchange"))


@pytest.mark.usefixtures("small_blocks")
def test_a_damaged_or_cut_off_feed_loses_only_that_entry(read, save, tally):
    text = wordpress(item(A), item(SECRET, more="<open>"), item(B), item(SECRET))
    assert read(save("a.xml", text[:-60])) == [A, B]
    assert tally.dropped == {"damaged entry": 1}
    assert any("is cut off" in note for note in tally.notes)


def test_one_author_of_a_blog(read, save):
    assert read(save("a.xml", wordpress(item(A), item(B, creator="jo"))), speaker="Jo") == [B]


def test_an_x_archive_gives_no_messages_likes_or_posts_to_a_circle(read, save, tally):
    files = {
        "Your archive.html": f"<p>{SECRET}",
        "data/tweets.js": tweets("tweets", A, SECRET),
        "data/tweets-part1.js": tweets("tweets", B),
        "data/twitter-circle-tweet.js": tweets("twitter_circle_tweet", SECRET),
        "data/like.js": tweets("like", SECRET),
        "data/README.txt": SECRET,
    }
    assert sorted(read(save("x.zip", zipped(files)))) == [A, B]
    assert len(tally.skipped) == 4
    with pytest.raises(SourceError, match="is an X archive's direct_messages, not its posts"):
        read(save("dm.js", tweets("direct_messages", SECRET)))


def test_a_medium_draft_is_known_by_its_footer(read, save):
    footer = '<footer>{}Exported from <a href="https://medium.com">Medium</a></footer>'
    published = save("a.html", f"<p>{A}</p>" + footer.format('<a class="p-canonical">Link</a>'))
    assert read(published, save("b.html", f"<p>{SECRET}</p>" + footer.format(""))) == [A]


def test_facebooks_double_encoding_is_undone(read, save):
    text = "We’re at the café 🎉 today."
    path = save("a.json", json.dumps([{"text": text.encode().decode("latin-1")}]))
    assert read(path) == [text.replace("’", "'")]


def test_two_lists_of_prose_need_a_choice(read, save):
    path = save("a.json", json.dumps({"essays": [{"body": A}], "letters": [{"body": B}]}))
    with pytest.raises(SourceError, match="'essays', 'letters'; choose one with --field"):
        read(path)
    assert read(path, field="letters") == read(path, field="letters.body") == [B]


def test_a_field_that_changes_its_name_is_not_passed_over(read, save):
    lines = [json.dumps({"text": A})] * 1500 + [json.dumps({"body": B})]
    with pytest.raises(SourceError, match="'text', 'body'"):
        read(save("a.jsonl", "\n".join(lines)))


def test_an_unquoted_comma_does_not_cut_a_sentence_short(read, save, tally):
    whole = "It cost 1,000 pounds, or so they say."
    assert read(save("a.csv", f"id,text\n1,{whole}\n2,{A}\n3,{B}")) == [whole, A, B]
    assert read(save("b.csv", f"text,id\n{whole},1\n{A},2\n{B},3")) == [A, B]
    assert tally.dropped == {"damaged entry": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": [{"body": "It is cut', "cut-off JSON"), ('[{"a":' * 200_000, "nested too deeply")],
    ids=["cut", "deep"],
)
def test_bad_json_says_why(read, save, text, cause):
    with pytest.raises(SourceError, match=f"a.json is .*{cause}"):
        read(save("a.json", text))
