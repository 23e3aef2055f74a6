"""Shorten a Hindi story's lead on its own structure, and put it into English."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.headline import Headline, Piece, capitalised, spell
from headgen.hindi.headline.fallback import TOPICS_ONLY, topics
from headgen.hindi.headline.leads import Lead, leads_of
from headgen.hindi.headline.search import search
from headgen.hindi.headline.trace import ADDED, TRANSLATED, TRANSLITERATED, HindiTrace, TracedPhrase
from headgen.hindi.headline.worth import Worth, is_unknown_word
from headgen.hindi.translation.clauses import MOST_TOKENS
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import in_full
from headgen.hindi.translation.result import EnglishWord, Span
from headgen.hindi.translation.structure import Clause
from headgen.language.hindi.tokens import sentences
from headgen.realizers.casing import title_case
from headgen.realizers.editor_requests import EditorRequests
from headgen.realizers.hybrid.params import HybridParams

_SENTENCES_COUNTED = 15
_HANDICAPS = (0.0, 5.0, 6.5)  # of the first sentences, which are the ones tried
_WORTH_WEIGHT = 0.3  # of a draft's words, against the doubt about its analysis
_UNKNOWN_WORD = 2.0
_TOO_SHORT = 3.0
_MOST_ALTERNATIVES = 4
_DEFAULTS = HybridParams()


class _Candidate(NamedTuple):
    granted: int  # the editor's requests
    value: float
    words: tuple[EnglishWord, ...]
    lead: Lead


def hindi_headline(
    text: str, limit: Limit, trace: bool = False, params: HybridParams = _DEFAULTS
) -> Headline:
    """Spans are offsets into `text`. Of `params`, the requests and the case apply."""
    story = list(islice(sentences(text), _SENTENCES_COUNTED))
    requests = EditorRequests.of(params)
    worth = Worth(
        [token for sentence in story for token in sentence.tokens[:MOST_TOKENS]], requests
    )
    read = [leads_of(sentence) for sentence in story[: len(_HANDICAPS)]]
    read = [leads for leads in read if not _is_label(leads[0])] or read
    if not read:
        raise HeadgenError("The text has no Hindi word to translate.")
    ranked = sorted(_candidates(read, worth, requests, limit), key=lambda c: (-c.granted, -c.value))
    lead = ranked[0].lead if ranked else read[0][0]
    words = ranked[0].words if ranked else topics(lead.sentence, lead.clauses, worth, limit)
    pieces = _pieces(words, params.case)
    others = dict.fromkeys(spell(_pieces(other.words, params.case)) for other in ranked)
    alternatives = [other for other in others if other != spell(pieces)][:_MOST_ALTERNATIVES]
    warnings = (*([] if ranked else [TOPICS_ONLY]), *requests.unmet(spell(pieces)))
    return Headline(
        pieces, tuple(alternatives), warnings, _trace(lead, words, pieces) if trace else None
    )


def _is_label(lead: Lead) -> bool:
    return len(lead.sentence.tokens) < 8 and not any(clause.verb for clause in lead.clauses)


def _candidates(
    read: Sequence[Sequence[Lead]], worth: Worth, requests: EditorRequests, limit: Limit
) -> Iterator[_Candidate]:
    for leads, handicap in zip(read, _HANDICAPS, strict=False):
        for lead in leads:
            for draft in search(lead.items, worth, limit)[:_MOST_ALTERNATIVES]:
                doubt = lead.doubt + _UNKNOWN_WORD * sum(map(is_unknown_word, draft.words))
                doubt += _TOO_SHORT * (draft.spaces < 4)
                granted = requests.granted(" ".join(word.text for word in draft.words))
                value = _WORTH_WEIGHT * draft.score - handicap - doubt
                yield _Candidate(granted, value, draft.words, lead)


def _pieces(words: Sequence[EnglishWord], case: str) -> tuple[Piece, ...]:
    def rewrite(word: EnglishWord) -> str:
        return ADDED if word.span is None else TRANSLITERATED if word.transliterated else TRANSLATED

    pieces = capitalised([Piece(w.text, w.span, w.glued, rewrite(w)) for w in words])
    return title_case(pieces) if case == "title" else pieces


def _trace(lead: Lead, words: Sequence[EnglishWord], pieces: Sequence[Piece]) -> HindiTrace:
    shown = tuple(replace(word, text=p.text) for word, p in zip(words, pieces, strict=True))
    used = {word.span for word in words}
    phrases = sorted(_traced_phrases(lead.clauses, used), key=lambda phrase: phrase.span)
    return HindiTrace((lead.sentence.start, lead.sentence.end), shown, tuple(phrases))


def _traced_phrases(clauses: Sequence[Clause], used: set[Span | None]) -> Iterator[TracedPhrase]:
    for clause in clauses:
        for phrase in clause.phrases:
            english = " ".join(word.text for word in in_full(Order().noun(phrase)))
            kept = any(term.span in used for term in phrase.all_terms())
            yield TracedPhrase(phrase.span, phrase.role, english.replace(" '", "'"), kept)
        if verb := clause.verb:
            yield TracedPhrase(verb.span, "verb", verb.english, verb.span in used)
