"""A clause with its source: before it, after it, as "reportedly", or left out if that is safe."""

from headgen.article import Word
from headgen.article.inflection import is_plural, present_tense
from headgen.article.syntax import SUBJECTS, child, children, has_modal, is_future
from headgen.language.english.lexicon import CLAIMING_VERBS, words
from headgen.meaning.assertion import is_quoted
from headgen.realizers.hybrid import costs
from headgen.realizers.hybrid.clauses import Clause
from headgen.realizers.hybrid.pronouns import PERSONAL, has_rival
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, costing, either
from headgen.realizers.hybrid.shortenings import Edit
from headgen.realizers.hybrid.tense import Mood

_PLAIN_SAYING = words("tell add note write explain state")  # all become "say"
_ALLEGING = words("claim allege charge")
_COST_OF_LOST_SOURCE = 0.8  # that is neither routine nor contested
_COST_OF_HEARSAY = 0.9  # of "reportedly" in place of a source


def attributed(clause: Clause, mood: Mood) -> Front:
    grammar, verb, subject, stands = clause.grammar, clause.verb, clause.subject, clause.stands
    if stands.report is None:
        return IMPOSSIBLE if is_quoted(verb, clause.sentence) else clause.written(mood)
    if subject is None or (stands.source and has_rival(subject, stands.source, clause.sentence)):
        return IMPOSSIBLE  # "Ruiz says he fled" would be said of Ruiz
    source = _source(clause, stands.report)
    about_source = subject.lower in PERSONAL or any(c.tag == "PRP$" for c in subject.children)
    reported = clause.written(Mood.REPORTED, after_source=about_source or subject.dep == "expl")
    told = clause.written(Mood.REPORTED if stands.contested and verb.tag == "VBD" else mood)
    leading = grammar.search.sequence([source, reported])
    trailing = grammar.search.sequence([told, grammar.add(",", "attribution"), source])
    trailing = IMPOSSIBLE if about_source else trailing
    if stands.report.index < verb.index:
        sourced = either(leading, costing(trailing, costs.MINOR))
    else:
        sourced = either(costing(leading, costs.MINOR), trailing)
    if stands.routine:
        return either(told, costing(sourced, costs.NOTABLE))
    unsourced = IMPOSSIBLE if stands.contested else costing(told, _COST_OF_LOST_SOURCE)
    warning = _warning_about(clause, source) if stands.report.lemma == "warn" else IMPOSSIBLE
    return either(sourced, unsourced, _hearsay(clause, stands.report), warning)


def _source(clause: Clause, report: Word) -> Front:
    """Such as "police say"."""
    if clause.stands.source is None or len(children(report, *SUBJECTS)) > 1:
        return IMPOSSIBLE
    speaker, front = clause.identified(clause.stands.source)
    if report.lower == "according" or report.lemma in _PLAIN_SAYING:
        edit = Edit("say" if is_plural(speaker) else "says", "attribution")
    else:
        edit = Edit(present_tense(report, speaker), "present tense")
    return clause.grammar.search.sequence([front, clause.grammar.say(report, edit)])


def _hearsay(clause: Clause, report: Word) -> Front:
    """A statement of fact, with an adverb to show that it is someone's word."""
    verb = clause.verb
    is_fact = not (has_modal(verb) or is_future(verb) or is_quoted(verb, clause.sentence))
    is_judgement = report.lemma == "rule" or (verb.lemma == "be" and child(verb, "attr", "acomp"))
    is_view = is_judgement or report.lemma in CLAIMING_VERBS - _ALLEGING
    if not is_fact or is_view or child(verb, "expl"):
        return IMPOSSIBLE
    adverb = "allegedly" if report.lemma in _ALLEGING else "reportedly"
    mood = Mood.NEWS if verb.lower in ("is", "are") else Mood.REPORTED
    cost = _COST_OF_HEARSAY if clause.stands.source else costs.MINOR
    return costing(clause.written(mood, clause.grammar.add(adverb, "attribution")), cost)


def _warning_about(clause: Clause, source: Front) -> Front:
    """Where a warning does not fit with its source: who warned, and of what."""
    grammar, topic = clause.grammar, clause.subject
    if topic is None or topic.pos != "NOUN":
        return IMPOSSIBLE
    parts = [source, grammar.add("about", "general statement"), grammar.phrase(topic)]
    return costing(grammar.search.sequence(parts), costs.VAGUE)
