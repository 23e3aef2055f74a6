"""Give each verb its English. A light verb takes in the noun or adjective before it."""

from dataclasses import replace

from headgen.hindi.translation.frames import Frame, guessed_frame, listed_frame, simple_frame
from headgen.hindi.translation.grammar import key_set
from headgen.hindi.translation.remarks import implied_verb, with_verbs_last
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.hindi.translation.verb_groups import VerbGroup
from headgen.language.hindi.lexicon import translations
from headgen.language.hindi.transliteration import transliterate

_LONGEST_HOST = 3
_PARTICIPLES = key_set("जारी बंद दर्ज तैनात गिरफ्तार घायल शामिल उत्पन्न")
# With a bare "is", these are still verbs. Other nouns are not: "हमला है" is "is an attack".
_STATES = key_set(
    "जारी शामिल तैयार प्रतिबद्ध वचनबद्ध सहमत लापता जरूरत आवश्यकता घायल बंद लागू कम दौरे यात्रा शक संदेह चपेट"
)


def with_frames(terms: list[Term]) -> list[Term]:
    done: list[Term] = []
    terms = with_verbs_last(terms)
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        if _is_bare_participle(done, term, following):
            done.append(term)
            term = implied_verb(term, VerbGroup("होना", "participle", "past"))
        done.append(_framed(done, term, term.group) if term.group else term)
    return done


def _is_bare_participle(before: list[Term], term: Term, following: Term | None) -> bool:
    """Like आयोजित in "दिल्ली में आयोजित बैठक"."""
    if not before or before[-1].kind != "case" or before[-1].key in ("ने", "को"):
        return False
    if following is None or following.kind not in (
        "noun",
        "name",
        "adjective",
        "number",
        "determiner",
        "bound",
    ):
        return False
    is_participle = term.key.endswith("ित") or term.key in _PARTICIPLES
    return is_participle and listed_frame(term.key, "होना") is not None


def _framed(before: list[Term], term: Term, group: VerbGroup) -> Term:
    """Removes the host from `before`."""
    _fetch_host(before, group)
    size, frame = _find_frame(before, group)
    if frame is None:
        spelled = transliterate(group.verb)
        frame = Frame(spelled[0].text.lower() if spelled else "do")
        term = replace(term, transliterated=True)
    kept = size > 0 and "keep" in frame.flags
    size -= kept
    host = [before.pop() for _ in range(size)][::-1]
    key = " ".join([*(word.key for word in host), group.verb])
    senses = {s.english: s.probability / 2 for s in translations(key) if s.pos == "verb"}
    senses[frame.english] = senses.get(frame.english, 0) + (0.5 if senses else 1)
    first = host[0] if host else term
    last = term if not host or 0 <= term.span[0] - host[-1].span[1] < 8 else host[-1]
    return replace(
        term,
        key=key,
        span=(min(first.span[0], last.span[0]), max(first.span[1], last.span[1])),
        english=frame.english,
        choices=tuple(Choice(*pair) for pair in sorted(senses.items(), key=lambda p: -p[1])),
        group=replace(group, passive=group.passive or "passive" in frame.flags),
        frame=frame,
        has_host=bool(host),
    )


def _fetch_host(before: list[Term], group: VerbGroup) -> None:
    """In "पुल का उद्घाटन कल मंत्री करेंगे", bring the noun up to its verb."""
    if group.use != "finite" or group.verb not in ("करना", "होना", "लेना") or not before:
        return
    if (
        listed_frame(before[-1].key, group.verb)
        or before[-1].kind == "number"
        or before[-1].kind == "adjective"
    ):
        return
    for at in range(len(before) - 2, 0, -1):
        if before[at].kind == "link" or before[at].is_finite:
            return
        is_free = before[at + 1].kind not in ("case", "tie", "verb", "join")
        mark = before[at - 1]
        if is_free and mark.key in ("का", "की") and listed_frame(before[at].key, group.verb):
            mark.kind = "case"
            before.append(before.pop(at))
            return


def _is_described(before: list[Term]) -> bool:
    """As in "अच्छी खबर है", which reports nothing."""
    return (
        bool(before)
        and before[-1].kind == "adjective"
        and all(t.kind != "tie" for t in before[-2:])
    )


def _find_frame(before: list[Term], group: VerbGroup) -> tuple[int, Frame | None]:
    verb = "होना" if group.verb == "है" else group.verb
    for size in range(min(_LONGEST_HOST, len(before)), 0, -1):
        words = " ".join(term.key for term in before[-size:])
        is_stative = group.verb == "है" or group.use == "participle"
        if is_stative and verb == "होना" and (frame := listed_frame(words, "है")):
            return size, frame
        frame = listed_frame(words, verb)
        if frame and "raises" in frame.flags and _is_described(before[:-size]):
            continue
        host = before[-size].key
        is_state = host in _STATES or host.endswith("ित")
        if frame and (group.verb != "है" or is_state or "raises" in frame.flags):
            return size, frame
    frame = listed_frame(before[-1].key.rpartition(" ")[2], verb) if before else None
    if frame and "keep" in frame.flags and group.verb != "है":  # the last word of a set phrase
        return 1, frame
    has_host = before and before[-1].kind in ("noun", "adjective", "name", "adverb")
    if has_host and (frame := guessed_frame(before[-1].key, verb)):
        return 1, frame
    return 0, simple_frame(verb)
