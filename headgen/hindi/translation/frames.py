"""The English verb for a Hindi one, and what becomes of the phrases that it governs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from headgen.hindi.translation.english import verb_of
from headgen.hindi.translation.grammar import key_set, spellings
from headgen.language.hindi.lexicon import translations
from headgen.language.hindi.script import fold
from headgen.language.hindi.tables import DATA
from headgen.language.hindi.transliteration import transliterate

_LIGHT_VERBS = key_set("करना कराना होना देना लेना लगाना रखना")


@dataclass(frozen=True)
class Frame:
    english: str
    cases: Mapping[str, str] = field(default_factory=dict)  # "subject", "object" or a preposition
    before: Mapping[str, str] = field(default_factory=dict)  # another verb before "to" or "that"
    flags: frozenset[str] = frozenset()  # see hindi_verbs.txt; and "passive"


@cache
def listed_frames() -> dict[str, Frame]:
    frames = {}
    for line in (DATA / "hindi_verbs.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            hindi, english, *rest = line.split(" | ")
            options = " ".join(rest).split()
            frame = Frame(
                english,
                {fold(o.split("=")[0]): o.split("=")[1] for o in options if "=" in o},
                dict(option.split(":") for option in options if ":" in option),
                frozenset(options),
            )
            frames.update(dict.fromkeys(spellings(hindi), frame))
    return frames


def listed_frame(host: str, verb: str) -> Frame | None:
    """For a light verb and the words before it. "X होना" is the passive of "X करना"."""
    frames = listed_frames()
    if frame := frames.get(f"{host} {verb}"):
        return frame
    active = frames.get(f"{host} करना")
    if active and verb in ("कराना", "करवाना"):
        return active
    return _passive(active) if active and verb == "होना" else None


def guessed_frame(host: str, verb: str) -> Frame | None:
    """From the lexicon: its entry for the pair, or a sense of the host that can be a verb."""
    if verb not in _LIGHT_VERBS:
        return None
    is_participle = host.endswith("ित")
    if verb == "होना" and not is_participle:
        return None
    for option in translations(f"{host} {'करना' if verb == 'होना' else verb}"):
        if option.pos == "verb":
            return _passive(Frame(option.english)) if verb == "होना" else Frame(option.english)
    if verb in ("करना", "कराना", "होना"):
        senses = [option.english for option in translations(host)[:3] if option.pos != "name"]
        loans = [spelling.text for spelling in transliterate(host)[:1] if spelling.known]
        for sense in senses if translations(host) else loans:
            if english := verb_of(sense):
                return _passive(Frame(english)) if verb == "होना" else Frame(english)
    return None


def simple_frame(verb: str) -> Frame | None:
    senses = (Frame(option.english) for option in translations(verb) if option.pos == "verb")
    return listed_frames().get(verb) or next(senses, None)


def _passive(frame: Frame) -> Frame:
    return replace(frame, flags=frame.flags | {"passive"})
