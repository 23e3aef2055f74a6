"""Write a few headlines and judge them. If the best is in doubt, write safer ones too."""

from dataclasses import dataclass, replace

from headgen.article import Article
from headgen.article.passage import Passage
from headgen.article.versions import Gloss
from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.headline import Deferred, Headline, Piece, spell
from headgen.realizers import hybrid
from headgen.realizers.alternatives import ALTERNATIVES, most_different
from headgen.realizers.casing import title_case
from headgen.realizers.writer.drafting import Draft, Drafting
from headgen.realizers.writer.params import WriterParams
from headgen.realizers.writer.ranking import Ranked, ranked
from headgen.realizers.writer.search import Beam
from headgen.selectors.selection import Selection

_NOTHING_FITS = "No headline fits. Allow more characters, ban fewer words, or give more story."
_SOUND = 0.5  # the chance of being printable, from which a second search is not worth its time
_SOUND_ALTERNATIVE = 0.6  # the least chance that an alternative is both true and grammatical


@dataclass(frozen=True)
class WriterTrace:
    passage: Passage
    beams: tuple[Beam, ...]  # all that were tried, parents first
    ranked: tuple[Ranked, ...]  # the headline, then those that lost to it


def realize(
    article: Article, selection: Selection, limit: Limit, params: WriterParams, trace: bool
) -> Headline:
    drafting = Drafting(article, selection, limit, params, trace)
    found = ranked(drafting, drafting.first())
    warnings: tuple[str, ...] = ()
    if isinstance(article, Gloss):  # it is harder to read, and `hybrid` cannot cut it
        found = ranked(drafting, drafting.safer(), found)
        if not found:
            raise HeadgenError(_NOTHING_FITS)
    elif not found or not _is_sound(found[0], drafting):
        cut = hybrid.realize(article, selection, limit, replace(params, case="sentence"), False)
        found = ranked(drafting, [*drafting.safer(), Draft(cut.pieces)], found)
        if not found:
            return hybrid.realize(article, selection, limit, params, trace)
        warnings = () if found[0].draft.beam else cut.warnings
    best = found[0]

    def cased(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return title_case(pieces) if params.case == "title" else pieces

    def alternatives() -> list[str]:
        return [spell(cased(draft.pieces)) for draft in _alternatives(drafting, found)]

    return Headline(
        cased(best.draft.pieces),
        Deferred(alternatives),
        tuple(dict.fromkeys([*warnings, *drafting.requests.unmet(best.draft.text)])),
        WriterTrace(drafting.passage, tuple(drafting.tried), tuple(found)) if trace else None,
        best.judgement,
    )


def _alternatives(drafting: Drafting, found: list[Ranked]) -> list[Draft]:
    """From the passage and, if that gives too few, from the sentences that follow it."""
    headline = found[0].draft.text
    found = ranked(drafting, drafting.others(headline), found)
    sound = {one.draft.text: one.draft for one in found if _is_usable(one)}
    if len(most_different(headline, list(sound))) < ALTERNATIVES and (
        further := drafting.further()
    ):
        more = ranked(further, further.on_later_sentences())
        sound |= {one.draft.text: one.draft for one in more if _is_usable(one)}
    chosen = most_different(headline, list(sound))
    return [draft for text, draft in sound.items() if text in chosen]


def _is_sound(one: Ranked, drafting: Drafting) -> bool:
    is_as_wished = not any(drafting.requests.unmet(one.draft.text))
    return one.judgement.printable >= _SOUND and not one.findings and is_as_wished


def _is_usable(one: Ranked) -> bool:
    chance = one.judgement.true * one.judgement.grammatical
    return chance >= _SOUND_ALTERNATIVE and not any(finding.is_exact for finding in one.findings)
