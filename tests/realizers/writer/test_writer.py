"""What the writer promises on any article, with the real model."""

import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from headgen import Article, generate
from headgen.article.census import stems
from headgen.article.passage import passage_of
from headgen.figures import writer as figures
from headgen.models.catalogue import WRITER
from headgen.models.store import writer_model
from headgen.models.writer import WriterModel
from headgen.pipeline import select
from headgen.realizers.writer.vocabulary import OWN_WORD, Vocabulary
from headgen.samples import load_samples
from headgen.selectors import SELECTORS
from headgen.settings import Settings

SAMPLES = {name: Article(sample.text) for name, sample in load_samples().items()}
FERRY = (
    "The Eastmere harbour board voted on Monday to close the old ferry terminal in June, ending "
    "ninety years of sailings to Lusk Island. Islanders plan to sue the board over the closure. "
    "A new bridge costing $40 million will open next spring, the transport ministry said."
)


@pytest.mark.parametrize("name", SAMPLES)
def test_it_fits_the_limit_whole_with_every_word_accounted_for(name):
    article, rng = SAMPLES[name], random.Random(name)
    for chars in (rng.randint(25, 45), rng.randint(46, 120)):
        headline = generate(article, max_chars=chars)
        assert min(chars, 90) * 0.45 <= len(headline.text) <= chars
        assert not re.search(r"(\b(a|the|of|to|and|for|with|as)|[,;:-])$", headline.text)
        for piece in headline.pieces:
            assert piece.span or piece.rewrite
            if not piece.rewrite:
                assert article.text[slice(*piece.span)].lower() == piece.text.lower()


@pytest.mark.parametrize("words", [4, 7, 12])
def test_it_writes_to_a_limit_in_words(words):
    assert words / 2 <= len(generate(FERRY, max_words=words).text.split()) <= words


def test_a_name_may_keep_its_exclamation_mark():
    passage = passage_of(Article("Snack maker Pop! Foods will cut 40 jobs."), [0])
    choices = Vocabulary(passage, writer_model().tokens, WRITER).choices
    assert {" Pop!", " Pop"} <= {choice.written for choice in choices}


def test_it_has_no_name_or_number_but_the_passages():
    passage = passage_of(Article("Ana Roberts won 3-1 in the U.S. with five of 10^6 kicks."), [0])
    choices = Vocabulary(passage, writer_model().tokens, WRITER).choices
    written = {choice.written.strip() for choice in choices}
    assert {text for text in written if re.search(r"\d", text)} == {"3-1", "5", "10^6"}
    assert {"Roberts", "US", "wins"} <= written
    assert written.isdisjoint({"Robert", "China", "two", "million", "dozens", "Trump", "Monday"})
    own = {choice.written.strip() for choice in choices if choice.rewrite == OWN_WORD}
    assert all(word.islower() or word.istitle() for word in own)


def test_it_reads_the_opening_and_the_selectors_best_sentence():
    article = SAMPLES["merger"]
    passage, last = passage_of(article, [len(article.sentences) - 1]), article.sentences[-1]
    assert passage.spans[0][0] == 0 and passage.spans[-1] == (last.start, last.end)
    assert passage.in_article(len(passage.text) - 4, len(passage.text)) == (last.end - 4, last.end)


def test_the_weight_of_selected_terms_moves_the_headline():
    def headlines(weight):
        return {generate(SAMPLES["flood"], name, term_weight=weight).text for name in SELECTORS}

    assert len(headlines(4.0)) > 2
    assert headlines(4.0) != headlines(0.0)


def test_a_new_limit_needs_no_new_encoding(monkeypatch):
    article, encode, calls = Article(FERRY), WriterModel.encode, []
    monkeypatch.setattr(WriterModel, "encode", lambda *given: calls.append(1) or encode(*given))
    for chars in (75, 50, 100):
        assert generate(article, max_chars=chars).alternatives
    assert len(calls) == 1


def test_an_editors_wishes_are_granted():
    article = Article(FERRY)
    assert "Lusk" in generate(article, keep="Lusk").text
    assert "clos" not in generate(article, ban="close closure").text.lower()
    assert "bridge" in generate(article, focus="the new bridge").text.lower()
    assert generate(article, case="title").text.lower() == generate(article).text.lower()
    assert "Terminal" in generate(article, case="title").text
    assert "zeppelin" in generate(article, keep="zeppelin").warnings[0]


@pytest.mark.parametrize("name", ["merger", "flood", "vaccine"])
def test_five_alternatives_really_differ(name):
    headline = generate(SAMPLES[name])
    assert len(headline.alternatives) == 5
    for one, other in combinations([headline.text, *headline.alternatives], 2):
        one, other = set(stems(one)), set(stems(other))
        assert one - other and other - one


def test_the_figures_draw_the_trace_and_keep_the_users_text_as_text():
    article = Article(FERRY.replace("Eastmere", "R&D <East>"))
    headline, selection = generate(article, trace=True), select(article, Settings.of())
    assert headline.trace.ranked[0].draft.text == headline.text
    search, words, candidates = (
        "".join(ElementTree.fromstring(figure.still()).itertext())
        for figure in figures.figures(article, selection, headline)
    )
    assert all(piece.text in words for piece in headline.pieces)
    assert "Rivals" in search and "chosen" in candidates
    assert all(one.draft.text in candidates for one in headline.trace.ranked)
