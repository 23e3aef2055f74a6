"""Topiary (Zajic, Dorr and Schwartz 2004): topics, then a trimmed sentence that lacks them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from headgen.article import Article, Sentence
from headgen.core.limit import Limit
from headgen.core.params import param
from headgen.headline import Headline, Piece
from headgen.realizers import topics
from headgen.realizers.topics import Ranked, TopicsParams
from headgen.realizers.trimmer import TrimmerParams, trim
from headgen.selectors.selection import Selection
from headgen.topics.english import current_model
from headgen.topics.phrases import words_of

# Not a colon, with which "FBI: Agents lied" would quote the FBI.
_OPEN = Piece("[", None, rewrite="separator")
_CLOSE = Piece("]", None, glued=True, rewrite="separator")
_TRIMMING = TrimmerParams()
_TRIES = 4
_WORD_WORTH = 0.2  # of a content word of the sentence, where the best topic is worth 1
_LAST_RESORT_COST = 1.5  # of a cut beyond the trimmer's rules, which often breaks the grammar


@dataclass(frozen=True)
class TopiaryParams(TopicsParams):
    topic_share: float = param(
        0.35,
        "Room for topics",
        "The largest share of the limit that the sentence gives up to topics.",
        low=0.0,
        high=0.7,
        step=0.05,
    )


@dataclass(frozen=True)
class Split:
    """One way to share the limit."""

    listed: Sequence[Ranked]
    covered: Sequence[Ranked]  # by the sentence
    sentence: Headline
    score: float

    @property
    def headline(self) -> Headline:
        if not self.listed:
            return Headline(self.sentence.pieces, warnings=self.sentence.warnings)
        first, *rest = topics.list_pieces(self.listed)
        opening = (_OPEN, replace(first, glued=True), *rest, _CLOSE)
        warnings = topics.inference_warnings(self.listed) + self.sentence.warnings
        return Headline(opening + self.sentence.pieces, warnings=warnings)


@dataclass(frozen=True)
class TopiaryTrace:
    ranked: Sequence[Ranked]
    splits: Sequence[Split]  # best first


def realize(
    article: Article, selection: Selection, limit: Limit, params: TopiaryParams, trace: bool
) -> Headline:
    """The original makes room for one topic. This tries several lengths of the sentence, and
    keeps the headline that says most, since a deeper cut may cost more than a topic adds."""
    sentence = article.sentences[selection.ranking[0]]
    ranked = topics.rank(article, selection, params)
    splits = {}
    for room in _rooms(sentence, limit, params.topic_share):
        split = _split(trim(sentence, selection, room, _TRIMMING, trace), ranked, limit)
        splits[split.headline.text] = split
    ordered = sorted(splits.values(), key=lambda split: -split.score)
    return replace(
        ordered[0].headline,
        alternatives=tuple(split.headline.text for split in ordered[1:]),
        trace=TopiaryTrace(ranked, ordered) if trace else None,
    )


def _rooms(sentence: Sentence, limit: Limit, share: float) -> list[Limit]:
    """The whole limit, and shorter ones that still hold any word of the sentence."""
    longest = max(map(len, sentence.text.split()))
    kept = (1 - share * step / (_TRIES - 1) for step in range(1, _TRIES))
    rooms = (Limit(round(limit.chars * part), round(limit.words * part)) for part in kept)
    return list(dict.fromkeys([limit, *(r for r in rooms if r.chars >= longest and r.words > 2)]))


def _split(sentence: Headline, ranked: Sequence[Ranked], limit: Limit) -> Split:
    text = sentence.text
    words = [piece.text.lower() for piece in sentence.pieces]
    covered: list[Ranked] = []
    missing: list[Ranked] = []
    for topic in ranked:
        (covered if topics.covers(words, topic) else missing).append(topic)
    left = Limit(limit.chars - len(text) - len("[] "), limit.words - len(text.split()))
    listed = topics.fill(missing, left)
    said = sum(topic.score / ranked[0].score for topic in covered + listed)
    content = sum(map(bool, words_of(words, current_model().stop_words)))
    score = said + _WORD_WORTH * content - _LAST_RESORT_COST * bool(sentence.warnings)
    return Split(listed, covered, sentence, score)
