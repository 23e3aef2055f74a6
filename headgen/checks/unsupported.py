"""Names, grave words and opposites that the article does not have."""

import re
from collections.abc import Iterator, Sequence

from headgen import wordnet
from headgen.article import Article
from headgen.checks.alignment import Reading, content, plain_sentences
from headgen.checks.finding import Fault, Finding
from headgen.checks.tokens import Token, stems_of, synonyms_of
from headgen.checks.vocabulary import DOUBTING, GRAVE, NEGATIVE, OPPOSITES, SAYING

_CAPITAL = re.compile(r"\b[A-Z]")
_SHARED_START = 4  # letters that make "Turkish" a form of "Turkey"


def unsupported_words(article: Article, tokens: Sequence[Token]) -> Iterator[Finding]:
    known = frozenset().union(*(stems for _, stems in plain_sentences(article)))
    words = [token for token in content(tokens) if token.text[0].isalpha() and len(token.text) > 1]
    new = [
        token
        for token in words
        if not (stems_of(token.lower) | synonyms_of(token.lower)) & known
        and not token.among(SAYING | DOUBTING | NEGATIVE)
    ]
    names = [t for t in new if _is_name(t) and not _is_variant(t, article, known)]
    if found := [token for token in new if token in names or token.among(GRAVE)]:
        quoted = ", ".join(f'"{token.text}"' for token in found)
        message = f"The article does not have {quoted}."
        spans = tuple(token.span for token in found)
        yield Finding(Fault.UNSUPPORTED, message, (), spans, is_exact=bool(names))


def opposite_words(reading: Reading) -> Iterator[Finding]:
    lemmas = {word.lemma for word in reading.sentence.words}
    scope = [*reading.spanned, *(c for word in reading.kept for c in word.children)]
    if any(word.dep == "neg" or word.lemma == "fail" for word in scope) or reading.has({"not"}):
        return
    for one, other in (*OPPOSITES, *(pair[::-1] for pair in OPPOSITES)):
        said = next((token for token in reading.tokens if token.among(one)), None)
        word = next((w for w in scope if w.lemma in other and w not in reading.kept), None)
        if said and word and not lemmas & one and not reading.has(other):
            message = f'The headline has "{said.text}" where the article has "{word.text}".'
            yield Finding(Fault.UNSUPPORTED, message, ((word.start, word.end),), (said.span,))


def _is_name(token: Token) -> bool:
    from spacy.lang.en.stop_words import STOP_WORDS

    if not token.text[0].isupper() or token.text.lower() in STOP_WORDS:
        return False
    senses = [sense for lemma in token.lemmas for sense in wordnet.synsets(lemma)]
    is_common = any(lemma in token.lemmas for s in senses for lemma in wordnet.lemmas(s))
    return not is_common


def _is_variant(token: Token, article: Article, known: frozenset[str]) -> bool:
    """Whether it is the initials, a clipping or another form of a name in the article."""
    if token.text.rstrip("s").isupper() and len(token.lower) <= 5:
        return token.lower.upper() in "".join(_CAPITAL.findall(article.text)) or (
            token.lower in ("us", "uk", "tv", "ceo", "gop", "pm", "mp", "mps")
        )
    return any(word.startswith(token.lower[:_SHARED_START]) for word in known)
