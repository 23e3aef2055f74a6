"""Find a verb with its auxiliaries, and read its tense, aspect, voice and mood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from headgen.hindi.translation.conjugation import IRREGULAR, Form, follows, form_in_context
from headgen.hindi.translation.frames import listed_frame, listed_frames
from headgen.hindi.translation.grammar import NEGATIONS, SMALL_WORDS, key_set
from headgen.language.hindi import glossary
from headgen.language.hindi.lexicon import translations
from headgen.language.hindi.tokens import INITIALS


@dataclass(frozen=True)
class VerbGroup:
    verb: str
    use: str  # finite, infinitive, participle (before its noun) or adverbial ("having done")
    tense: str = "present"  # present, past, perfect, remote (with था), future or subjunctive
    modal: str = ""
    passive: bool = False
    progressive: bool = False
    negated: bool = False
    feminine: bool = False
    plural: bool = False


_MODALS = {"सकना": "can", "पाना": "can", "चाहिए": "should", "चाहना": "want to"}
_NOUNS = key_set("पानी रचना सराहना माना खाता खाते माता पता जाति लड़ाई पढ़ाई भारती मना बस मांगें मांगे नेता")
_VOTING = key_set("दिया दिए देंगे डाले डाला डालेंगे मिले मिला पड़े")
_LONGEST = 7


def read_verb_group(keys: Sequence[str], start: int) -> tuple[VerbGroup, int] | None:
    """The group that starts at a token, and its end."""
    if keys[start] == "मत" and any(key in _VOTING for key in keys[start + 1 : start + 2]):
        return None  # it is "vote", and not "don't"
    chain: list[Form] = []
    end, negated = start, False
    for at in range(start, min(start + _LONGEST, len(keys))):
        if keys[at] in NEGATIONS:
            continue
        form = form_in_context(keys[at], keys[at + 1] if at + 1 < len(keys) else "", not chain)
        if keys[at] == "कर" and len(chain) == 1 and _is_stem(chain[0], keys[at - 1]):
            chain, end = [Form(chain[0].verb, "conjunctive")], at + 1
            break
        if form is None or (chain and not follows(chain, form)):
            break
        chain.append(form)
        end = at + 1
    if not chain:
        return None
    negated = not NEGATIONS.isdisjoint(keys[start:end])
    following = (keys[end] if end < len(keys) else "") or "।"
    kind = SMALL_WORDS.get(following, ("",))[0]
    says = keys[start] in ("कहा", "बोले", "बोलीं") and len(chain) == 1
    closes = says or following[0] in '।.,;:?!"”' or kind in ("link", "join")
    previous = keys[start - 1] if start else ""
    if not _is_verb(chain, previous, keys[start], following, closes):
        return None
    last = keys[end - 1]
    is_plural = last.endswith(("ंगे", "ंगी", "हैं", "थे", "ीं", "ईं", "गए", "हुए"))
    group = _described(chain, closes, negated)
    return replace(group, feminine=last.endswith(("ी", "ीं")), plural=is_plural), end


def _is_stem(form: Form, key: str) -> bool:
    return form.form == "stem" and form.verb in listed_frames() and not listed_frame(key, "करना")


def _is_verb(chain: Sequence[Form], before: str, key: str, after: str, closes: bool) -> bool:
    first = chain[0]
    if first.verb in ("वाला", "चाहिए") or (key == "लिए" and before.endswith("के")):
        return False
    if first.form == "stem" and len(chain) == 2 and chain[1].verb == "होना":
        return False  # a noun, as in "मांग है"
    if len(chain) > 1 or key in NEGATIONS:
        return True
    if key == "की":
        is_host = before.endswith("ित") or before in ("जारी", "शुरू", "हासिल", "दर्ज", "पेश", "ने")
        is_early = before in ("से", "पर", "को", "में") and listed_frame(after, "करना") is not None
        return closes or is_host or is_early
    if key == "कर":
        if f"{before} कर" in glossary.senses() or f"कर {after}" in glossary.senses():
            return False
        has_host = (
            listed_frame(before, "करना") or translations(f"{before} करना") or before.endswith("ित")
        )
        is_tax = after in NEGATIONS or not has_host
        return not is_tax and SMALL_WORDS.get(after, ("",))[0] not in ("case", "tie")
    if first.form == "stem":
        return closes and key == "हो"
    if key in _NOUNS or (key in INITIALS and (before in INITIALS or after in INITIALS)):
        return False
    if first.form in ("future", "conjunctive", "oblique", "present", "remote") or closes:
        return True
    senses = [] if key in IRREGULAR else list(translations(key)[:1])
    is_led = before in ("ने", "में", "से", "पर", "को", "द्वारा") or listed_frame(before, first.verb)
    if senses and senses[0].pos != "verb" and (senses[0].origin == "glossary" or not is_led):
        return False
    if first.form == "subjunctive" and translations(key.removesuffix("ें")):
        return False  # a plural, as in बसें
    is_noun = after in ("को", "ने", "में", "पर", "से") or SMALL_WORDS.get(after, ("",))[0] == "tie"
    return first.verb in listed_frames() and not is_noun


def _described(chain: list[Form], closes: bool, negated: bool) -> VerbGroup:
    pairs = [(before.form, after.verb) for before, after in pairwise(chain)]
    last, verb = chain[-1], chain[0].verb
    modal = next((_MODALS[form.verb] for form in chain[1:] if form.verb in _MODALS), "")
    if not modal and {("infinitive", "होना"), ("infinitive", "पड़ना")} & set(pairs):
        modal = "" if verb in ("कहना", "मानना") else "must" if last.form == "future" else "be to"
    if ("oblique", "देना") in pairs:
        modal = "be allowed to" if ("perfective", "जाना") in pairs else "allow to"
    if Form("सकना", "habitual") in chain and not negated:
        modal = "may"
    progressive = ("stem", "रहना") in pairs
    is_done = any(form.form == "perfective" for form in chain) and not progressive
    tense = {"perfective": "past" if is_done else "present"}.get(last.form, last.form)
    if last.form == "present" and is_done:
        tense = "perfect"
    use = _use(chain, closes)
    if use == "finite" and {("oblique", "जाना"), ("oblique", "वाला")} & set(pairs):
        tense, progressive = "future", False
    if tense == "stem" or (last == ("सकना", "perfective") and not negated):
        tense = "subjunctive"
    if tense not in ("past", "perfect", "remote", "future", "subjunctive"):
        tense = "present"
    if chain[0] == ("बनना", "perfective") and chain[1:2] and chain[1].verb in ("होना", "रहना"):
        verb = "रहना" if chain[1].form not in ("present", "remote") else verb
    elif chain[0].form in ("present", "remote"):
        verb = "है"
    passive = ("perfective", "जाना") in pairs and "allow" not in modal
    return VerbGroup(verb, use, tense, modal, passive, progressive, negated)


def _use(chain: Sequence[Form], closes: bool) -> str:
    last = chain[-1]
    if last.form in ("oblique", "infinitive"):
        return "infinitive"
    if last.form == "conjunctive" or (last.form == "stem" and not (closes and last.verb != "करना")):
        return "adverbial"
    if last == ("होना", "perfective") and len(chain) > 1 and chain[-2].form == "habitual":
        return "adverbial"
    if last.form == "agent" or (last.form in ("perfective", "habitual") and not closes):
        return "participle"
    return "finite"
