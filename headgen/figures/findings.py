"""What the meaning checks found in a headline, as HTML."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from headgen.article import Article
from headgen.checks import Finding, Review
from headgen.figures.svg import element, shortened

_LONGEST_SOURCE = 400


def verdict_box(review: Review, article: Article) -> str:
    """The verdict, what is doubted, and the sentence that bears on each statement."""
    verdict, findings = review.verdict, review.findings
    why = "; ".join(verdict.reasons) or "likely true, and to the point"
    head = element("p", f"<b>{verdict.label}</b> {escape(why[0].upper() + why[1:])}.")
    rows = [element("li", escape(finding.message)) for finding in findings]
    for start, end in dict.fromkeys(statement.source for statement in review.statements):
        sentence = shortened(" ".join(article.text[start:end].split()), _LONGEST_SOURCE)
        rows.append(
            element("li", element("q", escape(sentence), title=sentence), class_="hg-source")
        )
    if findings:
        kind = "hg-doubts"
    elif verdict.ready:
        kind = "hg-ready"
    else:
        kind = "hg-unsure"
    content = head + element("ul", "".join(rows))
    return element("aside", content, class_=f"hg-checks {kind}", tabindex=0)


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
