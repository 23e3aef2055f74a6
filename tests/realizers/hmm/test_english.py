import pytest

from headgen import HeadgenError, generate
from headgen.article import Article
from headgen.core.limit import Limit
from headgen.realizers.hmm import HmmParams, realize
from headgen.realizers.hmm.variants import variant
from headgen.realizers.hmm.window import window
from headgen.selectors.selection import Selection

STORY = Article(
    "The city council on Tuesday rejected a plan to build a new stadium near the harbour, after "
    "months of protests by residents who feared higher rents and heavy traffic. "
    "The mayor's office didn't approve the $5 million loan for New York, or an 8% tax-rate rise. "
    "Builders will appeal in the spring."
)


def hmm(text=STORY, **options):
    return generate(text, "lead", "hmm", **options)


def test_the_headline_keeps_the_main_clause_and_points_at_its_words():
    headline = hmm()
    assert "council rejected" in headline.text.replace(" on Tuesday", "")
    assert all(STORY.text[slice(*p.span)].lower() == p.text.lower() for p in headline.pieces)
    assert len({headline.text, *headline.alternatives}) == 6
    assert headline.trace is None
    assert hmm(trace=True).trace.ranked[0].text == headline.text


@pytest.mark.parametrize("limit", [Limit(10), Limit(33), Limit(500), Limit(500, 1), Limit(40, 4)])
@pytest.mark.parametrize("preset", [None, "stat1", "stat2"])
def test_the_headline_and_its_alternatives_fit(limit, preset):
    headline = hmm(max_chars=limit.chars, max_words=limit.words, preset=preset)
    assert all(text and limit.fits(text) for text in (headline.text, *headline.alternatives))


def test_stat2_is_longer_than_stat1():
    assert len(hmm(preset="stat2").pieces) > len(hmm(preset="stat1").pieces)


def test_a_harsh_string_penalty_leaves_one_run_of_words():
    assert hmm(string_penalty=10, parse_penalty=0, max_words=6).text.lower() in STORY.text.lower()


def test_units_hold_what_must_not_be_split():
    units = [STORY.text[u[0].start : u[-1].end] for u in window(STORY, 1, HmmParams())]
    assert {"mayor's", "didn't approve", "$5 million", "New York", "8%", "tax-rate"} <= set(units)


def test_a_window_of_words_crosses_sentences_and_parses_no_more_than_it_needs():
    article = Article("Rain fell. " * 40)
    assert len(window(article, 0, HmmParams(story_window="words"))) == 60
    assert sum(bool(sentence._words) for sentence in article.sentences) == 30


def test_the_selection_gives_the_window_and_a_bonus():
    def text(terms, sentence):
        selection = Selection(terms, {sentence: 1.0})
        params = HmmParams(selection_bonus=10, parse_penalty=0)
        return realize(STORY, selection, Limit(), params, False).text

    assert "appeal" in text({}, 2)
    assert "traffic" not in text({}, 0)
    assert "traffic" in text({"heavy": 1.0, "traffic": 1.0, "fear": 1.0}, 0)


def test_a_variant_emits_the_past_tense():
    [piece] = [piece for piece in hmm(variants=True).pieces if piece.rewrite]
    assert (piece.text, STORY.text[slice(*piece.span)]) == ("rejects", "rejected")


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Voters rejected the plan.", ["reject"]),
        ("The judge and the jury left the room.", ["leave"]),
        ("The firm sold its mill and bought a farm.", ["sells", "buys"]),
        ("The plan was rejected.", []),
    ],
)
def test_variants_agree_with_their_subject(text, forms):
    assert list(filter(None, map(variant, Article(text).sentences[0].words))) == forms


def test_a_comma_stays_between_neighbours():
    assert "roads, bridges" in hmm("Floods destroyed roads, bridges and farms.").text


def test_opening_words_stand_in_when_no_path_fits():
    headline = hmm("New Zealand", max_words=1)
    assert (headline.text, len(headline.warnings)) == ("New", 1)
    with pytest.raises(HeadgenError, match="Allow more"):
        hmm("Incomprehensibilities proliferated.", max_chars=10)
