"""What holds for every pairing, and how bad arguments are refused."""

import gc
import itertools
import random
import re
import weakref

import pytest

from headgen import Article, HeadgenError, generate
from headgen.article import analysis
from headgen.checks import check
from headgen.core.params import specs
from headgen.language.hindi.script import has_devanagari
from headgen.realizers import REALIZERS
from headgen.samples import load_samples
from headgen.selectors import SELECTORS

STORY = (
    "EASTMERE (AP) _ The city's debt-laden ferry operator, Lusk Lines, said on Monday that it "
    "won't pay $1.2 million (about 4% of sales) to the 300 passengers stranded in March.\n\n"
    '"We can\'t afford it," Ana Reyes, the chief executive, told reporters. Passengers plan to sue '
    "the operator, and the city may withdraw its licence. Lusk Lines runs six ferries."
)
ODD_TEXTS = [
    "Ferry",
    "It is.",
    "THE FERRY SANK OFF EASTMERE ON MONDAY, POLICE SAID.",
    "so the ferry sank on monday and nobody was hurt police say they are looking into it",
    "The ferry sank. " * 5,
    "- eggs\n- milk\n- bread",
    "José Núñez won 🎉 the <b>$5</b> prize *again*; =SUM(A1) says so.",
    '"(" said he, ",, ) --- \' and $ left.',
]
ODD_MARKS = [*'\u200b\u202e\u0301²½٣३़्🎉中\t"(—$%*,.', " 1e999", " n't", " " + "9" * 400]
ARTICLES = [Article(text) for text in [STORY, *ODD_TEXTS]]


def writers_share(selector):
    """The writer is slow, so the odd texts are shared out among its selectors."""
    return [ARTICLES[0], *ARTICLES[1:][list(SELECTORS).index(selector) :: len(SELECTORS)]]


def random_params(rng, *methods):
    values = {}
    for spec in (spec for method in methods for spec in specs(method.params)):
        if spec.name == "model":  # there is no house model to choose
            continue
        if isinstance(spec.default, bool):
            values[spec.name] = rng.random() < 0.5
        elif spec.choices:
            values[spec.name] = rng.choice(spec.choices)
        elif not isinstance(spec.default, str):
            values[spec.name] = rng.choice([spec.low, spec.default, spec.high])
    return values


@pytest.mark.parametrize(("selector", "realizer"), list(itertools.product(SELECTORS, REALIZERS)))
def test_every_pairing_gives_a_repeatable_headline_within_the_limit(selector, realizer):
    rng = random.Random(selector + realizer)
    articles = writers_share(selector) if realizer == "writer" else [ARTICLES[0]] * 5 + ARTICLES
    for article in articles:
        chars, words = rng.randint(12, 120), rng.randint(1, 20)
        params = random_params(rng, SELECTORS[selector], REALIZERS[realizer])
        headline = generate(article, selector, realizer, chars, words, **params)
        text = headline.text
        assert re.search(r"\w", text)
        assert len(text) <= chars
        assert len(text.split()) <= words
        assert (
            text == generate(article, selector, realizer, chars, words, trace=True, **params).text
        )
        for piece in headline.pieces:
            if not piece.rewrite:
                assert article.text[slice(*piece.span)].lower() == piece.text.lower()
        assert not re.search(r"\b(wo|ca)\b|\s(n't|'s)\b", text.lower())


def mutated(rng, text):
    """The opening, with words lost and repeated, and odd characters among them."""
    words = text.split()[:40]
    for odd in rng.sample(ODD_MARKS, 4):
        at = rng.randrange(len(words))
        words[at : at + 2] = [words[at] + odd] * rng.randint(1, 2)
    return " ".join(words)


@pytest.mark.parametrize("language", ["en", "hi"])
@pytest.mark.parametrize("realizer", REALIZERS)
def test_every_pairing_holds_on_a_damaged_article(realizer, language):
    rng = random.Random(realizer + language)
    text = mutated(rng, rng.choice(list(load_samples(language).values())).text)
    article, twin = Article(text), Article(text)
    assert article.language == language
    for selector in SELECTORS:
        chars, words = rng.randint(20, 120), rng.randint(2, 20)
        params = random_params(rng, SELECTORS[selector], REALIZERS[realizer])
        headline = generate(article, selector, realizer, chars, words, **params).text
        assert re.search(r"\w", headline)
        assert len(headline) <= chars and len(headline.split()) <= words
        assert language == "en" or not has_devanagari(headline)
        assert headline == generate(twin, selector, realizer, chars, words, **params).text


def test_no_cache_keeps_an_article_alive():
    article = Article(STORY)
    for realizer in REALIZERS:
        check(article, generate(article, "salience", realizer))
    held = [weakref.ref(article), weakref.ref(article.sentences[0])]
    del article
    gc.collect()
    gc.collect()  # what was remembered for the article is freed by the first
    assert [reference() for reference in held] == [None, None]


def test_the_default_limit_is_75_characters_unless_words_are_limited():
    assert len(generate(STORY, "lead", "prefix").text) in range(65, 76)
    assert len(generate(STORY, "lead", "prefix", max_words=20).text.split()) == 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"selector": "best"}, "Choose one of: lead, ne"),
        ({"realizer": 0}, "Choose one of: prefix"),
        ({"max_chars": 0}, "max_chars must be a whole number from 10 to 500"),
        ({"max_words": 2.5}, "max_words must be a whole number"),
        ({"selector": "plm", "width": float("nan")}, "width must be"),
        ({"selector": "plm", "kernel": "box"}, "one of gaussian"),
        ({"selector": "tf", "width": 3}, "no parameter 'width'. Theirs are: min_count"),
        ({"realizer": "trimmer", "preset": "stat1"}, "Its presets are: paper"),
    ],
)
def test_bad_arguments_say_what_to_do(arguments, message):
    with pytest.raises(HeadgenError, match=message):
        generate(STORY, **arguments)


def test_no_selector_shares_a_parameter_name_with_a_realizer():
    def names(table):
        return {spec.name for method in table.values() for spec in specs(method.params)}

    assert not names(SELECTORS) & names(REALIZERS)


def test_the_parser_forgets_its_words_once_it_has_met_too_many(monkeypatch):
    before = generate(STORY).text
    assert "Lusk" in analysis.load_pipeline().vocab
    monkeypatch.setattr(analysis, "_MOST_WORDS", 0)
    Article("The bridge reopened.").parsed()
    assert "Lusk" not in analysis.load_pipeline().vocab
    monkeypatch.undo()
    assert generate(STORY).text == before
