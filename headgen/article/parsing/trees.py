"""A sentence's tree: the parser's own, mended, or its next choice where that one is not English."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from headgen.article.repairs import repair
from headgen.article.repairs.defects import is_defective
from headgen.article.spacy_pipeline import load_pipeline
from headgen.article.words import Word, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

_BEAM_WIDTH = 8
_LEAST_CHANCE = 0.03
_TOKENS = range(8, 70)  # shorter ones are often fragments, and longer ones too slow to search


def tree_of(doc: "Doc", offset: int) -> tuple[Word, ...]:
    """The words of a parsed sentence that starts at `offset` in its article."""
    first = _mended(doc, offset)
    if len(doc) not in _TOKENS or not is_defective(first):
        return first
    others = (_mended(other, offset) for other in _other_parses(doc))
    return next((words for words in others if not is_defective(words)), first)


def _mended(doc: "Doc", offset: int) -> tuple[Word, ...]:
    words = words_of(doc, offset)
    repair(words)
    return words


def _other_parses(doc: "Doc") -> Iterator["Doc"]:
    """The same `doc` with each tree of a beam search in turn, likeliest first."""
    import numpy as np

    nlp = load_pipeline()
    parser: Any = nlp.get_pipe("parser")
    blank = one_sentence(doc.text)
    blank.tensor = doc.tensor
    [beam] = parser.beam_parse([blank], beam_width=_BEAM_WIDTH, beam_density=1e-4)
    for chance, arcs in parser.moves.get_beam_parses(beam):
        if chance >= _LEAST_CHANCE and len(arcs) == len(doc) - 1:
            tree: Any = np.zeros((len(doc), 2), np.uint64)
            tree[:, 1] = nlp.vocab.strings["ROOT"]
            for head, token, label in arcs:
                # Heads are unsigned offsets, and "a||b" marks a crossing arc whose own label is a.
                tree[token] = (head - token) % 2**64, nlp.vocab.strings[label.partition("||")[0]]
            yield doc.from_array(["HEAD", "DEP"], tree)


def one_sentence(text: str) -> "Doc":
    """Tokens of which the parser will make one tree."""
    doc = load_pipeline().make_doc(text)
    for token in doc[1:]:
        token.is_sent_start = False
    return doc
