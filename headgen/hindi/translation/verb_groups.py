"""Find a verb with its auxiliaries, and read its tense, aspect, voice and mood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from headgen.hindi.lexicon import translations
from headgen.hindi.stems import verb_lemma
from headgen.hindi.translation.frames import listed_frame, listed_frames
from headgen.hindi.translation.grammar import LETTERS, NEGATIONS, SMALL_WORDS, key_set


class Form(NamedTuple):
    verb: str  # the infinitive
    form: str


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


_IRREGULAR = {
    key: Form(verb, form)
    for verb, form, words in (
        ("होना", "present", "है हैं हूं हैै"), ("होना", "remote", "था थे थी थीं थें"),
        ("होना", "perfective", "हुआ हुए हुई हुईं"), ("होना", "future", "होगा होगी होंगे होंगी"),
        ("होना", "subjunctive", "हों"), ("जाना", "perfective", "गया गए गई गईं"),
        ("करना", "perfective", "किया किए की कीं"), ("करना", "conjunctive", "करके"),
        ("देना", "perfective", "दिया दिए दी दीं"), ("देना", "future", "देगा देगी देंगे देंगी दूंगा"),
        ("लेना", "perfective", "लिया लिए ली लीं"), ("लेना", "future", "लेगा लेगी लेंगे लेंगी लूंगा"),
        ("देना", "subjunctive", "दें"), ("लेना", "subjunctive", "लें"), ("जाना", "subjunctive", "जाए"),
        ("करना", "subjunctive", "करे"), ("चाहिए", "present", "चाहिए"),
        ("वाला", "agent", "वाला वाली वाले वालों"),
    )
    for key in key_set(words)
}  # fmt: skip
_ENDINGS = (
    ("future", "ेगा ेगी ेंगे ेंगी एगा एगी एंगे एंगी ूंगा ऊंगा ूंगी"), ("conjunctive", "कर"),
    ("habitual", "ता ती ते तीं"), ("infinitive", "ना नी"), ("oblique", "ने"),
    ("subjunctive", "ें एं"), ("perfective", "या ए ई ईं ा ी े ीं"),
)  # fmt: skip
# The auxiliaries that may follow each form.
_FOLLOWERS = {
    "stem": key_set("जाना देना लेना रहना सकना पाना चुकना पड़ना डालना उठना रखना आना"),
    "perfective": key_set("जाना होना रहना"),
    "habitual": key_set("होना रहना जाना आना"),
    "infinitive": key_set("होना पड़ना चाहिए चाहना"),
    "oblique": key_set("लगना देना वाला जाना"),
}
_MODALS = {"सकना": "can", "पाना": "can", "चाहिए": "should", "चाहना": "want to"}
_NOUNS = key_set("पानी रचना सराहना माना खाता खाते माता पता जाति लड़ाई पढ़ाई भारती मना बस मांगें मांगे नेता")
_LONGEST = 7


def read_verb_group(keys: Sequence[str], start: int) -> tuple[VerbGroup, int] | None:
    """The group that starts at a token, and its end."""
    chain: list[Form] = []
    end, negated = start, False
    for at in range(start, min(start + _LONGEST, len(keys))):
        if keys[at] in NEGATIONS:
            continue
        form = _in_context(keys[at], keys[at + 1] if at + 1 < len(keys) else "", not chain)
        if keys[at] == "कर" and len(chain) == 1 and _is_stem(chain[0], keys[at - 1]):
            chain, end = [Form(chain[0].verb, "conjunctive")], at + 1
            break
        if form is None or (chain and not _follows(chain, form)):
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


def _in_context(key: str, after: str, is_first: bool) -> Form | None:
    """बना is the stem of "make" before an auxiliary such as देना, and otherwise "became"."""
    form, following = _form(key), _form(after)
    if form is None or (is_first and following and listed_frame(key, following.verb)):
        return None  # a noun, as in "रोक लगाना"
    if is_first and key.endswith("ा") and following and following.verb in ("देना", "लेना"):
        return Form(key + "ना", "stem") if form.form == "perfective" and key[-2:] != "या" else form
    plain = key.removesuffix("ा") + "ना"
    if form.form != "stem" or not key.endswith("ा") or plain not in listed_frames():
        return form
    is_vector = following and following.verb in _FOLLOWERS["stem"] and following.verb != "जाना"
    is_stem = (is_vector and following != ("रहना", "future")) or after == "कर" or after in NEGATIONS
    return form if is_stem or key in ("जा", "ला", "पा") else Form(plain, "perfective")


@lru_cache(maxsize=16_384)
def _form(key: str) -> Form | None:
    if key in _IRREGULAR:
        return _IRREGULAR[key]
    readings = [Form(key + "ना", "stem")] + [
        Form(key.removesuffix(ending) + "ना", form)
        for form, endings in _ENDINGS
        for ending in endings.split()
        if key.endswith(ending)
    ]
    listed = [r for r in readings if r.verb in listed_frames() or r.verb in ("सकना", "चुकना")]
    if listed:
        return listed[-1] if key in ("चुका", "रहा", "सका") else listed[0]
    senses = translations(key)
    if senses and senses[0].pos != "verb":
        return None
    return next((r for r in readings if verb_lemma(r.verb) == r.verb), None)


def _is_stem(form: Form, key: str) -> bool:
    return form.form == "stem" and form.verb in listed_frames() and not listed_frame(key, "करना")


def _follows(chain: Sequence[Form], form: Form) -> bool:
    last = chain[-1]
    if form.verb == "होना" and form.form in ("present", "remote"):
        return last.form not in ("present", "remote", "future", "oblique", "conjunctive")
    return form.verb in _FOLLOWERS.get(last.form, ())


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
        return closes or is_host
    if key == "कर":
        has_host = (
            listed_frame(before, "करना") or translations(f"{before} करना") or before.endswith("ित")
        )
        is_tax = after in NEGATIONS or not has_host
        return not is_tax and SMALL_WORDS.get(after, ("",))[0] not in ("case", "tie")
    if first.form == "stem":
        return closes and key == "हो"
    if key in _NOUNS or (key in LETTERS and (before in LETTERS or after in LETTERS)):
        return False
    if first.form in ("future", "conjunctive", "oblique", "present", "remote") or closes:
        return True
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
