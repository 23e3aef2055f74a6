"""The built-in translator: the lexicon, an English bigram model, and reordering."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from headgen.hindi.translation.clauses import MOST_TOKENS, parse
from headgen.hindi.translation.ordering import Order
from headgen.hindi.translation.parts import Item, added, in_full
from headgen.hindi.translation.result import EnglishWord, TranslatedSentence, Translation
from headgen.hindi.translation.structure import Clause
from headgen.language.hindi.tokens import Sentence, sentences


def translate(text: str, most_sentences: int | None = None) -> Translation:
    """Translate the first sentences of a Hindi text, or all of them."""
    return Translation(tuple(map(_translated, islice(sentences(text), most_sentences))))


def _translated(sentence: Sentence) -> TranslatedSentence:
    tokens, words = sentence.tokens, list[EnglishWord]()
    for start in range(0, len(tokens), MOST_TOKENS):
        words += in_full(list(_linked(parse(tokens[start : start + MOST_TOKENS]))))
    if words:
        first = words[0].text
        words[0] = replace(words[0], text=first[0].upper() + first[1:], glued=False)
        words.append(EnglishWord("?" if tokens[-1].text == "?" else ".", None, glued=True))
    return TranslatedSentence((sentence.start, sentence.end), tuple(words))


def _linked(clauses: Sequence[Clause]) -> Iterator[Item]:
    for clause, following in zip_longest(clauses, clauses[1:]):
        if clause.reported:
            yield from added("that")
        if clause.link:
            yield from clause.link.words()
        yield from Order().clause(clause, reports=bool(following and following.reported))
