"""What the meaning checks found in a headline, as HTML."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from headgen.checks import Finding
from headgen.ui.figures.svg import element

_ALL_CLEAR = (
    "<p><b>Meaning checks found nothing</b></p>"
    "<p>They catch common slips, such as a lost “not”, hedge or source. "
    "Only reading can show that it is true.</p>"
)

HINDI_ALL_CLEAR = (
    "<p><b>No changed number or lost “not” found</b></p>"
    "<p>For a Hindi story only these are checked, against a machine translation.</p>"
)


def findings_box(findings: Sequence[Finding], all_clear: str = "") -> str:
    if not findings:
        return element("aside", all_clear or _ALL_CLEAR, class_="hg-checks hg-clear")
    count = f"{len(findings)} doubt{'s' * (len(findings) > 1)}"
    rows = "".join(element("li", escape(finding.message)) for finding in findings)
    content = f"<p><b>Meaning checks: {count}</b></p>" + element("ul", rows)
    return element("aside", content, class_="hg-checks hg-doubts", tabindex=0)


def doubt_mark(findings: Sequence[Finding]) -> str:
    """A small sign for a headline in a list or a table, or "" if nothing was found."""
    if not findings:
        return ""
    messages = "\n".join(finding.message for finding in findings)
    return element("b", "?", class_="hg-doubt", title=messages, aria_label=messages)


def doubted(headline: str, findings: Sequence[Finding]) -> str:
    """The headline, with the words that the findings are about marked."""
    spots = {i for finding in findings for span in finding.headline_spans for i in range(*span)}
    parts = []
    for is_doubted, run in groupby(range(len(headline)), spots.__contains__):
        part = escape("".join(headline[i] for i in run))
        parts.append(as_evidence(part) if is_doubted else part)
    return "".join(parts)


def as_evidence(markup: str) -> str:
    return element("mark", markup, class_="hg-evidence")
