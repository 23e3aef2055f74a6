"""Inline markup, charsets, and pages that hold no story."""

import io
import json
from html import escape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from headgen import Article, HeadgenError, generate
from headgen.article.formats.markup import unmark
from headgen.article.reading import read_article

REST = [
    "Work starts in the spring and should take a year, the board said in a statement.",
    "Two barges have run aground in the channel since June, and one of them needed a tug.",
    "The dredging will cost $4 million, most of which will come from higher harbour dues.",
]
MENU = "<nav><a href='/'>Home</a> <a href='/sport'>Sport</a></nav>"
KEPT = [
    *"a abbr b bdi button cite code em font i ins label mark small span sub time u x-term".split(),
    *(f"span class='{name}'" for name in "link share-text meta author caption ad-free".split()),
    "a href='/topic' class='related'",
    "span aria-hidden='true'",
]
LEFT_OUT = [
    *"s del strike script".split(),
    "span style='text-decoration: line-through'",
    "span style='display:none'",
    "span hidden",
    "span class='sr-only'",
]
SILENT = ["<sup><a href='#n2'>2</a></sup>", "<sup>[3]</sup>", "<!-- x -->", "<wbr>", "<img alt=x>"]


def page(body, title="Channel to be dredged", head=""):
    return f"<!doctype html><html><head><title>{title}</title>{head}</head><body>{MENU}{body}"


def story(lead, head=""):
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in [lead, *REST])
    return page(f"<article>{paragraphs}</article>", head=head)


def wrapped(tag, html):
    return f"<{tag}>{html}</{tag.split()[0]}>"


def joined(pairs):
    return "".join(html for html, _ in pairs), "".join(text for _, text in pairs)


WORDS = st.sampled_from(["not", " ", "\n ", " did ", "14", "é", "&", "<", ", ", "un"])
MARKUP = st.recursive(
    st.one_of(
        WORDS.map(lambda word: (escape(word), word)),
        st.sampled_from(SILENT).map(lambda html: (html, "")),
        st.sampled_from(LEFT_OUT).map(lambda tag: (wrapped(tag, "never"), "")),
    ),
    lambda inner: st.builds(
        lambda tag, pair: (wrapped(tag, pair[0]), pair[1]),
        st.sampled_from(KEPT),
        st.lists(inner, max_size=4).map(joined),
    ),
    max_leaves=8,
)


@settings(deadline=None, derandomize=True)
@example(("<a>14<sup><a href='#n2'>2</a></sup></a>", "14"))
@given(st.lists(MARKUP, max_size=4).map(joined))
def test_a_paragraph_reads_as_it_is_shown_whatever_its_markup(pair):
    html, text = (f"The harbour board voted {part} to dredge the east channel." for part in pair)
    assert unmark(story(html)).story.split("\n\n") == [" ".join(text.split()), *REST]


@pytest.mark.parametrize("tag", ["a href='/vote'", "a name='top'", "span class='link'"])
def test_a_lead_stays_though_all_of_it_is_marked(tag):
    lead = "The harbour board voted on Monday to dredge the east channel."
    assert unmark(story(wrapped(tag, lead))).story.startswith(lead)


def test_preformatted_text_keeps_its_paragraphs():
    text = "\n\n".join(REST)
    assert unmark(page(f"<pre>{text}</pre>")).story == text


CARD = "<span class='rollover-block'>" + "<a href='/more'>More on the mayor</a>" * 9 + "</span>"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("2 x 10<sup>9</sup> cells", "2 x 10^9 cells"),
        ("10<sup>&minus;3</sup> grams", "10^-3 grams"),
        ("40 km<sup>2</sup> of CO<sub>2</sub>", "40 km² of CO2"),
        ("its 3<sup>rd</sup> barge", "its 3rd barge"),
        ("2<sup>1</sup>/<sub>2</sub> tons", "2 1/2 tons"),
        ("27<sup>1</sup> barges<sup>2,3</sup> of 2019<sup>4</sup> make", "27 barges of 2019 make"),
        ("27<a href='#n'><sup>5</sup></a> barges<a href='#n'>[6]</a>", "27 barges"),
        ("<q>nothing</q>", '"nothing"'),
        (f"<span><a href='/ana'>Ana Reyes</a>{CARD}</span>", "Ana Reyes"),
        ("no<br>oil", "no oil"),
    ],
)
def test_marks_do_not_change_a_fact(html, text):
    for source in (story("Divers found {} in the dock."), "<p>Divers found {} in the dock.</p>"):
        lead = unmark(source.replace("{}", html)).story.partition("\n\n")[0]
        assert " ".join(lead.split()) == f"Divers found {text} in the dock."


@pytest.mark.parametrize("power", ["6", "-3"])
def test_a_power_reaches_the_headline_whole(power):
    lead = f"Inspectors found 10<sup>{power}</sup> grams of oil in the east channel on Monday."
    assert f"10^{power} grams" in generate(story(lead), realizer="hybrid").text


@pytest.mark.parametrize(
    "lead",
    [
        "The board <del>will</del> <ins>won't</ins> dredge the <a href='/c'>channel</a>.",
        "The board ~~will~~ won't dredge the channel.",
        "The board **won't** dredge[^1] the <em>channel</em>.",
        "The board won't dredge the channel.</span><br />",
    ],
)
def test_text_and_markdown_lose_tags_and_struck_words(lead):
    article = Article("\n\n".join([lead, *REST]))
    assert article.text.split("\n\n") == ["The board won't dredge the channel.", *REST]


@pytest.mark.parametrize(
    ("encoding", "head"),
    [
        ("cp1250", "<meta charset='windows-1250'>"),
        ("iso8859-2", "<meta http-equiv='Content-Type' content='text/html; charset=ISO-8859-2'>"),
        ("utf-8-sig", "<meta charset='windows-1250'>"),
        ("utf-16", "<meta charset='utf-8'>"),
        ("utf-8", ""),
    ],
)
def test_a_page_is_read_in_its_charset(encoding, head):
    lead = "Jiří Dvořák of Plzeň will lead the harbour board."
    text = read_article(io.BytesIO(story(lead, head).encode(encoding)), "a.html")
    assert Article(text).sentences[0].text == lead


TEASERS = "".join(f"<h2><a href='/{n}'>Story {n}</a></h2><p>{p}</p>" for n, p in enumerate(REST))
SHELL = "<div id='app'>Loading...</div><noscript>Turn on JavaScript.</noscript><script></script>"


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        (page("<p>The upstream machine gave no valid answer.</p>", "502 Bad Gateway"), "an error"),
        (page("<p>Sorry, we couldn't find that page.</p><p>Try our search.</p>"), "an error"),
        (page("<p>We and our partners store cookies.</p><p>You may object.</p>"), "a cookie wall"),
        (page("<p>Subscribe today to go on reading.</p>"), "a sign-in page"),
        (page(SHELL), "an empty shell"),
        (page(f"<h1>Latest news</h1>{TEASERS}"), "a list of several stories"),
        (page("<p><a href='/1'>Board votes to dredge east channel</a></p>" * 6), "a list of"),
        (page("<p>The link may be out of date.</p>", "Post | Page not found"), "an error"),
        ("<h1>403 Forbidden</h1><p>Access to the folder is barred.</p>", "an error"),
    ],
    ids=range(9),
)
def test_a_page_with_no_story_is_refused_by_name(html, kind):
    with pytest.raises(HeadgenError, match=f"no story: it is {kind}"):
        Article(html)


@pytest.mark.parametrize(
    ("title", "lead"),
    [
        ("404 rescued", "Crews took 404 people off a barge."),
        ("Diver not found", "A missing diver was not found on Monday."),
        ("Cookie fine", '"We use cookies on our site," the fined firm said.'),
        ("Letter", "We owe our pilots a deeper channel."),
    ],
)
@pytest.mark.parametrize("below", ["", TEASERS])
def test_a_short_story_is_not_taken_for_one(title, lead, below):
    html = page(f"<article><h1>{title}</h1><p>{lead}</p></article>{below}", title)
    assert lead in unmark(html).story


@pytest.mark.parametrize("body", [SHELL, "<p>We use cookies to measure your visit.</p>"])
def test_a_page_may_carry_its_story_as_data(body):
    data = json.dumps({"@graph": [{"@type": "NewsArticle", "articleBody": "\n".join(REST)}]})
    article = Article(page(body, head=f"<script type='application/ld+json'>{data}</script>"))
    assert (article.text, article.old_headline) == ("\n\n".join(REST), "Channel to be dredged")


def test_a_feed_is_read_only_if_it_has_one_story():
    entry = f"<entry><title>Work to start</title><summary>&lt;p>{REST[0]}</summary></entry>"
    feed = "<?xml version='1.0'?><feed xmlns='http://www.w3.org/2005/Atom'>{}</feed>"
    assert Article(feed.format(entry)).text == REST[0]
    with pytest.raises(HeadgenError, match="a feed of 2 stories"):
        Article(feed.format(entry * 2))
