"""A Hindi story's topics (Dorr et al., section 3.3), named in English by the lexicon."""

from collections.abc import Iterator, Sequence
from functools import cache

from headgen.article import Article
from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.headline import Headline
from headgen.hindi.routes.headline_words import as_written, piece_of
from headgen.language.hindi.lexicon import Translation, look_up
from headgen.language.hindi.stems import morphology
from headgen.language.hindi.tables import DATA
from headgen.language.hindi.tokens import Token, tokenize
from headgen.language.hindi.units import EnglishWord, Unit, units
from headgen.realizers import topics as listing
from headgen.selectors.selection import Selection
from headgen.topics import TopicModel, assign, read_model
from headgen.topics.english import stop_words
from headgen.topics.pieces import Worded

MODEL_FILE = "topics_hi.json.xz"
_english_stop_words = cache(stop_words)
_MOST = 40
_COMMA = EnglishWord(",", None, glued=True)


def terms(tokens: Sequence[Token]) -> list[str]:
    """Tokens as topic discovery reads them: a noun's forms count as one."""
    lemmas = morphology().others
    return [lemmas.get(token.key, token.key) for token in tokens]


def realize(
    article: Article,
    first: int,
    selection: Selection,
    limit: Limit,
    params: listing.TopicsParams,
    trace: bool,
) -> tuple[Headline, tuple[EnglishWord, ...]]:
    """Topics come from the whole story, wherever its best sentence starts."""
    named = dict(_named(tokenize(article.text)))
    ranked = listing.rank_topics(named, selection, params)
    if not (listed := listing.fill(ranked, limit)):
        raise HeadgenError("No topic was found that fits. Allow more characters, or more story.")
    pieces = listing.list_pieces(listed)
    words = [word for each in listed for word in (_COMMA, *named[each.topic])][1:]
    record = listing.TopicsTrace(ranked, listed) if trace else None
    return Headline(pieces, trace=record), as_written(words, pieces)


def _named(tokens: Sequence[Token]) -> Iterator[tuple[Worded, list[EnglishWord]]]:
    """The lexicon stands in for the paper's native speaker, who named and rejected topics."""
    seen = set()
    for topic in assign(_model(), terms(tokens))[:_MOST]:
        size = topic.name.count(" ") + 1
        mentions = [tokens[place : place + size] for place in topic.places]
        words = _english(_whole_name(tokens, topic.places[0], size)) if mentions else []
        lower = tuple(word.text.lower() for word in words)
        # An unknown word is likely to be a name only if the story comes back to it.
        is_guess = len(mentions) == 1 and any(word.transliterated for word in words)
        if words and not is_guess and lower not in seen:
            seen.add(lower)
            forms = tuple(frozenset({word, word.removesuffix("s")}) for word in lower)
            spans = tuple((mention[0].start, mention[-1].end) for mention in mentions)
            yield Worded(topic, tuple(map(piece_of, words)), lower, forms, spans), words


def _whole_name(tokens: Sequence[Token], start: int, size: int) -> list[Unit]:
    """A mention's units, or the longer name that the lexicon finds around it."""
    for first in range(max(0, start - 2), start + 1):
        match = look_up(tokens, first)
        if match.end >= start + size and match.translations and match.translations[0].pos == "name":
            return list(units(tokens[first : match.end]))
    return list(units(tokens[start : start + size]))


def _english(name: Sequence[Unit]) -> list[EnglishWord]:
    """Nothing, unless it is a noun phrase."""
    chosen = [_nominal(unit) for unit in name]
    if None in chosen or not chosen or (chosen[-1] and chosen[-1].pos == "adjective"):
        return []
    return [w for unit, one in zip(name, chosen, strict=True) if one for w in unit.words(one)]


def _nominal(unit: Unit) -> Translation | None:
    best = unit.translations[0] if unit.translations else None
    is_nominal = best and best.pos in ("noun", "name", "adjective")
    return best if best and is_nominal and best.english not in _english_stop_words() else None


@cache
def _model() -> TopicModel:
    return read_model(DATA / MODEL_FILE)
