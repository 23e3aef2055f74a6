"""The English preposition for a postposition, which can depend on its noun and its verb."""

from headgen.hindi.translation.english import noun_class, singular
from headgen.hindi.translation.grammar import MOTION
from headgen.hindi.translation.phrase_kinds import is_many
from headgen.hindi.translation.structure import Clause, Phrase
from headgen.language.english.lexicon import words

_SITES = words("place airport station home house residence camp base centre temple office port")
_MOODS = ("event", "state", "feeling", "cognition")
_DISASTERS = words("flood rain landslide avalanche earthquake storm fire blast cyclone")
_CAUSES = ("event", "phenomenon")


def preposition_of(phrase: Phrase, clause: Clause) -> str:
    assert phrase.case
    head, verb = phrase.terms[-1], clause.verb.english if clause.verb else ""
    is_span = head.is_period and (
        len(phrase.terms) == 1 or any(t.is_quantifier for t in phrase.terms)
    )
    is_point = head.kind == "number" and not head.is_year
    match phrase.preposition or phrase.case.english:
        case "between" | "until" if head.kind == "date" and " to " in head.english:
            return "from"
        case "between" if head.kind == "date":
            return "on"
        case "between" if not is_many(phrase) or (
            len(phrase.terms) < 3 and noun_class(head.english) in _MOODS
        ):
            return "amid"
        case "until" | "from" if is_span or head.english == "reasons":
            return "for"
        case "until" if head.is_year and verb not in ("continue", "remain", "extend"):
            return "by"
        case "from" if head.kind in ("date", "time") and verb == "begin":
            return "" if head.kind == "time" else "on"
        case "from" if not phrase.preposition and noun_class(head.english) in _CAUSES:
            return "due to"
        case "from" | "by" if head.kind == "number" and "-" in head.english and not head.is_year:
            return ""  # a score
        case "of" if verb == "die" and singular(head.english).split()[-1] in _DISASTERS:
            return "in"
        case "over" if verb == "be committed":
            return "to"
        case "over" if verb in MOTION:
            return "with"
        case "on" if not phrase.preposition and (
            is_point or singular(head.english).split()[-1] in _SITES
        ):
            return "at"
        case usual:
            return usual
