"""What to write when no whole statement fits."""

from collections.abc import Sequence
from dataclasses import replace

from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.hindi.headline.search import search
from headgen.hindi.headline.worth import Worth
from headgen.hindi.translation.parts import FREE, Part, added
from headgen.hindi.translation.result import EnglishWord
from headgen.hindi.translation.structure import Clause
from headgen.language.hindi.itrans import itrans
from headgen.language.hindi.lexicon import look_up
from headgen.language.hindi.tokens import Sentence

TOPICS_ONLY = "No whole statement fits, so this only names what the story is about."


def topics(
    sentence: Sentence, clauses: Sequence[Clause], worth: Worth, limit: Limit
) -> tuple[EnglishWord, ...]:
    """Nouns and names alone, which assert nothing. Failing that, the first word."""
    terms = (term for clause in clauses for term in clause.all_terms())
    nouns = {term.english: term for term in terms if term.kind in ("noun", "name")}
    parts = [Part([*term.words(), *added(",")], FREE) for term in nouns.values()]
    for draft in search(parts, worth, replace(limit, chars=limit.chars + 1))[:1]:
        return draft.words[:-1]
    for at, token in enumerate(sentence.tokens):
        match = look_up(sentence.tokens, at)
        english = [sense.english for sense in match.translations] + [itrans(token.text[:50])]
        for word in " ".join(english).split() if token.kind != "punctuation" else ():
            is_guess = not match.translations or match.step == "transliterated"
            first = EnglishWord(word[: limit.chars], (token.start, token.end), (), is_guess)
            if worth(first) is not None:
                return (first,)
    raise HeadgenError("The text has no Hindi word to translate that is not banned.")
