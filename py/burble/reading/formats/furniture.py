"""How pages and books mark what surrounds their text, and what only subscribers may read."""

import re
from collections.abc import Mapping

from burble.text.abbreviations import word_set

# Classes, ids and roles.
_LABELS = word_set(
    """ad ads advertisement author-bio banner breadcrumb breadcrumbs byline caption comment
    comment-list commentlist comments complementary contentinfo disqus_thread entry-meta footer
    hatnote infobox menu nav navbar navbox navigation pagenum pagination pg-boilerplate post-meta
    reference references related related-posts respond screen-reader-text share sharedaddy sidebar
    site-footer site-header sr-only toc visually-hidden webmentions wp-caption-text
    button-wrapper captioned-button-wrap digest-post-embed embedded-post-wrap feedflare fnanchor
    graf--mixtapeembed graf--pullquote graf--subtitle instagram instagram-media p-summary pullquote
    quote-inline tweet twitter-embed twitter-tweet wp-block-buttons wp-block-embed
    wp-block-pullquote covernote mynote tn tnote tnotes transnote trnote"""
)
_LABEL_FAMILIES = re.compile(
    r"comments?[-_](?:area|body|content|section|thread|container|wrapper)|footnote|transcriber"
    r"|(?:.*[-_])?(?:subscribe|subscriptions?|newsletter|sign-?up|paywall|mailchimp|cookies?)"
    r"(?:$|[-_](?:ban|bar|box|c[ao]|cta|form|law|modal|notice|pop|prompt|sec|sign|sub|widget|wrap))"
    r"|mc_embed"
    r"|kg-(?:bookmark|button|cta|embed|product)-card"
)
# A blog also labels a post by its categories and its type.
_POST = word_set("entry h-entry hentry post")
# EPUB's `epub:type`, and the same as a role after "doc-".
_APPARATUS = word_set(
    """annoref annotation backlink biblioref bibliography colophon contributors copyright-page cover
    credits endnote endnotes errata footnote footnotes glossary halftitlepage imprint index
    landmarks loi lot marginalia note noteref other-credits page-list pagebreak pagefooter
    pageheader pagelist pullquote rearnote rearnotes seriespage titlepage toc"""
)
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden")
_GATED = re.compile(
    r"""<!--kg-gated-block:begin(?s:.*?)(?:<!--kg-gated-block:end-->|\Z)
      | (?: <!--\ ?(?:members-only|wp:jetpack/paywall|wp:premium-content/)
          | <div[^<>]*class="paywall-jump ) (?s:.*)""",
    re.VERBOSE,
)


def is_furniture(tag: str, attributes: Mapping[str, str]) -> bool:
    kinds = f"{attributes.get('epub:type', '')} {attributes.get('role', '')}".replace("doc-", "")
    if not _APPARATUS.isdisjoint(kinds.split()):
        return True
    if "hidden" in attributes or _HIDDEN.search(attributes.get("style", "")):
        return True
    labels = " ".join(attributes.get(name, "") for name in ("class", "id", "role")).lower().split()
    if tag in ("html", "body", "main") or not labels:
        return False
    is_post = tag == "article" or not _POST.isdisjoint(labels)
    if is_post:
        return any(label.startswith("comment") for label in labels)
    return not _LABELS.isdisjoint(labels) or any(map(_LABEL_FAMILIES.match, labels))


def without_gated(page: str) -> str:
    return _GATED.sub("", page)
