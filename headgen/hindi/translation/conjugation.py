"""Which form of which verb a word is, and which forms may follow it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from headgen.hindi.translation.frames import listed_frame, listed_frames
from headgen.hindi.translation.grammar import NEGATIONS, key_set
from headgen.language.hindi.lexicon import translations
from headgen.language.hindi.stems import verb_lemma


class Form(NamedTuple):
    verb: str  # the infinitive
    form: str


IRREGULAR = {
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


def form_in_context(key: str, after: str, is_first: bool) -> Form | None:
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
    if key in IRREGULAR:
        return IRREGULAR[key]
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


def follows(chain: Sequence[Form], form: Form) -> bool:
    last = chain[-1]
    if form.verb == "होना" and form.form in ("present", "remote"):
        return last.form not in ("present", "remote", "future", "oblique", "conjunctive")
    return form.verb in _FOLLOWERS.get(last.form, ())
