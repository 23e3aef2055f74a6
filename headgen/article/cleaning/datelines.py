"""The place, date and agency that open a wire story."""

import re

from headgen.article.language import Language
from headgen.language.english.dates import SHORT_MONTHS, WEEKDAYS

_LONGEST = 200  # characters

MONTH = rf"(?:{'|'.join(sorted(SHORT_MONTHS)).title()})[a-z]*\.?"
WEEKDAY = "|".join(sorted(WEEKDAYS)).title()
DAY = rf"(?:{MONTH} \d{{1,2}}(?:st|nd|rd|th)?|\d{{1,2}}(?:st|nd|rd|th)? {MONTH})(?:,? \d{{4}})?"
NAME = r"[A-Z][\w.'-]*(?: (?:[A-Z][\w.'-]*|de|del|la|al|van|von|of)){0,4}"
_CAPITALS = r"(?:[A-ZÀ-Þ][A-ZÀ-Þ.'-]+)(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'-]*){0,5}"
_REGION = rf"(?: \({NAME}\))?(?:, {NAME}){{0,2}}(?:,? {DAY})?"
_AGENCY = (
    r"(?i:AP|AFP|Reuters|Xinhua|CNN\w*(?: \w+)?|UPI|PTI|ANI|IANS|Bloomberg|dpa|AAP|Kyodo|Yonhap)"
)
_DASH = r"(?: ?(?:--+|[_—–]) ?| - )"
_PLACES = rf"{NAME}(?:(?:, | and | & |/){NAME}){{0,5}}(?:,? {DAY})?"
_SERVICE = r"(?i:[a-z -]{0,20}(?:wire|newsfile|PRWeb|CNW)[a-z .-]{0,20})"  # of press releases
_WIRE_DATELINE = re.compile(
    rf"(?:{_PLACES}(?:{_DASH}|,? ))?[(/] ?{_SERVICE}[)/](?: {DAY} / ?|{_DASH}| (?=[A-Z]))|"
    rf"(?:{NAME}(?:/{NAME}){{0,3}}{_REGION} ?)?\({_AGENCY}\)(?:{_DASH}|:? ?)"
    rf"|{_AGENCY}{_DASH}(?=[A-Z])"
    rf"|{NAME}, {NAME} \({NAME}\){_DASH}(?=[A-Z])"
    rf"|{_CAPITALS}{_REGION} \([A-Z][\w .&/-]{{1,30}}\)?{_DASH}"
)
_DATELINE = re.compile(
    rf"{_WIRE_DATELINE.pattern}"
    rf"|(?:{_CAPITALS}{_REGION}|\({_CAPITALS}{_REGION}\)){_DASH}(?=[\"'A-Z0-9])"
    rf"|{NAME}(?:, {NAME})?, {DAY}(?:{_DASH}|: )"
    rf"|(?=[A-Z .]{{6}}){_CAPITALS}{_REGION}: (?=[\"'A-Z0-9])"
)
# Where the capitals were restored, they no longer mark a place.
_RECASED_DATELINE = re.compile(rf"{_DATELINE.pattern}|{NAME}{_REGION} — (?![^.—]* — )")
_HINDI_PLACE = r"[ऀ-ॣ]+(?:[ /][ऀ-ॣ]+)?"
# With no date or agency, only a city is a dateline: other words before a colon may be a speaker.
_HINDI_CITY = (
    "(?:(?:न(?:ई|यी) )?दिल्ली|मुंबई|कोलकाता|चेन्नई|बेंगलुरु|लखनऊ|पटना|भोपाल|इंदौर|रांची|पुणे|जम्मू"
    "|शिमला|देहरादून|वाराणसी|गुवाहाटी|वाशिंगटन|लंदन|बीजिंग|[ऀ-ॣ]+(?:पुर|गढ़|ाबाद|नगर|गंज))"
)
_HINDI_DATELINE = re.compile(
    rf"{_HINDI_PLACE}(?:, [^।():]{{1,25}})? ?"
    r"\((?:भाषा|वार्ता|एजेंसी|एजेंसियां|पीटीआई|एएनआई|आईएएनएस|एपी|एएफपी|रॉयटर्स|हि\.स\.)\)[ ।:.–—-]*"
    rf"|(?:{_HINDI_PLACE}, (?:\d\d? [ऀ-ॣ]+|एजेंसी)|{_HINDI_CITY}) ?[।:] "
)


def dateline_of(paragraph: str, language: Language, recased: bool = False) -> str:
    """The opening that is a dateline, or ""."""
    english = _RECASED_DATELINE if recased else _DATELINE
    found = (_HINDI_DATELINE if language == "hi" else english).match(paragraph, 0, _LONGEST)
    return found[0] if found and any(map(str.isalpha, paragraph[found.end() :])) else ""
