"""HMM Hedge for an English story: each story word is emitted by itself or by a variant."""

from collections.abc import Iterator
from dataclasses import replace

from headgen.article import Article
from headgen.core.limit import Limit
from headgen.headline import Headline, Piece, pieces_of
from headgen.language.language_model import headline_model, story_model, tokenize
from headgen.realizers.hmm.decoding import decode
from headgen.realizers.hmm.model import Hmm, HState, StoryWord
from headgen.realizers.hmm.needs import needed_positions
from headgen.realizers.hmm.params import HmmParams
from headgen.realizers.hmm.variants import variant
from headgen.realizers.hmm.window import Unit, window
from headgen.realizers.prefix import opening_words
from headgen.selectors.selection import Selection

_VARIANT_EMISSION = -0.7  # about half of the time, a headline's present is the story's past


def realize(
    article: Article, selection: Selection, limit: Limit, params: HmmParams, trace: bool
) -> Headline:
    top = selection.ranking[0]
    units = window(article, top, params)
    story: list[StoryWord] = []
    states: list[HState] = []
    for position, (unit, needs) in enumerate(zip(units, needed_positions(units), strict=True)):
        bonus = params.selection_bonus * sum(map(selection.weight, unit))
        state = HState(position, _quoted(unit), bonus=bonus)
        log_prob = story_model().log_prob(tokenize(state.text))
        story.append(StoryWord(state.text, log_prob, needs, _comma_after(unit, article)))
        states += [state, *(_variants(state, unit) if params.variants else ())]
    hmm = Hmm(story, states, headline_model(), params)
    if headline := decode(hmm, limit, params, trace):
        return headline
    warning = "No path of the HMM fits the limit, so the sentence's opening words are used."
    return Headline(opening_words(article.sentences[top], limit), warnings=(warning,))


def _quoted(unit: Unit) -> tuple[Piece, ...]:
    """As the story has it. The capital comes later, for the unit that opens the headline."""
    first, *rest = pieces_of(unit)
    return (replace(first, text=unit[0].text), *rest)


def _comma_after(unit: Unit, article: Article) -> Piece | None:
    end = unit[-1].end
    mark = article.text[end : end + 1]
    return Piece(mark, (end, end + 1), glued=True) if mark in (",", ";", ":") else None


def _variants(state: HState, unit: Unit) -> Iterator[HState]:
    if form := variant(unit[-1]):
        piece = replace(state.pieces[-1], text=form, rewrite="present tense")
        yield replace(state, pieces=(*state.pieces[:-1], piece), emission=_VARIANT_EMISSION)
