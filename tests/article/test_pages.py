"""Pages copied whole, saved pages and Markdown."""

from textwrap import fill

import pytest

from headgen import Article, HeadgenError

HEADLINE = "Harbour board votes to dredge east channel"
LEAD = "The harbour board voted on Monday to dredge the east channel, which has silted up."
REST = [
    "Work starts in the spring and should take a year, the board said in a statement.",
    "Two ferries have run aground in the channel since June, and one of them needed a tug.",
    "The dredging will cost $4 million, most of which will come from higher harbour dues.",
]
STORY = "\n\n".join([LEAD, *REST])
STANDFIRST = "Pilots have long warned that the east channel is too shallow for ferries."
MENU = ["Skip to content", "Sign in", "Home", "News", "Sport", "Business", "Weather", "Search"]
COOKIES = ["We use cookies to improve your experience and to show you adverts.", "Accept all"]
TEASER = "A baker from Oakhollow has won a national prize with his rye loaf for a third time."
FOOTER = ["Most read", "Baker wins again", TEASER, "About us", "© 2026 Eastmere Post"]
LINKS = ["Trending now", "Baker wins prize again", "Storm shuts schools", "Mayor opens new pool"]
TOPS = {
    "broadsheet": [
        *COOKIES,
        *MENU,
        HEADLINE,
        STANDFIRST.rstrip("."),
        "A dredger waits at the quay. Photograph: Tom de Wit/Eastmere Post",
        "Ana Reyes, Transport correspondent",
        "Tue 3 Mar 2026 14.05 GMT",
        "Share",
    ],
    "network": [
        *MENU,
        TEASER,
        *MENU,
        HEADLINE,
        "By Ana Reyes and Tom de Wit, EBC News",
        "3 minute read",
        "Updated 4:15 PM EST, Tue March 3, 2026",
        "A dredger waits at the quay in Eastmere, near the east channel.",
        "Tom de Wit/Getty Images",
    ],
    "magazine": [
        *MENU,
        "Transport",
        HEADLINE,
        STANDFIRST,
        "Listen to this article",
        "by Ana Reyes",
    ],
    "blog": [HEADLINE, "Posted on March 3, 2026 by Ana Reyes", "4 comments"],
    "broadcaster": [*MENU, HEADLINE, "2 hours ago", "Share", "Save", "Image source, EBC"],
}


@pytest.mark.parametrize("top", TOPS)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_copied_page_gives_its_story_and_its_headline(top, gap):
    article = Article(gap.join([*TOPS[top], LEAD, "Advertisement", *REST, *FOOTER]))
    assert (article.text, article.old_headline) == (STORY, HEADLINE)


def test_a_box_of_links_does_not_cut_off_the_lead():
    assert Article("\n".join([*MENU, HEADLINE, LEAD, *LINKS, *REST, *FOOTER])).text == STORY


@pytest.mark.parametrize(
    "top",
    [
        "Will the harbour board dredge the east channel?",
        "Harbour board votes to dredge east channel.",
        "The channel is silting up. Can anyone save it?\nBy Ana Reyes",
        "Harbour board finally votes to dredge silted east channel after two ferries run aground "
        "and furious pilots warn of worse to come in spring as dues rise\nBy Ana Reyes",
    ],
)
def test_a_headline_may_look_like_a_sentence(top):
    article = Article(f"{top}\n\n{STORY}")
    assert (article.text, article.old_headline) == (STORY, top.partition("\n")[0])


@pytest.mark.parametrize("above", ["", f"{HEADLINE}\n\n"])
@pytest.mark.parametrize(
    "first", ["It was over.", "Rain fell.", "The mayor resigned on Monday", LEAD.rstrip(".")]
)
def test_a_first_sentence_stays_though_short_or_without_a_stop(above, first):
    assert Article("\n\n".join([above + first, *REST])).sentences[0].text == first


@pytest.mark.parametrize(
    "text",
    [
        f"UPDATE: {STORY}",
        f"Update 2: {STORY}",
        f"BREAKING NEWS: EASTMERE (AP) -- {STORY}",
        f"]] {STORY}",
        f"{STORY} {'!' * 5000}",
        f"A dredger at the quay]] {STORY}",
        f"🚢 {STORY} 👍🏽",
        f"{STORY} Read more",
        f"{STORY} Read more: Baker wins prize again",
        STORY.replace("up.", "up. (Related: Baker wins again)"),
        STORY.replace("up.", "up.[1][2]").replace("east channel", "[[Lusk|east channel]]"),
        "• " + STORY.replace("\n\n", "\n• "),
    ],
    ids=range(12),
)
def test_residue_inside_a_paragraph_goes(text):
    assert Article(text).text == STORY


def test_what_was_set_aside_is_put_back_by_kind_or_by_text():
    text = f"{HEADLINE}\nBy Ana Reyes\nUpdate: EASTMERE (AP) — {STORY}"
    assert Article(text, ["byline"]).text == f"By Ana Reyes\n\n{STORY}"
    whole = Article(text, [aside.text for aside in Article(text).set_aside])
    assert whole.text.split() == text.split()
    assert not whole.set_aside


PARAGRAPHS = "".join(f"<p>{p}</p>" for p in [LEAD.replace("east ", "<a>east</a>\n "), *REST])
PAGE = f"""<!DOCTYPE html><html><head><title>{HEADLINE} | Post</title><script>var a;</script></head>
<body><h1>The Eastmere Post</h1><nav><ul>{"".join(f"<li><a>{m}</a></li>" for m in MENU)}</ul></nav>
<article><h1>{HEADLINE}</h1><p class="standfirst">{STANDFIRST}</p>{PARAGRAPHS}</article>
<footer>{TEASER}</footer></body></html>"""
MARKDOWN = STORY.replace("harbour board", "**harbour board**").replace("Two", "[Two](/ferries)")


@pytest.mark.parametrize(
    "text",
    [
        PAGE,
        f"<h1>{HEADLINE}</h1>{PARAGRAPHS}",
        f"# {HEADLINE}\n\n![A dredger](dredger.jpg)\n\n*By Ana Reyes*\n\n{MARKDOWN}",
        f"{HEADLINE}\r\n=====\r\n\r\n{MARKDOWN}",
        f'---\ntitle: "{HEADLINE}"\ndate: 2026-03-03\n---\n{MARKDOWN}',
    ],
    ids=range(5),
)
def test_markup_gives_its_story_and_its_headline(text):
    article = Article(text)
    assert (article.text, article.old_headline) == (STORY, HEADLINE)


def test_part_of_a_saved_page_can_be_put_back():
    assert Article(PAGE, [STANDFIRST]).text == f"{STANDFIRST}\n\n{STORY}"


def test_tags_and_stars_in_a_story_stay_text():
    text = "The 5* hotel paid $5 for a <b> tag and 2*3*4 *big* rooms, said user_name_1."
    assert Article(text).text == text


@pytest.mark.parametrize("page", ["<html><title>Post</title><script>go()</script>", "<!-- cut"])
def test_a_page_without_text_is_an_error(page):
    with pytest.raises(HeadgenError, match="no story"):
        Article(page)


@pytest.mark.parametrize("story", [LEAD.rstrip("."), fill(LEAD, 44)])
def test_a_headline_is_found_right_above_a_wrapped_or_unfinished_sentence(story):
    assert Article(f"{HEADLINE}\n{story}").old_headline == HEADLINE


def test_entities_are_spelled_out():
    assert Article("Hill &amp; Dale&#8217;s mill shut.").text == "Hill & Dale's mill shut."
