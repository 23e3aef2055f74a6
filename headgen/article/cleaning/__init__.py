"""Turn pasted text into the story alone, one paragraph a line, and keep what was set aside."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from headgen.article.cleaning.datelines import dateline_of
from headgen.article.cleaning.hyphens import unbroken
from headgen.article.cleaning.letter_case import is_shouted, lacks_case, lacks_stops
from headgen.article.cleaning.lines.labels import MENU, OLD_HEADLINE
from headgen.article.cleaning.residue import SetAside as SetAside
from headgen.article.cleaning.residue import without_residue
from headgen.article.cleaning.typography import BULLET, TEX_QUOTES, normalise, paragraphs_of
from headgen.article.formats.markup import is_html, unmark
from headgen.article.language import Language, language_of
from headgen.core.errors import HeadgenError

MAX_ARTICLE_CHARS = 200_000
MAX_PAGE_CHARS = 5_000_000  # of HTML, most of which is scripts and styles
LETTER_CASE, TEX = "letter case", "TeX-style quotes"
_NO_WORDS = "The article has no words. Paste the text of a news story."


@dataclass(frozen=True)
class Cleaned:
    text: str
    set_aside: tuple[SetAside, ...]
    language: Language
    old_headline: str = ""


def clean(text: object, put_back: Iterable[str] = (), by_hand: Iterable[str] = ()) -> Cleaned:
    """`put_back` has kinds or texts of what would be set aside, and is to stay.

    `by_hand` has paragraphs of the story that are to go.
    """
    put_back = frozenset([put_back] if isinstance(put_back, str) else put_back)
    by_hand = frozenset([by_hand] if isinstance(by_hand, str) else by_hand)
    source = unmark(_checked(text))
    _check_size("article", source.story, MAX_ARTICLE_CHARS)
    paragraphs, notes = _paragraphs(source.story, put_back)
    headline = " ".join(paragraphs_of(normalise(source.headline)))
    if headline and headline not in paragraphs:
        paragraphs.insert(0, headline)
    if not paragraphs:
        raise HeadgenError(_NO_WORDS)
    blocks = [*_outside(source.above), *zip(_kinds(paragraphs, headline), paragraphs, strict=True)]
    blocks = list(_menus_joined([*blocks, *_outside(source.below)]))
    language = language_of("\n".join(paragraph for kind, paragraph in blocks if not kind))
    recased = any(note.kind == LETTER_CASE for note in notes)

    story: list[str] = []
    set_aside: list[SetAside] = []
    awaits_lead = "dateline" not in put_back
    for kind, paragraph in blocks:
        if kind and put_back.isdisjoint((kind, paragraph)):
            set_aside.append(SetAside(kind, paragraph))
            continue
        if not kind:
            bullet = BULLET.match(paragraph)
            paragraph, removed = without_residue(
                paragraph[bullet.end() if bullet else 0 :], put_back
            )
            is_lead = awaits_lead and paragraph not in by_hand
            dateline = dateline_of(paragraph, language, recased) if is_lead else ""
            if dateline and dateline.strip() not in put_back:
                removed.append(SetAside("dateline", dateline.strip()))
                paragraph = paragraph[len(dateline) :]
            if recased:
                paragraph = paragraph[:1].upper() + paragraph[1:]
            set_aside += removed
        if paragraph in by_hand:
            set_aside.append(SetAside("by hand", paragraph))
        elif paragraph:
            story.append(paragraph)
            awaits_lead &= bool(kind)
    if not any(map(str.isalpha, body := "\n\n".join(story))):
        raise HeadgenError("Every paragraph is set aside. Keep one." if by_hand else _NO_WORDS)
    headline = next((paragraph for kind, paragraph in blocks if kind == OLD_HEADLINE), "")
    return Cleaned(body, tuple(dict.fromkeys(set_aside + notes)), language, headline)


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise HeadgenError(f"The article must be text, not {type(text).__name__}.")
    if text.startswith("%PDF-") or text.count("\0", 0, 1000) > 10:
        raise HeadgenError("The article is a PDF's or other binary file's data. Paste its text.")
    _check_size(*("page", text, MAX_PAGE_CHARS) if is_html(text) else ("article", text))
    if not any(map(str.isalpha, text)):
        raise HeadgenError(_NO_WORDS)
    return text


def _check_size(name: str, text: str, limit: int = MAX_ARTICLE_CHARS) -> None:
    if len(text) > limit:
        raise HeadgenError(
            f"The {name} has {len(text):,} characters and the limit is {limit:,}. "
            "Give one story at a time."
        )


def _paragraphs(text: str, put_back: frozenset[str]) -> tuple[list[str], list[SetAside]]:
    """Paragraphs in ordinary spelling, and notes of how they were spelled before."""
    plain = unbroken(normalise(text).strip())
    marks = dict.fromkeys(TEX_QUOTES.findall(text))
    notes = [SetAside(TEX, " ".join(marks))] if marks else []
    paragraphs = paragraphs_of(plain, _stands_apart)
    is_caseless = lacks_case(plain)
    shouted = [plain] if is_caseless else list(filter(is_shouted, paragraphs))
    note = SetAside(LETTER_CASE, " ".join(" ".join(shouted).split(maxsplit=10)[:10]))
    is_kept = note.kind in put_back or note.text in put_back
    if is_kept or not shouted or (is_caseless and language_of(plain.lower()) != "en"):
        return paragraphs, notes

    from headgen.article.cleaning.truecasing import restore

    if not is_caseless:
        restored = dict(zip(shouted, restore(shouted, punctuate=False), strict=True))
        return [restored.get(paragraph, paragraph) for paragraph in paragraphs], [*notes, note]
    if punctuate := lacks_stops(plain):
        paragraphs = paragraphs_of(plain.lower())
    return list(restore(paragraphs, punctuate)), [*notes, note]


# The model is imported late, because it brings NumPy, which `headgen --help` can do without.
def _kinds(paragraphs: Sequence[str], headline: str) -> list[str]:
    from headgen.article.cleaning.lines.model import line_model

    bare = [p if p == headline else without_residue(p, frozenset())[0] or p for p in paragraphs]
    return line_model().kinds(bare, headline)


def _stands_apart(line: str) -> bool:
    from headgen.article.cleaning.lines.model import line_model

    return line_model().stands_apart(line)


def _outside(lines: Sequence[str]) -> Iterable[tuple[str, str]]:
    from headgen.article.cleaning.lines.model import line_model

    found = paragraphs_of(normalise("\n\n".join(lines)[:MAX_ARTICLE_CHARS]))
    return zip(line_model().kinds_outside(found), found, strict=True) if found else ()


def _menus_joined(blocks: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for kind, group in groupby(blocks, key=lambda block: block[0]):
        lines = [line for _, line in group]
        yield from ((kind, line) for line in ([" · ".join(lines)] if kind == MENU else lines))
