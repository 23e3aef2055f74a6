import textwrap

import pytest

from headgen import Article, HeadgenError

LEAD = (
    "The harbour board voted on Monday to dredge the east channel, its chair, Dr. Ilse Maro, said."
)
BODY = 'Work starts in the spring and should take a year. "It\'s overdue," a pilot said.'
STORY = f"{LEAD}\n\n{BODY}"


@pytest.mark.parametrize(
    "dateline",
    [
        "EASTMERE (AP) _ ",
        "EASTMERE, Lusk Valley (AP) -- ",
        "EASTMERE/ALDBURY (Reuters) - ",
        "Oakhollow (CNN) ",
        "(CNN) ",
        "EASTMERE, March 3 (Wire Service) -- ",
        "NEW ALDBURY, N.Y. — ",
        "EASTMERE—",
        "NEW ALDBURY: ",
        "Oakhollow, Jan 4 (PTI) ",
    ],
)
def test_a_dateline_is_set_aside(dateline):
    article = Article(dateline + STORY)
    assert article.text == STORY
    assert [aside.kind for aside in article.set_aside] == ["dateline"]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("By Ana Reyes and Tom de Wit", "byline"),
        ("By Ana Reyes, Transport Correspondent", "byline"),
        ("Editor's note: This story has been updated.", "editor's note"),
        ("(Eds: Corrects the spelling of the chair's name)", "editor's note"),
        ("Published March 3, 2026 at 4:15 p.m. ET", "date"),
        ("Photo: A dredger at the quay.", "caption"),
        ("Advertisement", "page furniture"),
        ("Harbour board votes to dredge channel", "old headline"),
    ],
)
def test_front_matter_is_set_aside(line, kind):
    article = Article(f"{line}\n\n{STORY}")
    assert article.text == STORY
    assert [(aside.kind, aside.text) for aside in article.set_aside] == [(kind, line)]


@pytest.mark.parametrize(
    "first",
    [
        "By Monday the river had risen two metres.",
        "By March, Oakhollow had no ferry.",
        "NASA - the space agency - will close two centres.",
        "The World Health Organization (WHO) - a UN body - declared the outbreak over.",
        "COVID-19 cases doubled in a week.",
        "More than 40 homes were flooded.",
        "Watch makers reported a record year.",
    ],
)
def test_a_real_first_sentence_stays(first):
    assert Article(f"{first}\n\n{BODY}").sentences[0].text == first


def test_a_lone_line_is_the_article():
    assert Article("Ferry runs aground").text == "Ferry runs aground"


def test_tex_quotes_become_plain_and_are_reported():
    article = Article(STORY.replace('"It', "``It").replace(',"', ",''"))
    assert article.text == STORY
    assert [aside.kind for aside in article.set_aside] == ["TeX-style quotes"]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: "\ufeff  " + text.replace(" ", "\xa0") + "\n\n",
        lambda text: f"\x1b[32m{text}\x1b[0m",
        lambda text: text.replace("harbour", "har\xadbour"),
        lambda text: text.replace("\"It'", "“It’").replace(',"', ",”"),
        lambda text: text.replace("said.\n\n", "said.\n\n\t"),
        *(
            lambda text, width=width: "\n\n".join(
                textwrap.fill(p, width) for p in text.split("\n\n")
            )
            for width in (30, 40, 55, 72, 80)
        ),
    ],
)
def test_typing_habits_do_not_change_the_article(retype):
    assert Article(retype(STORY)).text == STORY


def test_a_missing_space_after_a_stop_is_put_in():
    assert Article("The ferry sank.Nobody was hurt.").text == "The ferry sank. Nobody was hurt."


@pytest.mark.parametrize("text", ["", " \n ", "?!... --", "12 34", None, b"bytes", "%PDF-1.4 obj"])
def test_no_words_is_an_error(text):
    with pytest.raises(HeadgenError, match="article"):
        Article(text)


def test_an_overlong_article_is_refused():
    with pytest.raises(HeadgenError, match="limit is 200,000"):
        Article("word " * 40_001)


@pytest.mark.parametrize(
    "text",
    [
        'It sank in 2019. "Nobody was hurt," she said.',
        'She said "it sank." Nobody was hurt.',
        "It was sold to NATO. EU states objected.",
    ],
)
def test_a_missing_space_goes_on_the_right_side(text):
    assert Article(text.replace(". ", ".").replace('." ', '."')).text == text


def test_plural_titles_end_no_sentence():
    assert len(Article("The prize went to Drs. Maro and Wit and Profs. Lee and Ng.").sentences) == 1
