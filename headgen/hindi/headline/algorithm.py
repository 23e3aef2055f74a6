"""Shorten a Hindi story's lead on its own structure, and put it into English."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from headgen.errors import HeadgenError
from headgen.headline import Headline, Piece, capitalised, spell
from headgen.hindi.headline.doubts import clause_doubt
from headgen.hindi.headline.fallback import TOPICS_ONLY, topics
from headgen.hindi.headline.search import Draft, search
from headgen.hindi.headline.statements import statement
from headgen.hindi.headline.trace import (
    ADDED,
    TRANSLATED,
    TRANSLITERATED,
    HindiTrace,
    TracedPhrase,
)
from headgen.hindi.headline.wording import reword
from headgen.hindi.headline.worth import Worth
from headgen.hindi.tokens import Sentence, sentences
from headgen.hindi.translation.clauses import MOST_TOKENS, parse
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import Item, added, in_full
from headgen.hindi.translation.result import EnglishWord, Span
from headgen.hindi.translation.structure import Clause
from headgen.limit import Limit

_SENTENCES_COUNTED = 15
_HANDICAPS = (0.0, 9.0, 12.0)  # of the first sentences, which are the ones tried
_MOST_ALTERNATIVES = 4


@dataclass(frozen=True)
class _Lead:
    sentence: Sentence
    clauses: Sequence[Clause]
    items: Sequence[Item]
    flaws: float


def hindi_headline(text: str, limit: Limit, trace: bool = False) -> Headline:
    """Spans are offsets into `text`."""
    story = list(islice(sentences(text), _SENTENCES_COUNTED))
    worth = Worth([token for sentence in story for token in sentence.tokens[:MOST_TOKENS]])
    read = [_lead(sentence) for sentence in story[: len(_HANDICAPS)]]
    leads = [lead for lead in read if any(clause.verb for clause in lead.clauses)] or read
    if not leads:
        raise HeadgenError("The text has no Hindi word to translate.")
    ranked = [
        (draft.score - handicap - lead.flaws, draft, lead)
        for lead, handicap in zip(leads, _HANDICAPS, strict=False)
        for draft in search(lead.items, worth, limit)[:_MOST_ALTERNATIVES]
        if len(lead.sentence.tokens) <= MOST_TOKENS
    ]
    ranked.sort(key=lambda found: -found[0])
    if ranked:
        _, best, lead = ranked[0]
        words = _filled(best, lead, leads, worth, limit)
    else:
        lead, words = leads[0], topics(leads[0].sentence, leads[0].clauses, worth, limit)
    pieces = _pieces(words)
    others = dict.fromkeys(spell(_pieces(draft.words)) for _, draft, _ in ranked)
    alternatives = [other for other in others if other != spell(pieces)][:_MOST_ALTERNATIVES]
    record = _trace(lead, words, pieces) if trace else None
    return Headline(pieces, tuple(alternatives), () if ranked else (TOPICS_ONLY,), record)


def _lead(sentence: Sentence) -> _Lead:
    clauses = parse(sentence.tokens[:MOST_TOKENS])
    if not clauses:
        return _Lead(sentence, (), (), 0.0)
    main = next((clause for clause in clauses if clause.verb), clauses[0])
    claim = next((clause for clause in clauses if clause.reported), None)
    flaws = clause_doubt(main) + (clause_doubt(claim) / 2 if claim else 0)
    flaws += 6.0 * (sentence.tokens[0].text in '"“')  # its speaker may be in another sentence
    for clause in clauses:
        reword(clause)
    items = statement(clauses)
    if any(token.text == "?" for token in sentence.tokens):
        items, flaws = [*items, EnglishWord("?", None, glued=True)], flaws + 4.0
    return _Lead(sentence, clauses, items, flaws)


def _filled(
    best: Draft, lead: _Lead, leads: Sequence[_Lead], worth: Worth, limit: Limit
) -> tuple[EnglishWord, ...]:
    """A short headline goes on to the next sentence, if that says something new and whole."""
    room = Limit(limit.chars - best.chars - 1, limit.words - best.spaces)
    if any(clause.reported or clause.first("source") for clause in lead.clauses):
        return best.words
    said = {word.text.lower() for word in best.words if worth(word) > 0.1}
    for other in leads[leads.index(lead) + 1 :][:1]:
        for draft in search(other.items, worth, room)[:1] if not other.flaws else ():
            if draft.score > 1 and sum(w.text.lower() in said for w in draft.words) < 2:
                return (*best.words, *added(";"), *draft.words)
    return best.words


def _pieces(words: Sequence[EnglishWord]) -> tuple[Piece, ...]:
    def rewrite(word: EnglishWord) -> str:
        return ADDED if word.span is None else TRANSLITERATED if word.transliterated else TRANSLATED

    return capitalised([Piece(word.text, word.span, word.glued, rewrite(word)) for word in words])


def _trace(lead: _Lead, words: Sequence[EnglishWord], pieces: Sequence[Piece]) -> HindiTrace:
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
