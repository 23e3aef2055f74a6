import json
import random

import pytest
from click.testing import CliRunner

from headgen import Article, HeadgenError, generate
from headgen.cli import main
from headgen.grid import pairings, run_grid
from headgen.hindi.routes import Route
from headgen.language.hindi.script import has_devanagari
from headgen.language.hindi.units import EnglishSentence, EnglishWord
from headgen.samples import load_samples
from headgen.settings import Settings

SAMPLES = load_samples("hi")
STORY = SAMPLES["farmers"].text
ODD_TEXTS = ["सरकार", "है है है।", "ISRO ने <b>$5</b> का *रॉकेट* छोड़ा 🎉", "सरकार ने योजना बनाई " * 60]


@pytest.mark.parametrize(
    ("selector", "realizer", "route"),
    [
        ("salience", "writer", Route.DEFAULT),
        ("lead", "hmm", Route.HMM),
        ("tf", "topics", Route.TOPICS),
        ("lead", "trimmer", Route.TRANSLATE),
        ("salience", "hybrid", Route.TRANSLATE),
    ],
)
def test_each_route_leads_from_english_words_back_to_the_hindi(selector, realizer, route):
    article = Article(STORY)
    headline = generate(article, selector, realizer, 110, trace=True)
    assert headline.trace.route is route
    assert len(headline.trace.words) == len(headline.pieces)
    sources = {p.text.lower(): article.text[slice(*p.span)] for p in headline.pieces if p.span}
    assert "किसान" in (sources.get("farmers") or sources["farmer"])


@pytest.mark.parametrize("text", [STORY, *ODD_TEXTS], ids=range(5))
def test_every_pairing_gives_english_within_the_limit_or_says_why_not(text):
    rng, article = random.Random(1), Article(text)
    pairs = [pair for pair in pairings() if pair[1] != "writer" or pair[0] in ("lead", "plm")]
    grid = [Settings.of(*pair, rng.randint(25, 120), rng.randint(3, 20)) for pair in pairs]
    for cell in run_grid(article, grid):
        if cell.headline is None:
            assert text != STORY and "failed" not in cell.error, cell
            continue
        assert cell.settings.limit.fits(cell.headline.text)
        assert not has_devanagari(cell.headline.text)
        assert all(p.span[1] <= len(article.text) for p in cell.headline.pieces if p.span)


def test_translations_compete_as_h_states_and_the_path_keeps_hindi_order():
    trace = generate(STORY, "lead", "hmm", trace=True).trace.inner.trace
    positions = [state.position for state in trace.states]
    assert len(positions) > len(set(positions))
    taken = [positions[state] for state in trace.ranked[0].path.states]
    assert taken == sorted(set(taken))


def test_stat2_is_longer_than_stat1():
    def words(preset):
        texts = (sample.text for sample in SAMPLES.values())
        return sum(len(generate(t, "lead", "hmm", preset=preset).text.split()) for t in texts)

    assert words("stat2") > words("stat1")


def test_the_hmm_keeps_a_negation_with_its_verb():
    for limit in range(30, 80, 10):
        words = generate(SAMPLES["fares"].text, "lead", "hmm", limit).text.lower().split()
        assert {"not", "no"} & set(words) or not {"increase", "raise", "hike"} & set(words)
    assert {"not", "no"} & set(words)


def test_topics_are_english_nouns_and_can_be_rejected():
    def topics(**params):
        return generate(SAMPLES["hospital"].text, "lead", "topics", **params).text.lower()

    assert "hospital" in topics()
    assert not {"of", "in", "for", "said", "and"} & set(topics().split(", "))
    assert "hospital" not in topics(rejected_topics="Hospital")


def test_the_chosen_translator_feeds_the_pairing(monkeypatch):
    def translator(text, most):
        words = tuple(EnglishWord(w, None) for w in "The state aids farmers.".split())
        return [EnglishSentence((0, 9), words)]

    monkeypatch.setattr("headgen.hindi.neural_translation.translate_neural", translator)
    assert generate(STORY, "lead", "trimmer", translator="neural").text == "State aids farmers"
    assert "farmers" in generate(STORY, translator="neural").text
    with pytest.raises(HeadgenError, match="one of statistical, neural"):
        generate(STORY, translator="best")


def test_a_batch_may_mix_languages(tmp_path):
    texts = [STORY, "The mayor opened a bridge.", "Le maire a ouvert un pont sur la rivière."]
    corpus, out = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    corpus.write_text("\n".join(json.dumps({"text": text}) for text in texts))
    CliRunner().invoke(main, ["batch", str(corpus), "--out", str(out)])
    hindi, english, french = map(json.loads, out.read_text().splitlines())
    assert (hindi["headline"], english["headline"]) == tuple(generate(t).text for t in texts[:2])
    assert "French" in french["error"]


def test_the_command_line_reads_hindi():
    done = CliRunner().invoke(main, ["generate", "-", "--json"], input=STORY.encode())
    details = json.loads(done.stdout)
    assert (details["language"], details["headline"]) == ("hi", generate(STORY).text)


def test_a_hindi_set_is_scored_and_compared_as_in_the_paper(tmp_path):
    from headgen.evaluation.hindi_comparison import comparison_table
    from headgen.evaluation.scorecard import Scorecard

    (tmp_path / "hi").mkdir()
    rows = [{"text": s.text, "references": [s.reference]} for s in list(SAMPLES.values())[:2]]
    (tmp_path / "hi" / "dev_air.jsonl").write_text("\n".join(map(json.dumps, rows)))
    options = f"--corpus dev_air --selector lead --realizer hmm --realizer topics --out {tmp_path}"
    done = CliRunner().invoke(main, ["results", str(tmp_path), *options.split()])
    assert done.exit_code == 0, done.output
    table = comparison_table(Scorecard.load(tmp_path / "dev_air.scores"))
    assert [row[0] for row in table.rows] == ["STAT1", "STAT2", "UTD"]
    assert table.columns[2:10] == [f"{m}-{n}" for m in ("BLEU", "ROUGE") for n in (1, 2, 3, 4)]
    assert all(row[6] > 0 for row in table.rows)
