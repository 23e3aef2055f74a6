"""Find the story among the menus and teasers of a page that was copied whole."""

import re
from collections.abc import Sequence

from headgen.article.headlinese import share_told, stems
from headgen.article.typography import BULLET, ends_sentence

_MENU = 6  # lines without prose, at the top, that make a text a page
_LINE_COST, _FOOTER_COST, _MOST_WORTH = 10, 80, 40  # in words of prose
_REACH = 25  # lines by which a lead may stand apart from the rest
_BOX = 12  # lines
_FOOTER = re.compile(
    r"(?i:most (?:popular|read|viewed)|more (?:from|on|stories)\b.{0,40}|top stories|trending.{0,9}"
    r"|related (?:topics|stories|articles)|(?:\d+ |view )?comments(?: \(\d+\))?|newsletters?"
    r"|recommended.{0,10}|you may (?:also )?like|about the author|privacy policy|© .*)"
)


def is_prose(paragraph: str) -> bool:
    return ends_sentence(paragraph) or paragraph.count(" ") >= 20 or bool(BULLET.match(paragraph))


def opens_with_menu(paragraphs: Sequence[str], kinds: Sequence[str]) -> bool:
    top = [p for p, kind in zip(paragraphs[:50], kinds, strict=False) if not kind][:_MENU]
    spaces = [paragraph.count(" ") for paragraph in top]
    is_menu = sum(count < 4 for count in spaces) >= 4 and sum(n >= 7 for n in spaces[:3]) == 0
    return is_menu and not any(map(ends_sentence, top[:1])) and any(map(_worth, paragraphs))


def story_span(paragraphs: Sequence[str], kinds: Sequence[str], is_page: bool) -> range:
    """The stretch that is densest in prose. Only a page loses its top, or a footer its end."""
    if not is_page and not any(map(_FOOTER.fullmatch, paragraphs)):
        return range(len(paragraphs))
    stretches = _stretches([_weight(*pair) for pair in zip(paragraphs, kinds, strict=True)])
    if not stretches:
        return range(len(paragraphs))
    most = max(weight for weight, _ in stretches)
    # Readers' comments may outweigh the story, but they come after it.
    story = next(span for weight, span in stretches if weight >= min(most, 50 + most / 5))
    told = stems(" ".join(paragraphs[story.start : story.stop][:_REACH]))
    for weight, span in stretches:  # a box of links may cut the story in two
        between = paragraphs[story.stop : span.start] if span.start - story.stop < _BOX else ()
        goes_on = between and weight > 60 and not any("comment" in p.lower() for p in between)
        if goes_on and share_told(" ".join(paragraphs[span.start : span.start + 3]), told) >= 0.2:
            story = range(story.start, span.stop)
    if not is_page:
        has_footer = any(map(_FOOTER.fullmatch, paragraphs[story.stop :]))
        return range(story.stop if has_footer else len(paragraphs))
    start = story.start
    for index in reversed(range(max(0, start - _REACH), start)):
        line = paragraphs[index]
        adjoins = index == start - 1 and ends_sentence(line) and line.split()[-1].islower()
        if not kinds[index] and (adjoins or (_worth(line) and share_told(line, told) >= 0.3)):
            start = index
    return range(start, story.stop)


def link_lists(paragraphs: Sequence[str], kinds: Sequence[str], story: range) -> list[int]:
    """Three or more lines in a row, inside a page's story, that are no prose."""
    found: list[int] = []
    run: list[int] = []
    for index in story:
        if kinds[index] or not is_prose(paragraphs[index]):
            run.append(index)
            continue
        lines = [line for line in run if not kinds[line]]
        if len(lines) >= 3 and not paragraphs[lines[0]].endswith(":"):
            found += lines
        run = []
    return found


def _worth(paragraph: str) -> int:
    words = paragraph.count(" ") + 1
    return min(words, _MOST_WORTH) if words >= 7 and ends_sentence(paragraph) else 0


def _weight(paragraph: str, kind: str) -> int:
    if _FOOTER.fullmatch(paragraph):
        return -_FOOTER_COST
    if kind:
        return -_LINE_COST if kind in ("byline", "date") else -1
    return _worth(paragraph) or (1 if is_prose(paragraph) else -_LINE_COST)


def _stretches(weights: Sequence[int]) -> list[tuple[int, range]]:
    """Each ends at its greatest sum, once the sum has fallen to nothing or by a footer's cost."""
    found = []
    start = stop = total = best = 0
    for index, weight in enumerate([*weights, -2 * _FOOTER_COST]):
        total += weight
        if total > best:
            best, stop = total, index + 1
        if total <= max(0, best - 1.5 * _FOOTER_COST):
            if best:
                found.append((best, range(start, stop)))
            start, total, best = index + 1, 0, 0
    return found
