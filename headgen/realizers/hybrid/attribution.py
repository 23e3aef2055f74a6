"""A clause with its source: before it, after it, as "reportedly", or left out if that is safe."""

from headgen.article import Word
from headgen.article.inflection import is_plural, present_tense
from headgen.article.syntax import SUBJECTS, child, children, has_modal, is_future
from headgen.meaning.assertion import is_quoted
from headgen.meaning.lexicon import CLAIMING_VERBS, words
from headgen.realizers.hybrid.clauses import Clause
from headgen.realizers.hybrid.pronouns import PERSONAL, has_rival
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, costing, either
from headgen.realizers.hybrid.shortenings import Edit
from headgen.realizers.hybrid.tense import Mood

_PLAIN_SAYING = words("tell add note write explain state")  # all become "say"
_VERBS_OF_TOPIC = {"rule": "rule", **dict.fromkeys(words("find conclude show report"), "report")}
_ANYONE = words("people government they it")
_NAMELESS = words("people sources source reports")
_COST_OF_REORDERING = 0.1
_COST_OF_NEEDLESS_SOURCE = 0.3
_COST_OF_LOST_SOURCE = 0.8  # that is neither routine nor contested
_COST_OF_HEARSAY = 0.9  # of "reportedly" in place of a source that has a name
_COST_OF_WARNING_ABOUT = 0.5
_COST_OF_COMMENTING_ON = 1.8


def attributed(clause: Clause, mood: Mood) -> Front:
    writer, verb, stands = clause.writer, clause.verb, clause.stands
    if stands.report is None:
        return IMPOSSIBLE if is_quoted(verb, clause.sentence) else clause.written(mood)
    sequence = writer.search.sequence
    source = _source(clause)
    mentions = [clause.subject, *children(clause.subject, "poss")] if clause.subject else []
    about_source = any(word.lower in PERSONAL or word.tag == "PRP$" for word in mentions)
    if (
        clause.subject
        and stands.source
        and has_rival(clause.subject, stands.source, clause.sentence)
    ):
        return IMPOSSIBLE  # "Ruiz says he fled" would be said of Ruiz
    points_back = about_source or child(verb, "expl") is not None
    leading = sequence([source, clause.written(Mood.REPORTED, after_source=points_back)])
    told = clause.written(Mood.REPORTED if stands.contested and verb.tag == "VBD" else mood)
    trailing = sequence([told, writer.add(",", "attribution"), source])
    source_first = stands.report.index < verb.index
    sourced = either(
        costing(leading, _COST_OF_REORDERING * (not source_first)),
        IMPOSSIBLE if about_source else costing(trailing, _COST_OF_REORDERING * source_first),
    )
    if stands.routine:
        return either(told, costing(sourced, _COST_OF_NEEDLESS_SOURCE)) or _general(
            clause, stands.report
        )
    unsourced = IMPOSSIBLE if stands.contested else costing(told, _COST_OF_LOST_SOURCE)
    return either(
        sourced, unsourced, _hearsay(clause, stands.report), _general(clause, stands.report)
    )


def _source(clause: Clause, verb_lemma: str = "") -> Front:
    """Such as "police say", with the article's verb unless another is given."""
    report, source = clause.stands.report, clause.stands.source
    if report is None or source is None or len(children(report, *SUBJECTS)) > 1:
        return IMPOSSIBLE
    if source.lemma in ("finding", "result") and (of := child(source, "prep")) and of.lower == "of":
        source = child(of, "pobj") or source
    speaker, front = clause.identified(source)
    if verb_lemma or report.lower == "according" or report.lemma in _PLAIN_SAYING:
        edit = Edit((verb_lemma or "say") + "s" * (not is_plural(speaker)), "attribution")
    else:
        edit = Edit(present_tense(report, speaker), "present tense")
    return clause.writer.search.sequence([front, clause.writer.say(report, edit)])


def _hearsay(clause: Clause, report: Word) -> Front:
    """A statement of fact, with an adverb to show that it is someone's word."""
    verb, source = clause.verb, clause.stands.source
    alleged = report.lemma in ("claim", "allege", "charge")
    is_fact = not (has_modal(verb) or is_future(verb) or is_quoted(verb, clause.sentence))
    judges = verb.lemma == "be" and child(verb, "attr", "acomp") is not None
    judges = judges and source is not None and source.lower not in _NAMELESS
    is_view = judges or report.lemma == "rule" or (report.lemma in CLAIMING_VERBS and not alleged)
    if not is_fact or child(verb, "expl") or is_view:
        return IMPOSSIBLE
    adverb = clause.writer.add("allegedly" if alleged else "reportedly", "attribution")
    named = source is not None and source.lower not in _NAMELESS
    mood = Mood.NEWS if verb.lower in ("is", "are") else Mood.REPORTED
    return costing(clause.written(mood, adverb), _COST_OF_HEARSAY if named else 0.1)


def _is_paper(clause: Clause) -> bool:
    source = clause.stands.source
    return source is not None and source.lemma in ("study", "survey", "poll", "research", "audit")


def _is_anyone(subject: Word) -> bool:
    """Whether it names no topic, as "Australia" and "millions of people" do not."""
    return subject.entity in ("GPE", "CARDINAL") or subject.lemma in _ANYONE


def _general(clause: Clause, report: Word) -> Front:
    """Where the claim does not fit with its source: who spoke, and of what."""
    writer, topic = clause.writer, clause.subject
    thing = child(clause.verb, "dobj")
    if topic is not None and thing is not None and not thing.entity and _is_anyone(topic):
        topic = thing
    if topic is None or topic.pos not in ("NOUN", "PROPN") or report.lower == "according":
        return IMPOSSIBLE
    if report.lemma == "warn":
        opening, cost = (
            [_source(clause), writer.add("about", "general statement")],
            _COST_OF_WARNING_ABOUT,
        )
    else:
        verb = _VERBS_OF_TOPIC.get(report.lemma, "report" if _is_paper(clause) else "comment")
        opening, cost = (
            [_source(clause, verb), writer.add("on", "general statement")],
            _COST_OF_COMMENTING_ON,
        )
    return costing(writer.search.sequence([*opening, writer.phrase(topic)]), cost)
