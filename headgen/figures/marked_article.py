"""The article as HTML, shaded by a selector, with the headline's words underlined."""

from collections import defaultdict
from collections.abc import Iterable
from html import escape
from itertools import pairwise

from headgen.article import Article
from headgen.figures.figure import Html, Shading
from headgen.figures.findings import as_evidence
from headgen.figures.svg import element
from headgen.figures.theme import SKY, tint
from headgen.headline import Headline
from headgen.selectors.selection import Selection

_SHADE = SKY  # whatever the method: a warm tint would read as a fault
_STRONGEST = 0.45
_PLAIN = False, 0.0, False  # in the headline, opacity, evidence


def term_shading(article: Article, selection: Selection) -> Shading:
    """The selected terms by weight, in the sentences that the selector read."""
    strengths = {
        (word.start, word.end): 0.25 + 0.75 * selection.terms[word.lemma]
        for index in selection.ranking
        for word in article.sentences[index].words
        if word.is_content and word.lemma in selection.terms
    }
    return Shading("selected words", strengths)


def marked_article(
    article: Article,
    headline: Headline,
    shading: Shading,
    colour: str,
    evidence: Iterable[tuple[int, int]] = (),
    within: tuple[int, int] | None = None,
) -> Html:
    """The whole text, or only the span `within`."""
    text = article.text
    first, last = within or (0, len(text))
    cited = {i for span in evidence for i in range(*span) if text[i] != "\n"}
    used = {i for piece in headline.pieces if piece.span for i in range(*piece.span)}
    strength = {i: value for span, value in shading.strengths.items() for i in range(*span)}

    def look(i: int) -> tuple[bool, float]:
        """A space between two marked words is marked too, so that a phrase reads as one."""
        if text[i] == "\n":
            return False, 0.0
        if text[i] == " ":
            between = min(strength.get(i - 1, 0.0), strength.get(i + 1, 0.0))
            return i - 1 in used and i + 1 in used, round(_STRONGEST * between, 2)
        return i in used, round(_STRONGEST * strength.get(i, 0.0), 2)

    # Most of a long article is plain, so only marked characters and the next ones are looked at.
    near = {j for i in (*used, *cited, *strength) for j in (i, i + 1)}
    looks = defaultdict(lambda: _PLAIN, {i: (*look(i), i in cited) for i in near if i < last})
    edges = sorted(j for j in near | {i + 1 for i in near} if first < j < last)
    changes = [i for i in edges if looks[i] != looks[i - 1]]
    parts = []
    for start, end in pairwise([first, *changes, last]):
        in_headline, opacity, is_evidence = looks[start]
        part = escape(text[start:end])
        if in_headline:
            part = underlined(part, colour)
        if is_evidence:
            part = as_evidence(part)
        elif opacity:
            part = element("span", part, style=f"background:{tint(_SHADE, opacity)}")
        parts.append(part)
    return Html("".join(element("p", p) for p in "".join(parts).split("\n\n")))


def legend(shading: Shading, colour: str, has_evidence: bool) -> Html:
    """What the marks of `marked_article` mean."""
    fade = f"{tint(_SHADE, 0.05)},{tint(_SHADE, _STRONGEST)}"
    swatch = element(
        "span", escape(shading.meaning), style=f"background:linear-gradient(90deg,{fade})"
    )
    marks = [underlined("in the headline", colour)]
    if shading.meaning:
        marks.append(swatch)
    if has_evidence:
        marks.append(as_evidence("evidence"))
    return Html(" · ".join(marks))


def underlined(markup: str, colour: str) -> str:
    return element("b", markup, style=f"border-bottom:3px solid {colour}")
