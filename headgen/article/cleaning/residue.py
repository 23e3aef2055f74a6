"""Labels, links, tickers and markup that share a paragraph with the story."""

import re
from dataclasses import dataclass

from headgen.article.cleaning.datelines import DAY, MONTH, WEEKDAY

_WHEN = (
    r"(?:(?i:(?:first |last )?(?:published|updated|posted|modified))(?: on| at)?:? )?"
    rf"(?:[A-Z][a-z]{{2,8}},? )?(?:{DAY}|\d{{1,2}}:\d\d|\d{{1,4}}[/.-]\d\d?[/.-]\d{{2,4}}"
    r"|\d+ (?:min(?:ute)?s?|h(?:ou)?rs?|days?) ago)"
    rf"(?:[ ,|/:.·•\d-]|at|[ap]\.?m|[AP]M|[A-Z]{{1,3}}T|UTC|{MONTH}|{WEEKDAY}"
    r"|(?i:(?:last )?updated|hours? ago|min(?:ute)?s? (?:ago|read))){0,60}+"
    r"(?:(?<=[/|] )[A-Z][\w ]{1,25})?"
)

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
    (  # what a link says to a screen reader
        "page furniture",
        "pens ",
        r"(?i:, opens (?:in )?(?:a )?new (?:tab|window)\b(?! (?:of|for|on|into) )"
        r"| ?[(\[](?:link )?opens (?:in )?(?:a )?new (?:tab|window)[)\]])",
    ),
    (
        "ticker",
        "(",
        r" \((?:(?:(?i:nyse|nasdaq|euronext)|OTC\w*|TSXV?|[AS][SG]X|[LNBC]SE|AIM|HKEX)(?: \w+)?"
        r": ?[A-Z\d.]{1,8}(?:[,;] )?){1,4}\)"
        r"|(?<=[a-z.]) \([A-Z\d]{2,6}[a-z]?\.[A-Z]{1,2}\)",
    ),
    (  # a release's short names for a company: ("Tallis" or the "Company")
        "label",
        '")',
        r' \((?:(?:the )?"[^"()]{1,40}",? (?:or |and )?){0,3}the "[A-Z]\w+"'
        r'(?:,? (?:or |and )?"[^"()]{1,40}"){0,3}\)',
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


def without_residue(paragraph: str, put_back: frozenset[str]) -> tuple[str, list[SetAside]]:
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
