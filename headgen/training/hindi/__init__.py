"""Build the Hindi lexicon, the table of forms, the story model and the spelling model."""

from collections import Counter
from pathlib import Path

from headgen.language.hindi import glossary
from headgen.language.hindi.stems import Morphology
from headgen.language.hindi.story_model import story_word
from headgen.language.hindi.tables import FORMS, LEXICON, STORY_TABLE, write_rows
from headgen.language.hindi.tokens import keys
from headgen.training.hindi import derivation, merging, sources, titles, transliteration
from headgen.training.hindi.english import News, news_texts, tag
from headgen.training.hindi.entries import Entries
from headgen.training.hindi.evidence import Evidence
from headgen.training.hindi.forms import learn_morphology
from headgen.training.language_model import count_unigrams, write_table


def build(data: Path, out: Path) -> None:
    transliteration.build(data, out)
    stories = [keys(text) for text in sources.stories(data / "hi" / "corpus_ddnews.jsonl.xz")]
    corpus = Counter(key for story in stories for key in story)
    dictionary = sources.keyed_pairs(data, "lexicon_wiktionary")
    listed = [
        (f, sources.key_of(lemma)) for f, lemma in sources.keyed_pairs(data, "forms_wiktionary")
    ]
    glossed = glossary.senses()
    verbs = {key.split()[-1] for key in glossed for _, pos in glossed[key] if pos == "verb"}
    morphology = learn_morphology(listed, verbs, corpus)

    parallel = sources.parallel(data)
    tagged = tag(english for _, english in parallel)
    news = News(news_texts(data), tagged)
    wikidata = sources.keyed_pairs(data, "lexicon_wikititles")
    hints = [*dictionary, *wikidata, *((key, next(iter(glossed[key]))[0]) for key in glossed)]
    evidence = Evidence(morphology, news)
    evidence.learn(
        [(keys(hindi), words) for (hindi, _), words in zip(parallel, tagged, strict=True)],
        [(key.split(), english.lower().split()) for key, english in hints if key and english],
    )

    entries = Entries()
    merging.add_dictionary(entries, dictionary, morphology, news)
    used = Counter(word.text.lower() for words in tagged for word in words)
    merging.add_aligned(entries, evidence, news, used)
    given, surnames = titles.add_titles(entries, wikidata, corpus, news)
    merging.add_glossary(entries, glossed)
    derivation.add_forms(
        entries, {*corpus, *entries.votes, *morphology.others}, morphology, evidence
    )
    derivation.add_light_verbs(entries, stories, morphology, news)

    rows = {key: entries.row(key) for key in entries.votes}
    rows |= derivation.stem_rows(entries, corpus) | titles.name_rows(entries, given, surnames)
    write_rows(out / LEXICON, rows)
    write_rows(out / FORMS, _form_rows(morphology))
    write_table(out / STORY_TABLE, count_unigrams([*map(story_word, story)] for story in stories))


def _form_rows(morphology: Morphology) -> dict[str, str]:
    return {
        form: f"{' '.join(morphology.verbs.get(form, ()))}\t{morphology.others.get(form, '')}"
        for form in {*morphology.verbs, *morphology.others}
    }
