from headgen import Article
from headgen.article.repairs.defects import is_defective
from headgen.article.spacy_pipeline import load_pipeline
from headgen.article.trees import one_sentence
from headgen.article.words import words_of

SENTENCES = [
    "Norway's women rowers expect to clinch gold in the final but could face strong rivals.",
    "According to the Orvia Geological Survey a magnitude 6.1 earthquake has struck the islands.",
    "The ministry on Friday lifted the ban it had imposed over fears the classes could aid spies.",
    "Internet rivals Tallis and Orla have agreed to make their messaging programs work together.",
]


def test_a_defective_parse_gives_way_to_a_sound_one():
    first = [words_of(load_pipeline()(one_sentence(text)), 0) for text in SENTENCES]
    chosen = [Article(text).sentences[0].words for text in SENTENCES]
    assert sum(map(is_defective, chosen)) < sum(map(is_defective, first))
    for words in chosen:
        [root] = [word for word in words if word.head is None]
        assert set(root.subtree()) == set(words)
