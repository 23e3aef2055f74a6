"""Cross-language HMM Hedge (Dorr et al., section 3.1): an H state for each translation."""

from collections.abc import Sequence
from itertools import chain, islice
from math import log

from headgen.article import Article
from headgen.core.limit import Limit
from headgen.headline import Headline
from headgen.hindi.routes.headline_words import piece_of
from headgen.language.hindi.lexicon import Translation
from headgen.language.hindi.story_model import story_log_probs
from headgen.language.hindi.tokens import sentences
from headgen.language.hindi.units import EnglishWord, Unit, units
from headgen.language.language_model import headline_model, story_model, tokenize
from headgen.realizers.hmm import HmmParams
from headgen.realizers.hmm.decoding import decode
from headgen.realizers.hmm.model import Hmm, HState, StoryWord
from headgen.selectors.selection import Selection

TRANSLATIONS = 3  # H states for one Hindi word, at most
_LEAST_SHARE = 0.15  # of the best translation's probability
_LONGEST_SENTENCE = 120  # words
_NEGATIONS = frozenset({"नहीं", "नही", "न", "मत"})
_ERGATIVE = "ने"  # marks a subject, and has no English
_REACH = 3  # words on either side of a negation that need it
_LEXICON_WEIGHT = 3.0  # at 1, the headline model overrules the sense too often


def realize(
    article: Article, first: int, selection: Selection, limit: Limit, params: HmmParams, trace: bool
) -> tuple[Headline, tuple[EnglishWord, ...]]:
    """The window opens with the sentence at offset `first`."""
    window = _window(article.text, first, params)
    story: list[StoryWord] = []
    states: list[HState] = []
    words: dict[tuple[object, str], EnglishWord] = {}
    for position, unit in enumerate(window):
        log_prob = float(story_log_probs(token.key for token in unit.tokens).sum())
        story.append(StoryWord(article.text[slice(*unit.span)], log_prob, _needs(window, position)))
        for translation in _competing(unit):
            written = unit.words(translation)
            words |= {(word.span, word.text.lower()): word for word in written}
            weights = (selection.terms.get(word.text.lower(), 0.0) for word in written)
            bonus = 0.0 if selection.neutral else params.selection_bonus * sum(weights)
            emission = _emission(translation, log_prob)
            states.append(HState(position, tuple(map(piece_of, written)), emission, bonus))
    hmm = Hmm(story, states, headline_model(), params) if states else None
    if not hmm or not (headline := decode(hmm, limit, params, trace)):
        raise limit.too_tight()
    return headline, tuple(
        EnglishWord(p.text, p.span, (w := words[p.span, p.text.lower()]).choices, w.transliterated)
        for p in headline.pieces
    )


def _window(text: str, first: int, params: HmmParams) -> list[Unit]:
    later = (units(s.tokens, params.whole_phrases) for s in sentences(text) if s.end > first)
    if params.story_window == "sentence":
        return list(islice(next(later), _LONGEST_SENTENCE))
    return list(islice(chain.from_iterable(later), params.window_words))


def _competing(unit: Unit) -> list[Translation]:
    if [token.key for token in unit.tokens] == [_ERGATIVE]:
        return []
    found = [each for each in unit.translations if each.english.strip()][:TRANSLATIONS]
    return [each for each in found if each.probability >= _LEAST_SHARE * found[0].probability]


def _emission(translation: Translation, hindi_log_prob: float) -> float:
    """log P(Hindi | English), by Bayes' rule from the lexicon's P(English | Hindi)."""
    english = story_model().log_prob(tokenize(translation.english))
    lexical = _LEXICON_WEIGHT * log(max(translation.probability, 1e-3))
    return lexical + hindi_log_prob - english


def _needs(window: Sequence[Unit], position: int) -> frozenset[int]:
    """With no Hindi parse, a word needs the next verb, and any negation near it."""
    later = range(position + 1, len(window)) if not _is_verb(window[position]) else ()
    verb = islice((other for other in later if _is_verb(window[other])), 1)
    near = range(max(0, position - _REACH), min(len(window), position + _REACH + 1))
    negations = (other for other in near if _NEGATIONS & {t.key for t in window[other].tokens})
    return frozenset({*verb, *negations} - {position})


def _is_verb(unit: Unit) -> bool:
    return bool(unit.translations) and unit.translations[0].pos == "verb"
