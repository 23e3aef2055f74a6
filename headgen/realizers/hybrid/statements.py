"""The statements that a sentence asserts, each with the source that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from headgen.article import Sentence, Word
from headgen.article.syntax import (
    DAYS,
    SUBJECTS,
    auxiliaries,
    child,
    children,
    has_modal,
    is_finite,
    is_future,
    subject_of,
)
from headgen.inflection import is_plural, present_tense
from headgen.meaning import Standing, qualifier, standing
from headgen.meaning.assertion import is_saying
from headgen.meaning.lexicon import CLAIMING_VERBS, CONDITIONS, TAKE_CLAUSE, words
from headgen.realizers.hybrid.pronouns import PERSONAL, antecedent
from headgen.realizers.hybrid.search import IMPOSSIBLE, NOTHING, Front, costing, either, rewritten
from headgen.realizers.hybrid.shortenings import Edit, is_news_day
from headgen.realizers.hybrid.tense import Mood, stated_subject
from headgen.realizers.hybrid.writer import Writer

_PLAIN_SAYING = words("tell add note write explain state")  # all become "say"
_POINTERS = words("this these those that such his her its their both another them")
_NAMELESS = words("people source report")
_COST_OF_HEARSAY = 0.9  # of "reportedly" in place of the source
_COST_OF_GENERALITY = 0.5  # of "warns about X" in place of the warning
_COST_OF_ECHO = 0.35  # of "the move" or "the group", which point back to an earlier sentence


@dataclass(frozen=True)
class Statement:
    sentence: Sentence
    verb: Word
    is_main: bool  # the sentence's own point, and not a clause beside it
    is_news: bool  # told as of now, and not as background
    front: Front


def statements(writer: Writer, sentence: Sentence) -> Iterator[Statement]:
    is_dated = sentence.index == 0 or any(is_news_day(w, sentence.words) for w in sentence.words)
    for verb in filter(is_finite, sentence.words):
        stands = standing(verb, sentence, writer.article)
        said = child(verb, "ccomp")
        if stands.blocker or (said and is_saying(verb) and _only_reports(verb, said)):
            continue
        is_background = (
            verb.dep == "advcl" and verb.head is not None and verb.index < verb.head.index
        )
        is_news = (is_dated and not is_background) or not _is_past(verb)
        if front := _attributed(
            writer, sentence, verb, stands, Mood.NEWS if is_news else Mood.PLAIN
        ):
            is_main = verb.head is None or (
                verb.dep == "ccomp" and verb.head.dep in ("ROOT", "ccomp")
            )
            yield Statement(sentence, verb, is_main, is_news, front)


def without_opening(sentence: Sentence) -> Sentence | None:
    """The sentence after its opening phrase, to parse again where that phrase misled the parser."""
    first = sentence.words[0]
    comma = next((word for word in sentence.words if word.text == ","), None)
    if comma is None or first.tag not in ("IN", "VBG", "VBN") or comma.index > sentence.root.index:
        return None
    doubts = CONDITIONS | TAKE_CLAUSE | {"accord", "according", "under"}
    if any(word.lemma in doubts for word in sentence.words[: comma.index]):
        return None
    rest = sentence.text[comma.end - sentence.start :].lstrip()
    return Sentence(sentence.index, sentence.end - len(rest), rest) if rest else None


def _only_reports(verb: Word, said: Word) -> bool:
    """Whether the statement of `said`, with its source, says all that this verb's would."""
    return said.index < verb.index or (is_finite(said) and not child(verb, "dobj"))


def _attributed(
    writer: Writer, sentence: Sentence, verb: Word, stands: Standing, mood: Mood
) -> Front:
    def clause(mood: Mood, hedge: Front = NOTHING, pronoun: bool = False) -> Front:
        return _clause(writer, sentence, verb, stands, mood, hedge, pronoun)

    if stands.report is None:
        return IMPOSSIBLE if _is_quoted(verb, sentence) else clause(mood)
    sequence = writer.search.sequence
    source = _source_says(writer, sentence, stands)
    subject = subject_of(verb)
    mentions = (subject, *children(subject, "poss")) if subject else ()
    about_source = any(word.lower in PERSONAL or word.tag == "PRP$" for word in mentions)
    leading = sequence([source, clause(Mood.REPORTED, pronoun=about_source)])
    told = clause(Mood.REPORTED if stands.contested and verb.tag == "VBD" else mood)
    trailing = (
        IMPOSSIBLE if about_source else sequence([told, writer.add(",", "attribution"), source])
    )
    source_first = stands.report.index < verb.index
    fronts = [costing(leading, 0.0 if source_first else 0.1), costing(trailing, 0.1 * source_first)]
    if stands.report.lemma == "warn" and subject is not None and subject.pos != "PRON":
        about = sequence([source, writer.add("about", "general statement"), writer.phrase(subject)])
        fronts.append(costing(about, _COST_OF_GENERALITY))
    if not stands.contested:
        return either(told, *(costing(front, 0.15) for front in fronts))
    adverb = "allegedly" if stands.report.lemma in ("claim", "allege", "charge") else "reportedly"
    is_fact = not has_modal(verb) and not is_future(verb) and not _is_quoted(verb, sentence)
    if is_fact and (stands.report.lemma not in CLAIMING_VERBS or adverb == "allegedly"):
        named = stands.source is not None and stands.source.lower.removesuffix("s") not in _NAMELESS
        hedged = clause(Mood.REPORTED, writer.add(adverb, "attribution"))
        fronts.append(costing(hedged, _COST_OF_HEARSAY if named else 0.1))
    return either(*fronts)


def _source_says(writer: Writer, sentence: Sentence, stands: Standing) -> Front:
    report, source = stands.report, stands.source
    if report is None or source is None or len(children(report, *SUBJECTS)) > 1:
        return IMPOSSIBLE
    if source.lemma in ("finding", "result") and (of := child(source, "prep")) and of.lower == "of":
        source = child(of, "pobj") or source
    speaker, front = _resolved(writer, sentence, source, None)
    if report.lower == "according" or report.lemma in _PLAIN_SAYING:
        edit = Edit("say" if is_plural(speaker) else "says", "attribution")
    else:
        edit = Edit(present_tense(report, speaker), "present tense")
    return writer.search.sequence([front, writer.say(report, edit)])


def _clause(
    writer: Writer,
    sentence: Sentence,
    verb: Word,
    stands: Standing,
    mood: Mood,
    hedge: Front,
    keep_pronoun: bool,
) -> Front:
    """The clause from its subject on. Of what stands before that, only qualifiers stay."""
    own = child(verb, "expl") or child(verb, *SUBJECTS)
    subject = child(verb, "expl") or subject_of(verb)
    if subject is None or _is_misparsed(verb, subject) or (verb.dep == "relcl" and subject is own):
        return IMPOSSIBLE
    fronted = [c for c in verb.children if own and c.index < own.index and not c.is_punct]
    skipped = {*fronted, *children(verb, "parataxis", "mark", "expl", *SUBJECTS)}
    skipped |= {c for c in verb.children if c is stands.report}
    if keep_pronoun:
        who = writer.phrase(subject)
    elif verb.dep == "relcl":
        who = writer.phrase(subject, without=[verb])
    else:
        _, who = _resolved(writer, sentence, subject, stands.source)
    conditions = [writer.dependent(c) for c in fronted if qualifier(c)]
    return writer.search.sequence([*conditions, who, hedge, writer.phrase(verb, mood, skipped)])


def _is_misparsed(verb: Word, subject: Word) -> bool:
    if (
        subject.tag == "VB"
        or len(children(verb, "ccomp")) > 1
        or subject.entity == "TIME"
        or subject.pos in ("ADV", "ADP")
        or subject.lower in DAYS
    ):
        return True
    if subject.index > verb.index or len(children(verb, *SUBJECTS)) > 1 or subject.tag[0] == "W":
        return True
    if any(
        subject.index < c.index < verb.index and c.tag in ("IN", "WRB")
        for c in children(verb, "mark", "advmod")
    ):
        return True
    if any(
        not is_finite(c) and not child(c, *SUBJECTS) and c.tag in ("VBD", "VBN")
        for c in children(verb, "ccomp")
    ):
        return True
    first = next(iter(auxiliaries(verb)), verb)
    if (
        any(
            negation.index < first.index and negation.lower != "never"
            for negation in children(verb, "neg")
        )
        and first.tag != "VB"
    ):
        return True
    return (
        subject.tag == "NNS"
        and not subject.entity
        and subject.text.islower()
        and first.lower in ("is", "was", "has")
        and subject.lower != "media"
    )


def _is_past(verb: Word) -> bool:
    return next(iter(auxiliaries(verb)), verb).tag in ("VBD", "VBN")


def _resolved(
    writer: Writer, sentence: Sentence, subject: Word, speaker: Word | None
) -> tuple[Word, Front]:
    """A subject that a reader can identify without the article."""
    subject = stated_subject(subject)
    if subject.dep == "expl":
        return subject, costing(writer.say(subject), _COST_OF_ECHO)
    if subject.pos == "PRON" and not child(subject, "prep", "relcl") and subject.tag != "NN":
        meant = antecedent(subject, speaker, sentence, writer.article)
        if meant is None or meant not in writer.layout:
            return subject, IMPOSSIBLE
        return meant, costing(rewritten(writer.phrase(meant), "pronoun"), 0.1)
    determiners = {word.lower for word in children(subject, "det", "poss")}
    determiners |= {
        word.lower for of in children(subject, "prep") for word in of.children if word.tag == "PRP"
    }
    if determiners & _POINTERS:
        return subject, costing(writer.phrase(subject), 3 * _COST_OF_ECHO)
    named = any(word.is_name for word in subject.subtree())
    echoes = sentence.index > 0 and "the" in determiners and not named
    return subject, costing(writer.phrase(subject), _COST_OF_ECHO * echoes)


def _is_quoted(verb: Word, sentence: Sentence) -> bool:
    """Whether it is inside a quotation, or in a sentence that ends one."""
    before = sum(word.text == '"' for word in sentence.words[: verb.index])
    closes = next((not w.opens for w in sentence.words if w.text == '"'), False)
    return bool((before + closes) % 2)
