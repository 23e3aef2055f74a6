"""The statements that a sentence asserts, each with all the ways to write it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from headgen.article import Sentence, Word
from headgen.article.syntax import child, is_finite, is_past
from headgen.meaning import standing
from headgen.meaning.assertion import is_saying
from headgen.meaning.lexicon import CONDITIONS, TAKE_CLAUSE
from headgen.realizers.hybrid.attribution import attributed
from headgen.realizers.hybrid.clauses import Clause
from headgen.realizers.hybrid.guards import guards_of
from headgen.realizers.hybrid.search import Front
from headgen.realizers.hybrid.shortenings import is_news_day
from headgen.realizers.hybrid.tense import Mood
from headgen.realizers.hybrid.writer import Writer


@dataclass(frozen=True)
class Statement:
    sentence: Sentence
    verb: Word
    is_main: bool  # the sentence's own point, and not a clause beside it
    is_news: bool  # told as of now, and not as background
    front: Front
    guards: Sequence[Word]  # of the sentence
    goals: Sequence[tuple[Word, Word]]  # of the sentence's verbs


def statements(writer: Writer, sentence: Sentence) -> Iterator[Statement]:
    is_dated = sentence.index == 0 or any(is_news_day(w, sentence.words) for w in sentence.words)
    guards = guards_of(sentence.words)
    for verb in filter(is_finite, sentence.words):
        stands = standing(verb, sentence, writer.article)
        stands_in = verb.lemma == "do" and not child(verb, "dobj")  # "the others did"
        if stands.blocker or stands_in or _only_reports(verb):
            continue
        above = verb.head
        is_background = above is not None and verb.dep == "advcl" and verb.index < above.index
        if verb.dep == "relcl":  # "who won in Paris" may be of any time
            is_background = not any(is_news_day(c, sentence.words) for c in verb.children)
        is_news = (is_dated and not is_background) or not is_past(verb)
        is_main = above is None or (verb.dep == "ccomp" and above.dep in ("ROOT", "ccomp"))
        clause = Clause(writer, sentence, verb, stands)
        if front := attributed(clause, Mood.NEWS if is_news else Mood.PLAIN):
            yield Statement(
                sentence, verb, is_main, is_news, front, guards, writer.layout[verb].goals
            )


def simpler_parts(sentence: Sentence) -> Iterator[Sentence]:
    """Parts to parse alone, where the rest of the sentence misled the parser."""
    words = sentence.words
    colon = next((word for word in words[6:] if word.text == ":"), None)
    if colon is not None:
        yield Sentence(
            sentence.index, sentence.start, sentence.text[: colon.start - sentence.start]
        )
    comma = next((word for word in words[: sentence.root.index] if word.text == ","), None)
    if comma is None or words[0].tag not in ("IN", "VBG", "VBN"):
        return
    doubts = CONDITIONS | TAKE_CLAUSE | {"accord", "according", "under", "have"}
    rest = sentence.text[comma.end - sentence.start :].lstrip()
    if not any(word.lemma in doubts for word in words[: comma.index]):
        yield Sentence(sentence.index, sentence.end - len(rest), rest)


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
