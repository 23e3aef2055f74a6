"""Turn pasted text into the story alone, one paragraph a line, and keep what was set aside."""

import re
from dataclasses import dataclass

from headgen.article.language import Language, language_of
from headgen.article.typography import TEX_QUOTES, normalise, paragraphs_of
from headgen.errors import HeadgenError

MAX_ARTICLE_CHARS = 200_000
_WIDEST_HINDI_WRAP = 130  # longer lines are paragraphs
_FRONT = 12  # paragraphs among which a wire story's dateline is looked for

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DAY = rf"(?:{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?|\d{{1,2}}(?:st|nd|rd|th)? {_MONTH})(?:,? \d{{4}})?"
_NAME = r"[A-Z][\w.'-]*(?: (?:[A-Z][\w.'-]*|de|del|la|al|van|von|of)){0,4}"
_CAPITALS = r"(?:[A-ZÀ-Þ][A-ZÀ-Þ.'-]+)(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'-]*){0,5}"
_REGION = rf"(?: \({_NAME}\))?(?:, {_NAME}){{0,2}}(?:,? {_DAY})?"
_AGENCY = (
    r"\((?:AP|AFP|Reuters|Xinhua|CNN\w*(?: \w+)?|UPI|PTI|ANI|IANS|Bloomberg|dpa|AAP|Kyodo|Yonhap)\)"
)
_DASH = r"(?: ?(?:--+|[_—–]) ?| - )"
_WIRE_DATELINE = re.compile(
    rf"(?:{_NAME}(?:/{_NAME}){{0,3}}{_REGION} ?)?{_AGENCY}(?:{_DASH}|:? ?)"
    rf"|{_CAPITALS}{_REGION} \([A-Z][\w .&/-]{{1,30}}\)?{_DASH}"
)
_DATELINE = re.compile(
    rf"{_WIRE_DATELINE.pattern}"
    rf"|(?:{_CAPITALS}{_REGION}|\({_CAPITALS}{_REGION}\)){_DASH}(?=[\"'A-Z0-9])"
    rf"|{_NAME}(?:, {_NAME})?, {_DAY}(?:{_DASH}|: )"
    rf"|(?=[A-Z .]{{6}}){_CAPITALS}{_REGION}: (?=[\"'A-Z0-9])"
)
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
_SENTENCE_END = re.compile(r"""[.!?…।॥|]["')\]]*$""")

# Whole paragraphs that are never part of the story, wherever they stand.
_ASIDES = {
    "editor's note": r"(?i:[(\[]?(?:editor'?s'? notes?|eds?|note to (?:editors|readers)|correction)"
    r"(?::| ?[-–—_]).*)|\([^()]{20,}\)\.?|\[[^\[\]]*\]|.{0,40} said in (?:an )?editorial.{0,40}:",
    "byline": rf"(?:By|BY|Written by|Reporting by) {_NAME}(?:(?:, | and | \| | - |/){_NAME}){{0,5}}"
    r"(?:(?:, | \| )[\w ]{0,30}(?i:correspondent|reporter|writer|editor))?"
    rf"(?:,? (?:\| )?{_DAY})?(?<![a-z]{{3}}\.)",
    "date": r"(?:(?i:(?:first |last )?(?:published|updated|posted|modified))(?: on| at)?:? )?"
    rf"(?:[A-Z][a-z]{{2,8}},? )?(?:{_DAY}|\d{{1,2}}:\d\d|\d+ (?:minutes?|hours?|days?) ago)"
    rf"(?:[ ,|/:.\d]|at|[ap]\.?m|[AP]M|[A-Z]{{1,3}}T|UTC|{_MONTH}){{0,40}}",
    "caption": r"(?i:(?:file )?photo(?:graph(?:er)?)?|image(?: caption| source)?|caption)[:,] .*"
    r"|.*(?:\((?:AP Photo|Photo|Image)[^()]*\)|REUTERS/[\w /.'-]+|Getty Images\)?)",
    "page furniture": r"(?i:ad|advertisement|sponsored|share(?: this \w+)?|link copied"
    r"|story continues below.{0,20}|\d+ min(?:ute)?s? read"
    r"|(?:read more|read also|also read|related|see also|see related|watch|more)(?::.*|\W*)"
    r"|(?:(?:यह|ये|इसे) भी पढ़ें|विज्ञापन)(?: ?[:–—-].*)?"
    r"|(?:sign up|subscribe|click here) (?:for|to|here|now)\b.{0,120}|follow (?:us|@).{0,80}"
    r"|this article is more than .{0,20} old|(?:copyright|©) .{0,60}\d{4}.{0,120})|\W+",
}
_ASIDE = re.compile("|".join(f"({pattern})" for pattern in _ASIDES.values()))


@dataclass(frozen=True)
class SetAside:
    kind: str
    text: str


@dataclass(frozen=True)
class Cleaned:
    text: str
    set_aside: tuple[SetAside, ...]
    language: Language


def clean(text: object) -> Cleaned:
    text = _checked(text)
    plain = normalise(text)
    paragraphs = paragraphs_of(plain if plain.isascii() else _unwrap_hindi(plain))
    kinds = [_kind_of_aside(paragraph) for paragraph in paragraphs]
    if all(kinds):
        kinds = [""] * len(paragraphs)
    told = (paragraph for paragraph, kind in zip(paragraphs, kinds, strict=True) if not kind)
    language = language_of("\n".join(told))
    datelines = _HINDI_DATELINE if language == "hi" else _DATELINE
    lead = _find_lead(paragraphs, kinds)

    story: list[str] = []
    set_aside = []
    for index, (paragraph, kind) in enumerate(zip(paragraphs, kinds, strict=True)):
        if kind or index < lead:
            set_aside.append(SetAside(kind or "heading", paragraph))
            continue
        dateline = datelines.match(paragraph) if index == lead else None
        if dateline and any(map(str.isalpha, paragraph[dateline.end() :])):
            set_aside.append(SetAside("dateline", dateline.group().strip()))
            paragraph = paragraph[dateline.end() :]
        story.append(paragraph)
    if marks := TEX_QUOTES.findall(text):
        set_aside.append(SetAside("TeX-style quotes", " ".join(dict.fromkeys(marks))))
    if not any(map(str.isalpha, body := "\n\n".join(story))):
        raise HeadgenError("The article has no words. Paste the text of a news story.")
    return Cleaned(body, tuple(set_aside), language)


def _unwrap_hindi(text: str) -> str:
    """Join lines broken to fit a width. Devanagari has no lower case to show that one goes on."""
    width = max(map(len, text.splitlines()), default=0)
    broken = re.compile(rf"(?m)^(.{{{width * 3 // 4},}}[ऀ-ॣ]) ?\r?\n(?=\S)")
    joined, count = broken.subn(r"\1 ", text) if width <= _WIDEST_HINDI_WRAP else (text, 0)
    return joined if count > 1 else text


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise HeadgenError(f"The article must be text, not {type(text).__name__}.")
    if len(text) > MAX_ARTICLE_CHARS:
        raise HeadgenError(
            f"The article has {len(text):,} characters and the limit is {MAX_ARTICLE_CHARS:,}. "
            "Give one story at a time."
        )
    if not any(map(str.isalpha, text)):
        raise HeadgenError("The article has no words. Paste the text of a news story.")
    return text


def _kind_of_aside(paragraph: str) -> str:
    match = _ASIDE.fullmatch(paragraph)
    return list(_ASIDES)[match.lastindex - 1] if match and match.lastindex else ""


def _find_lead(paragraphs: list[str], kinds: list[str]) -> int:
    """The paragraph with a wire dateline, or else the first that reads as prose."""
    front = [index for index, kind in enumerate(kinds) if not kind][:_FRONT]
    prose = [index for index in front if not _is_heading(paragraphs[index])]
    for index in prose[:2]:  # one caption or summary may stand above the dateline
        if _WIRE_DATELINE.match(paragraphs[index]):
            return index
    return prose[0] if prose else front[0]


def _is_heading(paragraph: str) -> bool:
    if _DATELINE.match(paragraph) and _SENTENCE_END.search(paragraph):
        return False
    return paragraph.count(" ") < 20 and not _SENTENCE_END.search(paragraph)
