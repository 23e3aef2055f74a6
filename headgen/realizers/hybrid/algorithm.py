"""Search the best few sentences for true statements, then rerank the whole headlines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from headgen.article import Article, Sentence
from headgen.core.limit import Limit
from headgen.headline import Deferred, Headline, Piece, spell
from headgen.realizers.alternatives import most_different
from headgen.realizers.casing import title_case
from headgen.realizers.hybrid.drafting import Drafting
from headgen.realizers.hybrid.fallback import fall_back
from headgen.realizers.hybrid.params import HybridParams
from headgen.realizers.hybrid.rerank import Ranked
from headgen.realizers.hybrid.risk import lead_strength
from headgen.selectors.selection import Selection

_SOUND = 1.0  # the most risk that a sound headline runs
# This many opening sentences are read too, if the best headline so far has more than this risk.
_FURTHER_READING = ((3, _SOUND), (8, 2 * _SOUND))
_SOUND_ALTERNATIVE = 0.7
_SENTENCES_FOR_ALTERNATIVES = 8


@dataclass(frozen=True)
class HybridTrace:
    sentences: tuple[Sentence, ...]  # whose statements the headline makes; none for a fallback
    ranked: tuple[Ranked, ...]  # the headline, then its alternatives; none for a fallback


def realize(
    article: Article, selection: Selection, limit: Limit, params: HybridParams, trace: bool
) -> Headline:
    drafting = Drafting(article, selection, limit, params)
    read = drafting.first_choice
    found = drafting.ranked(read)
    for opening, most_risk in _FURTHER_READING:
        if not found or found[0].risk > most_risk + lead_strength(article.sentences[0]) / 2:
            read = [*read, *article.sentences[:opening]]
            found = drafting.ranked(read)
    pieces, warnings = (found[0].candidate.pieces, ()) if found else fall_back(drafting, read)

    @cache
    def chosen() -> tuple[Ranked, ...]:
        """Alternatives come from more sentences, which are parsed only if someone asks."""
        wider = drafting.ranked(
            [*read, *article.sentences[:_SENTENCES_FOR_ALTERNATIVES]], roam=True
        )
        return _different(found[0], wider) if found else ()

    def cased(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return title_case(pieces) if params.case == "title" else pieces

    used = dict.fromkeys(one.sentence for best in found[:1] for one in best.candidate.statements)
    return Headline(
        cased(pieces),
        Deferred(lambda: tuple(spell(cased(one.candidate.pieces)) for one in chosen()[1:])),
        (*warnings, *drafting.requests.unmet(spell(pieces))),
        HybridTrace(tuple(used), chosen()) if trace else None,
    )


def _different(best: Ranked, found: Sequence[Ranked]) -> tuple[Ranked, ...]:
    """The best, and sound runners-up that share as few words with each other as can be."""
    first = next((one for one in found if one.candidate.text == best.candidate.text), best)
    most_risk = max(best.risk, _SOUND_ALTERNATIVE)
    sound: dict[str, Ranked] = {}
    for one in found:
        if one.risk <= most_risk and not one.candidate.has_label:
            sound.setdefault(one.candidate.text, one)
    others = (sound[text] for text in most_different(best.candidate.text, list(sound)))
    return first, *sorted(others, key=lambda one: -one.score)
