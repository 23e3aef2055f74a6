from headgen import Article
from headgen.article.parsing.trees import one_sentence
from headgen.article.repairs.defects import is_defective
from headgen.article.spacy_pipeline import load_pipeline
from headgen.article.words import words_of

SENTENCES = [
    "The bakery chain plans price cuts staff say will hurt tips.",
    "Harbour pilots fear the new cranes block signals ships use at night.",
    "Orchard owners Lusk and Varden have offered to let their cider presses run overnight.",
]


def test_a_defective_parse_gives_way_to_a_sound_one():
    """It assumes that spaCy's undocumented `get_beam_parses` gives (head, token, label) arcs."""
    first = [words_of(load_pipeline()(one_sentence(text)), 0) for text in SENTENCES]
    chosen = [Article(text).sentences[0].words for text in SENTENCES]
    assert sum(map(is_defective, chosen)) < sum(map(is_defective, first))
    for words in chosen:
        [root] = [word for word in words if word.head is None]
        assert set(root.subtree()) == set(words)
