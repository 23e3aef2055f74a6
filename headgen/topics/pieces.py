"""An English article's topics as pieces of a headline, worked out once for each article."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from headgen.article import Article
from headgen.headline import Piece
from headgen.language.english.dates import WEEKDAYS
from headgen.language.english.forms import lemmas
from headgen.topics.assignment import Assigned, assign
from headgen.topics.english import TOKEN, can_open_noun_phrase, current_model, is_noun
from headgen.topics.model import TopicModel
from headgen.topics.phrases import LONGEST

INFERRED = "inferred topic"  # the `rewrite` of a name that is not in the article
_MOST = 60
_BEFORE_NOUNS = frozenset("a an the its his her their our 's of for in on with from by".split())


@dataclass(frozen=True, eq=False)
class Worded:
    assigned: Assigned
    pieces: tuple[Piece, ...]
    words: tuple[str, ...]  # the pieces, in lower case
    lemmas: tuple[frozenset[str], ...]  # what each word can be a form of
    spans: tuple[tuple[int, int], ...]  # of its mentions in `Article.text`


_WORDED: WeakKeyDictionary[Article, tuple[TopicModel, list[Worded]]] = WeakKeyDictionary()


def worded_topics(article: Article) -> list[Worded]:
    """The best topics whose names can stand alone, which verbs and adjectives cannot."""
    model = current_model()
    if article not in _WORDED or _WORDED[article][0] is not model:
        _WORDED[article] = model, list(_worded(article, model))
    return _WORDED[article][1]


def _worded(article: Article, model: TopicModel) -> Iterator[Worded]:
    tokens = list(TOKEN.finditer(article.text))
    texts = [token.group() for token in tokens]
    seen = set()
    for topic in assign(model, texts)[:_MOST]:
        mentions = [range(place, place + topic.name.count(" ") + 1) for place in topic.places]
        if mentions:
            quoted = _best_mention(texts, mentions, model)
            pieces = tuple(Piece(texts[index], tokens[index].span()) for index in quoted)
        else:
            pieces = _inferred(model.topics[topic.name].spelling, article)
        words = tuple(piece.text.lower() for piece in pieces)
        if words and words not in seen and " ".join(words) not in model.rejected:
            seen.add(words)
            spans = tuple((tokens[m[0]].start(), tokens[m[-1]].end()) for m in mentions)
            yield Worded(topic, pieces, words, tuple(map(lemmas, words)), spans)


def _inferred(name: str, article: Article) -> tuple[Piece, ...]:
    """A like story is no evidence of who or where, so no proper name is inferred. Nor is another
    form of what the article says."""
    words, text = name.split(" "), article.text.lower()
    if not name.islower() or not is_noun(words[-1]):
        return ()
    if any(" ".join([*words[:-1], lemma]) in text for lemma in lemmas(words[-1])):
        return ()
    return tuple(Piece(word, None, rewrite=INFERRED) for word in words)


def _best_mention(texts: Sequence[str], mentions: Sequence[range], model: TopicModel) -> range:
    """The first that is a noun phrase by itself; or else the shortest name that holds one, so
    that "Pan" becomes "Pan Am"; or else nothing."""
    names = []
    for mention in mentions:
        whole = _whole_name(texts, mention, model)
        if whole != mention:
            names.append(whole)
        elif _is_nominal(texts, mention):
            return mention
    return min((name for name in names if len(name) <= LONGEST), key=len, default=range(0))


def _whole_name(texts: Sequence[str], mention: range, model: TopicModel) -> range:
    def is_name(index: int) -> bool:
        if not 0 <= index < len(texts) or not texts[index][0].isupper() or texts[index] == "I":
            return False
        return not (_opens_sentence(texts, index) and texts[index].lower() in model.stop_words)

    start, stop = mention.start, mention.stop
    while is_name(start) and is_name(start - 1) and stop - start <= LONGEST:
        start -= 1
    while is_name(stop - 1) and is_name(stop) and stop - start <= LONGEST:
        if texts[stop].lower() in WEEKDAYS:
            break
        stop += 1
    return range(start, stop)


def _is_nominal(texts: Sequence[str], mention: range) -> bool:
    """A guess from the neighbours, since a parse of the whole article would be slow."""
    first, last = texts[mention[0]], texts[mention[-1]]
    if len(mention) > 1 and first.islower() and not can_open_noun_phrase(first):
        return False
    if not last.islower() and not _opens_sentence(texts, mention[-1]):
        return True
    before = texts[mention.start - 1].lower() if mention.start else ""
    introduced = len(mention) > 1 or before in _BEFORE_NOUNS
    return is_noun(last.lower(), alone=not introduced)


def _opens_sentence(texts: Sequence[str], index: int) -> bool:
    return index == 0 or texts[index - 1] in '.?!:"\n'
