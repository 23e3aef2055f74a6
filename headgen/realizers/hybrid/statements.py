"""The statements that a sentence asserts, each with all the ways to write it."""

from collections.abc import Iterator
from dataclasses import dataclass

from headgen.article import Sentence, Word
from headgen.article.syntax import child, is_finite, is_past
from headgen.meaning import standing
from headgen.meaning.assertion import is_saying
from headgen.realizers.hybrid.attribution import attributed
from headgen.realizers.hybrid.clauses import Clause
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.search import Front
from headgen.realizers.hybrid.shortenings import is_news_day
from headgen.realizers.hybrid.tense import Mood
from headgen.realizers.hybrid.word_order import is_supposed


@dataclass(frozen=True)
class Statement:
    sentence: Sentence
    verb: Word
    is_main: bool  # the sentence's own point, and not a clause beside it
    is_news: bool  # told as of now, and not as background
    front: Front


def statements(grammar: Grammar, sentence: Sentence) -> Iterator[Statement]:
    is_dated = sentence.index == 0 or any(is_news_day(w, sentence.words) for w in sentence.words)
    for verb in filter(is_finite, sentence.words):
        stands = standing(verb, sentence, grammar.article)
        if stands.blocker or _only_reports(verb) or is_supposed(verb, sentence.words):
            continue
        above = verb.head
        is_fronted = above is not None and verb.dep == "advcl" and verb.index < above.index
        is_background = is_fronted or verb.dep == "relcl"  # which may be of any time
        is_news = (is_dated and not is_background) or not is_past(verb)
        is_main = above is None or (verb.dep == "ccomp" and above.dep in ("ROOT", "ccomp"))
        clause = Clause(grammar, sentence, verb, stands)
        if front := attributed(clause, Mood.NEWS if is_news else Mood.PLAIN):
            yield Statement(sentence, verb, is_main, is_news, front)


def _only_reports(verb: Word) -> bool:
    """Whether it adds nothing to the statement of what was said, with its source."""
    said = child(verb, "ccomp")
    if said is None:
        return (
            verb.lemma in ("say", "tell")
            and not child(verb, "xcomp", "auxpass")
            and (verb.lemma == "tell" or not child(verb, "dobj"))
        )
    return is_saying(verb) and (
        said.index < verb.index or (is_finite(said) and not child(verb, "dobj"))
    )
