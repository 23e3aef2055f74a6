"""The built-in translator: the Hindi writer's network puts each sentence of the gloss into English.

It may write the gloss's words, their other senses and forms, and common lower-case words. So it has
no name or number but the Hindi's.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from headgen.article.passage import Passage
from headgen.article.versions import SENTENCES, EnglishVersion, Gloss
from headgen.core.errors import HeadgenError
from headgen.language.hindi.gloss import gloss
from headgen.language.hindi.units import EnglishSentence, EnglishWord
from headgen.models import bart
from headgen.models.adapter import read_notes
from headgen.models.catalogue import HINDI_WRITER
from headgen.models.ops import Floats
from headgen.models.store import is_prepared, writer_model
from headgen.models.writer import Decoding, Encoding, Fed, WriterModel
from headgen.realizers.writer.sources import traced
from headgen.realizers.writer.vocabulary import WORD, Choice, Vocabulary

_WORD_OR_MARK = re.compile(rf" ?(?:{WORD.pattern}|'s|\S)")
# Added to a token's log probability. They were set on sentences from the middle of NTREX's stories.
_SOURCED = 0.5  # for a word of the gloss, until it has been written
_UNSOURCED = -1.5  # for a word that the gloss lacks, unless it is a grammatical one
_FULL_STOP = -1.5
_REPEATED = 4  # tokens; a run this long is never written twice, so no sentence goes in circles


def translate(text: str, most_sentences: int | None = None) -> list[EnglishSentence]:
    """Translate the first sentences of a Hindi text, or all of them. It fetches nothing."""
    if not is_prepared([HINDI_WRITER]):
        raise HeadgenError("Translating Hindi needs the writer's model. Run `headgen fetch`.")
    glossed = [s for s in gloss(text, most_sentences) if any(map(str.isalnum, s.text))]
    groups = (glossed[start : start + SENTENCES] for start in range(0, len(glossed), SENTENCES))
    return [one for group in groups for one in _translated(EnglishVersion.of(group, Gloss))]


def _translated(version: EnglishVersion) -> list[EnglishSentence]:
    model, article = writer_model(HINDI_WRITER), version.article
    passages = [Passage.of([sentence], article) for sentence in article.sentences]
    vocabularies = [Vocabulary(passage, model.tokens, HINDI_WRITER) for passage in passages]
    texts = _decoded(model, model.encode_apart([p.text for p in passages]), vocabularies)
    return [
        EnglishSentence(span, _with_sources(text, passage, vocabulary, version))
        for span, text, passage, vocabulary in zip(
            version.sources, texts, passages, vocabularies, strict=True
        )
    ]


def _decoded(
    model: WriterModel, encoding: Encoding, vocabularies: Sequence[Vocabulary]
) -> list[str]:
    """The likeliest token at each step, for all the sentences at once."""
    tokens = np.array(sorted(_common_tokens().union(*(each.tokens for each in vocabularies))))
    bonuses = [_bonuses(model, tokens, vocabulary) for vocabulary in vocabularies]
    views = [encoding.sentences == n for n in range(len(vocabularies))]
    decoding = Decoding(model, encoding, tokens.tolist())
    written: list[list[int]] = [[bart.START] for _ in views]
    places: list[tuple[int, ...]] = [() for _ in views]
    live = list(range(len(views)))
    while live:
        first_place = decoding.fed
        fed = [Fed(written[n][-1], places[n], bart.TRANSLATING, views[n]) for n in live]
        for place, (n, chances) in enumerate(zip(live, decoding.feed(fed), strict=True)):
            scores = chances + bonuses[n]
            scores[np.searchsorted(tokens, _repeating(written[n]))] = -np.inf
            best = scores.argmax()
            written[n].append(int(tokens[best]))
            bonuses[n][best] = min(bonuses[n][best], 0.0)
            places[n] += (first_place + place,)
        live = [n for n in live if written[n][-1] != bart.END]
        live = [n for n in live if len(written[n]) < 2 * views[n].sum()]
    return [model.tokens.text(ids).strip() for ids in written]


def _bonuses(model: WriterModel, tokens: NDArray[np.int64], vocabulary: Vocabulary) -> Floats:
    """Left to itself, the network drops words of the gloss and writes fluent ones of its own."""
    bonuses = dict.fromkeys(_common_tokens(), _UNSOURCED)
    for choice, ids in zip(vocabulary.choices, vocabulary.ids, strict=True):
        bonuses |= dict.fromkeys(ids if choice.spans else (), _SOURCED)
    bonuses |= dict.fromkeys(_grammatical_tokens(model), 0.0)
    bonuses |= dict.fromkeys(model.tokens.ids("."), _FULL_STOP)
    return np.array([bonuses.get(id, -np.inf) for id in tokens.tolist()], np.float32)


def _repeating(ids: Sequence[int]) -> list[int]:
    """The tokens that would complete a run which is already there."""
    runs = (ids[start : start + _REPEATED] for start in range(len(ids) - _REPEATED + 1))
    return [run[-1] for run in runs if run[:-1] == ids[1 - _REPEATED :]]


def _with_sources(
    text: str, passage: Passage, vocabulary: Vocabulary, version: EnglishVersion
) -> tuple[EnglishWord, ...]:
    spans = {choice.written.strip().lower(): choice.spans for choice in vocabulary.choices}
    written = _WORD_OR_MARK.findall(" " + text)
    choices = [Choice(word, spans.get(word.strip().lower(), ())) for word in written]
    return tuple(version.word(p.text, p.span, p.glued) for p in traced(choices, passage))


@cache
def _common_tokens() -> frozenset[int]:
    return frozenset(read_notes(HINDI_WRITER.adapter)["tokens"])


@cache
def _grammatical_tokens(model: WriterModel) -> list[int]:
    """Stop words, marks, and the end."""
    from spacy.lang.en.stop_words import STOP_WORDS

    texts = {id: model.tokens.text([id]).strip().lower() for id in _common_tokens()}
    return [id for id, text in texts.items() if text in STOP_WORDS or not text.isalpha()]
