"""Wording that shows a paragraph, or a part of one, to be no part of the story."""

import re
from dataclasses import dataclass

from headgen.article.datelines import DAY, MONTH, NAME

_LONGEST = 1200  # characters; a longer paragraph is story
_SOURCE = r"(?:AP|AFP|Reuters|REUTERS|EPA|PA|PTI|Getty(?: Images)?|Associated Press|Bloomberg)"
_PEOPLE = rf"{NAME}(?:(?:, | and | \| | - |/){NAME}){{0,5}}"
_ROLE = r"[\w ]{0,30}(?i:correspondent|reporter|writer|editor|columnist|news)s?"
_WHEN = (
    r"(?:(?i:(?:first |last )?(?:published|updated|posted|modified))(?: on| at)?:? )?"
    rf"(?:[A-Z][a-z]{{2,8}},? )?(?:{DAY}|\d{{1,2}}:\d\d|\d{{1,4}}[/.-]\d\d?[/.-]\d{{2,4}}"
    r"|\d+ (?:min(?:ute)?s?|h(?:ou)?rs?|days?) ago)"
    rf"(?:[ ,|/:.·•\d-]|at|[ap]\.?m|[AP]M|[A-Z]{{1,3}}T|UTC|{MONTH}|(?:Mon|Tues|Wednes|Thurs|Fri"
    r"|Satur|Sun)day|(?i:(?:last )?updated|hours? ago|min(?:ute)?s? (?:ago|read))){0,60}+"
    r"(?:(?<=[/|] )[A-Z][\w ]{1,25})?"
)
CREDIT = re.compile(
    rf"[(\[]?(?:(?i:photo(?:graph)?|credit|picture)(?::| by) {_PEOPLE}"
    rf"|{NAME} ?/ ?(?:[\w ]{{1,30}}/)?{_SOURCE}(?: via [\w ]+|/[\w ]+)?)[)\]]?"
)
_PARAGRAPHS = {
    "editor's note": r"(?i:[(\[]?(?:editor'?s'? notes?|eds?|note to (?:editors|readers)|correction)"
    r"(?::| ?[-–—_]).*"
    r"|(?:update: )?this (?:story|article|post) (?:has been|was) (?:updated|corr).*)"
    r"|\([^()]{20,}\)\.?|\[[^\[\]]*\]|.{0,40} said in (?:an )?editorial.{0,40}:",
    "byline": rf"(?:(?:By|BY|by|(?:Written|Edited|Story) [Bb]y):? {_PEOPLE}"
    rf"(?:(?:, | \| | ){_ROLE}|(?: in| for) {NAME})?|{_PEOPLE}(?:, | \| ){_ROLE})"
    rf"(?:,? (?:[|·•-] )?{_WHEN}| \([^()]*\))?(?<![a-z]{{3}}\.)"
    r"|Reporting by [A-Z].*|(?:SOURCE|Source): [\w ]{1,40}",
    "date": _WHEN,
    "caption": r"(?i:(?:file )?photo(?:graph(?:er)?)?|image(?: caption| source)?|caption)[:,] .*"
    rf"|(?i:image (?:caption|copyright|\d+ of))\b.*|{CREDIT.pattern}|.*(?:\. less|\.\.\. more)"
    r"|.*(?:[(\[](?:AP Photo|Photo|Image|File|Picture)[^()]*[)\]]|REUTERS/[\w /.'-]+"
    r"|[/(] ?Getty Images\)?|\. ?(?:(?:Photo(?:graph)?|Picture|Credit): |Credit\.\.\.)[^.]{3,80})",
    "cookie notice": r"(?i:(?=(?:we (?:and our|use|also use|would like|noticed)|we'd like"
    r"|this (?:web)?site|our (?:web)?site"
    r"|by (?:clicking|continuing|using)|please (?:enable|turn|disable)|your? (?:can|browser))\b)"
    r"(?=.*\b(?:cookies|javascript|your (?:browser|device)|ad ?blocker)\b)"
    r"(?!.*\b(?:said|says|told)\b).*|we (?:value|care about) your privacy.*)",
    "page furniture": r"(?i:ad|advertisement(?:\W+(?:scroll|story|article|continue).{0,40})?"
    r"|skip (?:advertisement|to (?:main )?content)|sponsored|share(?: this \w+(?: \w+)?)?"
    r"|link copied|copy link.{0,15}|(?:story|article) continues (?:below|after).{0,25}"
    r"|\d+ min(?:ute)?s? read"
    r"|(?:read (?:more|next|also)|also read|related|see also|see related|watch|more)(?::.*|\W*)"
    r"|continue reading.{0,30}|listen to this (?:article|story).{0,20}|https?://\S+"
    r"|(?:(?:यह|ये|इसे) भी पढ़ें|विज्ञापन)(?: ?[:–—-].*)?"
    r"|(?:sign up|subscribe|click here) (?:for|to|here|now|today)\b.{0,160}|follow (?:us|@).{0,80}"
    r"|this article is more than .{0,20} old|(?:copyright|©) (?:.{0,60} )?\d{4}.{0,160})|\W+",
}
_PARAGRAPH = re.compile("|".join(f"({pattern})" for pattern in _PARAGRAPHS.values()))

# Kind, a string that any match holds (which spares most paragraphs the search), and the pattern.
_PARTS = [
    ("unbroken run", "", r"(?<!\S)\S{300,}"),  # the parser's time grows with its square
    ("wiki markup", "]]", r"^(?:(?!\[\[|\w\w\. ).){0,120}\]\] ?(?=[\"'A-Z0-9])"),
    ("wiki markup", "]]", r"\[\[(?:[^\[\]|]{1,99}\|)?|\]{2,}"),
    ("wiki markup", "[", r"(?<=[.,\"])(?:\[(?:\d{1,3}|citation needed)\])+|\[edit\]"),
    (
        "label",
        "",
        r"^(?i:updated?|breaking(?: news)?|exclusive|just in|developing)"
        rf"(?: \d|,? \(?{_WHEN}\)?)?(?:: | [—–-] |(?<=: ))(?=[\"'A-ZÀ-Þ0-9])",
    ),
    (  # a card that pops up over a name: the full name again, then links
        "page furniture",
        " MORE",
        r"\b([A-Z][\w'-]{2,20})(?P<residue> (?:[A-Z(][\w.()'-]{0,20} ){1,4}"
        r"\1[A-Z0-9'].{20,400}? MORE\b)",
    ),
    (
        "ticker",
        ".",
        r"(?<=[a-z.])(?P<residue> \(?[A-Z0-9]{1,5}\. ?(?:N|O|OQ|L|PA|DE|HK|NS|TO)\b\)?)(?= [a-z])",
    ),
    (
        "page furniture",
        " MORE",
        r"(?<=[A-Z][a-z]{2})[a-z]{0,12}+(?P<residue>[A-Z].{20,400}? MORE\b)",
    ),
    (
        "page furniture",
        "",
        r"[.!?\"](?P<residue> "
        r"(?:[(\[](?i:read more|related|also read|see also)\b[^()\[\]]{0,200}[)\]]"
        r"|(?:Read [Mm]ore|READ MORE|RELATED|ALSO READ|Also [Rr]ead|Continue [Rr]eading)"
        r"(?::[^.!?]{0,150}(?:[.!?]|$)|(?: here| at \S+)?[ .»›>→]{0,5}$"
        r"|(?: [»›>→]+|\.+)?(?= [A-Z]))"
        r"|(?:Advertisement|ADVERTISEMENT)(?=$| [\"A-Z])))",
    ),
]
_PART_PATTERNS = [(kind, sign, re.compile(pattern)) for kind, sign, pattern in _PARTS]


@dataclass(frozen=True)
class SetAside:
    kind: str
    text: str


def kind_of_aside(paragraph: str) -> str:
    match = _PARAGRAPH.fullmatch(paragraph) if len(paragraph) <= _LONGEST else None
    return list(_PARAGRAPHS)[match.lastindex - 1] if match and match.lastindex else ""


def without_residue(paragraph: str, put_back: frozenset[str]) -> tuple[str, list[SetAside]]:
    """Take out labels, links and markup that share a paragraph with the story."""
    removed = []
    for kind, sign, pattern in _PART_PATTERNS:
        if sign not in paragraph or kind in put_back:
            continue
        parts, position = [], 0
        for match in pattern.finditer(paragraph):
            start, end = match.span(match.lastgroup or 0)
            if (text := paragraph[start:end].strip()) not in put_back:
                removed.append(SetAside(kind, text))
                parts.append(paragraph[position:start])
                position = end
        if parts:
            paragraph = " ".join("".join([*parts, paragraph[position:]]).split())
    return paragraph, removed
