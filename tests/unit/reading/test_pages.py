import pytest

from burble.reading import Tally, clean, html_paragraphs, paragraphs


def sentences(text, name=""):
    return list(clean(paragraphs(text, name=name), Tally()))


PAGE = """<!DOCTYPE html><html><head><title>Not this.</title><style>p { top: 0 }</style>
<script>let a = "<p>Not this.</p>";</script><body class="sidebar">
<nav><p>Not this.</nav><div class="cookie-banner"><div>Not this.</div>Not this.</div>
<div><p>This is outside the article.</p></div>
<article><header><h1>Is it not this?</h1></header>
<p>The ferry left at <b>da</b>wn &amp; <a href="/x">nobody</a>
waved.<sup><a href="#n1">1</a></sup><p>She said <q>go</q> and<br>we went.
<figure><img src="a.png"><figcaption>Not this.</figcaption></figure>
<pre>not_this()</pre><p hidden>Not this.</p><p><a href="/more">Read all about it.</a></p>
<p>Run <code>make</code> first. Then call <code>f(x[0])</code> twice.
The area is <span class="math">r^2</span> here.</p>
<ul><li>Bring a coat.<li>A hat</ul><table><tr><td>Not this.<td>4</table>
<section id="comments"><article><p>Not this.</p></article></section>
</article><footer>Not this.</footer>"""

POST = """---
title: "Not this."
tags:
  - boats
---
# Is it not this?

The *ferry* left at [dawn](https://example.org/a "Not this.") and
**nobody** waved.[^1] It cost $5 or $6. See [my notes]({% post_url notes %}) or [[Tides|the tides]].

![Not this.](a.png)
*Not this either.*

```python
print("Not this.")
```

{% highlight ruby %}
Not this.
{% endhighlight %}

{{< figure src="a.png" >}}

> Time and tide wait for no one.

- Bring a coat.
- A hat

| Not this. | b |
|---|---|
| Not this. | 4 |

The area is $\\pi r^2$ here. <!-- Not this. --> It was ~~not~~ fine.

[^1]: Not this.
"""


@pytest.mark.parametrize("name", ["page.HTML", ""])
def test_a_page_gives_its_running_text(name):
    assert sentences(PAGE, name) == [
        "The ferry left at dawn & nobody waved.",
        'She said "go" and we went.',
        "Run make first.",
        "Bring a coat.",
    ]


@pytest.mark.parametrize("name", ["post.md", ""])
@pytest.mark.parametrize("start", ["", "\ufeff", "\n"])
def test_a_post_gives_its_running_text(name, start):
    assert sentences(start + POST.replace("\n", "\r\n"), name) == [
        "The ferry left at dawn and nobody waved.",
        "It cost $5 or $6.",
        "See my notes or the tides.",
        "Time and tide wait for no one.",
        "Bring a coat.",
        "It was fine.",
    ]


def test_toml_front_matter():
    assert sentences('+++\ntitle = "Not this."\n+++\nIt rained.') == ["It rained."]


@pytest.mark.parametrize(
    "extra",
    [
        "{% comment %}Not this.{% endcomment %}",
        "{%- comment -%}\nNot this.\n\n```\nNor this.\n{%- endcomment -%}",
        "Type `{% comment %}` to open one.",
        "{% highlight sh %}Not this.{% endhighlight %}",
        "{{< highlight sh >}}Not this.{{< /highlight >}}",
        "- A list\n\n  {% highlight sh %}\n  ls\n\n  Not this.\n  {% endhighlight %}",
        '{{< figure src="a.png"\n  caption="Not this. Nor this. Nor that." >}}',
        '{% include figure.html\n  caption="Not this. Nor this. Nor that."\n%}',
    ],
)
def test_a_generators_tags_take_no_more_and_no_less_than_their_own(extra):
    assert sentences(f"It rained.\n\n{extra}\n\nWe left.", "a.md") == ["It rained.", "We left."]


def test_a_comment_or_an_emoji_inside_a_paragraph():
    post = "It rained. {% comment %}No. Not this. Nor this.{% endcomment %} We left :smile: at ten."
    assert sentences(post, "a.md") == ["It rained.", "We left at ten."]


def test_json_front_matter():
    post = '{\n  "summary": "No. Not this. Nor this."\n}\nIt rained.'
    assert sentences(post, "a.md") == ["It rained."]


def test_rules_around_an_opening_line_are_not_front_matter():
    assert sentences("---\nIt rained.\n\n---\nWe left.", "a.md") == ["It rained.", "We left."]


def test_a_markdown_list_of_titles():
    assert sentences("# Ideas\n\n- The long crossing\n- Who waved", "a.md") == [
        "The long crossing",
        "Who waved",
    ]


def test_a_teaser_does_not_hide_the_text():
    page = "<div><p>The ferry left at dawn and nobody waved.</p></div><article>See more.</article>"
    assert "The ferry left at dawn and nobody waved." in sentences(page)


def test_a_post_inside_a_widget_is_read():
    page = '<div class="widget"><p>The ferry left at dawn.</p><p class="byline">Not this.</div>'
    assert sentences(page + "<nav>Not this.</nav>") == ["The ferry left at dawn."]


def test_code_is_kept_on_request():
    page = "<p>Call <code>f(x)</code> now.</p><pre><code>if (a) {\n  b();\n}</code></pre>"
    kept = list(clean(html_paragraphs(page, keep_code=True), Tally()))
    assert kept == ["Call f(x) now.", "\tif (a) {", "\tb();", "\t}"]


@pytest.mark.parametrize("ending", ["<![ ", "<a ", "<!--", "<div>", "<b></i>"])
def test_broken_or_deep_markup_loses_nothing_before_it(ending):
    assert sentences("<p>It rained.</p>" + ending * 50_000) == ["It rained."]


def test_a_long_post_may_be_cut_inside_its_code():
    post = "It rained.\n\n```\n" + ("Not this. " * 50 + "\n\n") * 1200 + "```\n\nWe left."
    assert sentences(post, "a.md") == ["It rained.", "We left."]


def test_one_link_does_not_make_a_chat_markdown():
    assert sentences("hi all\nsee [this](/a)\nwhat is it\nno idea") == [
        "hi all",
        "what is it",
        "no idea",
    ]
