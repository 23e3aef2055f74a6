import gc

import spacy
from thinc.api import use_ops

from headgen.article.spacy_pipeline import ensure_pipeline, load_pipeline
from headgen.samples import load_samples

ODD = "Zoë can't pay £5 at 9 a.m. :) Y'all, see https://example.org/a-b 😀"


def analysis(doc):
    names = "text norm_ lemma_ tag_ pos_ dep_ ent_type_ rank".split()
    return [[*(getattr(t, name) for name in names), t.head.i, str(t.morph)] for t in doc]


def test_the_quick_load_analyses_as_the_full_one_does():
    with use_ops("numpy", use_blis=False):
        full = spacy.load(ensure_pipeline())
    for text in [ODD, *(sample.text for sample in load_samples().values())]:
        assert analysis(load_pipeline()(text)) == analysis(full(text))
    assert gc.isenabled()
