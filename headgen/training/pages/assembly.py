"""Dress a story as a copied page, a press release or plain text, with a label for every line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from headgen.article.cleaning.lines.labels import Label
from headgen.training.pages.phrasebook import Phrasebook
from headgen.training.pages.stories import NAME, Story

_SENTENCE_BREAK = re.compile(r"(?<=[a-z]{4}\.) (?=[A-Z])|(?<=।) ")
_PLACE = re.compile(r"\bin ([A-Z][a-z]+(?: [A-Z][a-z]+)?)")
_SIGNATURES = (Label.BYLINE, Label.DATE)
_SECTIONS = {
    Label.BYLINE: ("byline", "sign-off", "hindi byline"),
    Label.DATE: ("date line", "hindi date"),
    Label.CAPTION: ("remark", "hindi caption"),
    Label.CREDIT: ("credit",),
    Label.NOTE: ("note",),
    Label.COOKIES: ("cookie",),
    Label.FURNITURE: (
        *("tool", "advert", "plug", "link", "legal", "reply", "release", "release end"),
        "hindi furniture",
    ),
    Label.MENU: ("menu", "topic", "consent", "foot link", "hindi menu"),
    Label.HEADING: ("kicker",),
    Label.FOOTER: ("footer", "comments"),
    Label.OUTSIDE: ("comment",),
    Label.CONTACT: ("contact", "contact head", "contact name"),
    Label.ABOUT: ("about", "about head"),
}
_LABELS = {section: label for label, sections in _SECTIONS.items() for section in sections}


@dataclass(frozen=True)
class Line:
    text: str
    label: Label
    reads_as: Label | None  # by its wording alone: a teaser reads as a lead. None teaches nothing.


def _line(text: str, label: Label) -> Line:
    return Line(text, label, label)


@dataclass
class Assembler:
    """The numbers are how often a part is there. They only have to make pages various."""

    story: Story
    others: Sequence[Story]  # in the same language
    captions: Sequence[str]
    phrases: Phrasebook
    rng: Random

    def page(self) -> list[Line]:
        if self._is_hindi:
            return list(self._hindi())
        layouts = [self._plain, self._headed, self._copied, self._release]
        return list(self.rng.choices(layouts, [32, 32, 28, 8])[0]())

    def _plain(self) -> Iterator[Line]:
        if is_headed := self._chance(0.3):
            yield self._headline()
        if self._chance(0.4 if is_headed else 0.2):
            yield from self._picture()
        elif self._chance(0.15):
            yield self._draw("byline", "note", "date line", "advert", "kicker", "tool")
        yield from self._body(interrupted=0.02)
        if self._chance(0.15):
            yield self._draw("sign-off", "plug", "legal", "link", "note")

    def _headed(self) -> Iterator[Line]:
        yield from self._head()
        yield from self._body(interrupted=0.12)
        yield from self._some(0.3, 3, "sign-off", "plug", "tool", "legal", "link")
        if self._chance(0.2):
            yield from self._foot()

    def _copied(self) -> Iterator[Line]:
        if self._chance(0.35):
            yield from self._some(1, 2, "cookie")
            yield from self._some(0.8, 3, "consent")
        for _ in range(self.rng.choice([1, 1, 2])):
            bullet = self.rng.choice(["- ", "• ", "* "]) * self._chance(0.2)
            for line in self._some(1, self.rng.choice([5, 10, 25, 70]), "menu", "menu", "topic"):
                yield _line(bullet + line.text, line.label)
            if self._chance(0.35):
                yield from self._teasers(self.rng.choice([3, 10]), prose=0.25)
            yield from self._some(0.3, 2, "advert", "plug", "date line")
        yield from self._head()
        yield from self._body(interrupted=0.2)
        yield from self._some(0.5, 3, "sign-off", "plug", "tool", "note")
        if self._chance(0.85):
            yield from self._foot()

    def _release(self) -> Iterator[Line]:
        yield from self._some(0.7, 2, "release", "release", "date line")
        if self._chance(0.4):
            yield from self._contacts()
        if self._chance(0.9):
            yield self._headline()
            yield from self._standfirst() if self._chance(0.3) else ()
        lead = self._text("announcement") if self._chance(0.4) else self.story.paragraphs[0]
        dateline = f"{self._text('wire dateline')} " if self._chance(0.7) else ""
        yield _line(dateline + lead, Label.LEAD)
        yield from (
            _line(p, Label.STORY) for p in self.story.paragraphs[1 : self.rng.randint(2, 7)]
        )
        yield from self._some(0.3, 1, "release end")
        for _ in range(self.rng.choice([0, 1, 1, 1, 2])):
            yield self._draw("about head")
            for _ in range(self.rng.randint(1, 2)):
                prose = Line(self.rng.choice(self.story.paragraphs), Label.ABOUT, None)
                yield prose if self._chance(0.25) else self._draw("about")
        if self._chance(0.6):
            yield from self._contacts()
        yield from self._some(0.5, 1, "release end")

    def _hindi(self) -> Iterator[Line]:
        is_page = self._chance(0.2)
        yield from self._some(is_page, 10, "hindi menu")
        if is_page or self._chance(0.4):
            yield self._headline()
            yield from self._some(0.5, 3, "hindi byline", "hindi date", "hindi caption")
        lead, *rest = self._paragraphs()
        yield _line(lead, Label.LEAD)
        for paragraph in rest:
            yield from self._some(0.1, 1, "hindi furniture")
            yield _line(paragraph, Label.STORY)
        yield from self._some(is_page, 6, "hindi menu", "hindi furniture", "legal")

    def _head(self) -> Iterator[Line]:
        yield from self._some(0.25, 1, "kicker")
        parts = [
            list(self._some(0.75, 2, "byline")),
            list(self._some(0.7, 2, "date line")),
            list(self._some(0.45, self.rng.choice([3, 5, 20]), "tool")),
            list(self._gallery()) if self._chance(0.05) else [],
            list(self._echo()) if self._chance(0.12) else [],
            list(self._some(0.25, 1, "note", "plug", "plug")),
            list(self._picture()) if self._chance(0.8) else [],
            list(self._picture()) if self._chance(0.15) else [],
            [self._unfamiliar()] if self._chance(0.15) else [],
        ]
        if self._chance(0.6):
            self.rng.shuffle(parts)
        if self._chance(0.2):
            yield from parts.pop(0)
        if self._chance(0.93):
            yield self._headline()
            signed = [i for i, part in enumerate(parts) if part and part[0].label in _SIGNATURES]
            if signed and self._chance(0.4):  # under the headline, or just above the byline
                parts.insert(self.rng.choice([0, signed[0]]), list(self._standfirst()))
        for part in parts:
            yield from part

    def _unfamiliar(self) -> Line:
        """Furniture whose wording gives nothing away: a sentence or a few words from elsewhere."""
        sentences = _SENTENCE_BREAK.split(" ".join(self.rng.choice(self.others).paragraphs))
        sentence = min(sentences, key=lambda text: abs(len(text) - 60))
        scrap = " ".join(sentence.split()[: self.rng.randint(2, 4)]).strip('.,"') or "-"
        return Line(sentence if self._chance(0.4) else scrap, Label.FURNITURE, None)

    def _gallery(self) -> Iterator[Line]:
        for _ in range(self.rng.randint(1, 4)):
            yield from self._some(0.7, 3, "tool")
            caption, *rest = self._picture()
            yield from [caption] * self.rng.randint(1, 2) + rest

    def _echo(self) -> Iterator[Line]:
        """The title of a video, or links, between the headline and the story."""
        if self._chance(0.6):
            words = self.story.headline.split()
            kept = [word for word in words if self._chance(0.8)] or words
            yield Line(" ".join(kept), Label.HEADING, None)
        else:
            yield from self._teasers(3, prose=0)

    def _body(self, interrupted: float) -> Iterator[Line]:
        lead, *rest = self._paragraphs()
        if rest and self._chance(0.04):  # any sentence may open a text
            lead, *rest = [part for p in rest for part in _SENTENCE_BREAK.split(p)]
        elif self._chance(0.1):
            lead, rest = self._text("short lead"), [lead, *rest][self._chance(0.5) :]
        if self._chance(0.15 if not rest or 3 < lead.count(" ") < 9 else 0.02):
            lead = lead.removesuffix(".")
        elif self._chance(0.1):
            lead = f"{self._text('dateline')} {lead}"
        bullet = "• " if self._chance(0.02) else ""
        yield _line(bullet + lead, Label.LEAD)
        if rest and self._chance(interrupted / 2):
            yield from self._box()
        if len(rest) > 4 and self._chance(0.15):  # a long story strays from its subject
            rest += self.rng.choice(self.others).paragraphs[1:]
        subheads = self.rng.choice([0.01, 0.01, 0.03, 0.2])
        for paragraph in rest:
            if self._chance(interrupted):
                yield from self._interruption()
            if self._chance(subheads):
                yield Line(self._text("subhead"), Label.STORY, Label.HEADING)
            if self._chance(0.015):
                yield from self._list(paragraph)
            else:
                paragraph = paragraph.removesuffix(".") if self._chance(0.02) else paragraph
                yield _line(bullet + paragraph, Label.STORY)

    def _paragraphs(self) -> list[str]:
        paragraphs = self.story.paragraphs
        if len(paragraphs) == 1 or self._chance(0.25):
            paragraphs = [part for p in paragraphs for part in _SENTENCE_BREAK.split(p)]
        return paragraphs[: self.rng.choice([1, 2, 2, 3, 4, 6, 8, 12, 30])]

    def _list(self, paragraph: str) -> Iterator[Line]:
        """A story's own list, of pieces of a paragraph."""
        words, bullet = paragraph.split(), self.rng.choice(["", "• ", "- "])
        yield Line(" ".join(words[:8]).rstrip(".,") + ":", Label.STORY, None)
        for start in range(8, min(len(words), 40), 6):
            item = " ".join(words[start : start + 6]).rstrip(".,")
            yield Line(bullet + item[:1].upper() + item[1:], Label.STORY, None)

    def _interruption(self) -> Iterator[Line]:
        if self._chance(0.2):
            yield from self._picture()
        elif self._chance(0.15):
            yield from self._box()
        elif self._chance(0.12):  # an embedded post or player
            yield from self._some(1, 8, "tool", "tool", "credit", "date line", "reply")
        else:
            yield from self._some(1, 2, "advert", "advert", "link", "plug")

    def _box(self) -> Iterator[Line]:
        yield self._draw("footer")
        for other in self.rng.sample(self.others, self.rng.randint(2, 5)):
            words = other.headline.split()[: self.rng.choice([3, 5, 30, 30])]
            yield Line(" ".join(words), Label.MENU, None)

    def _foot(self) -> Iterator[Line]:
        for _ in range(self.rng.choice([0, 1, 1, 2, 5])):
            yield self._draw("footer" if self._chance(0.85) else "menu")
            yield from self._teasers(self.rng.choice([3, 5, 10]))
        if self._chance(0.2):
            yield self._draw("comments")
            for _ in range(self.rng.randint(1, 6)):
                yield from self._some(0.8, 2, "reply", "date line")
                yield Line(self._text("comment"), Label.OUTSIDE, None)
        yield from self._some(0.8, self.rng.choice([5, 10, 50]), "foot link", "foot link", "topic")
        yield from self._some(0.7, 2, "legal", "legal", "cookie", "plug")

    def _teasers(self, most: int, prose: float = 0.4) -> Iterator[Line]:
        has_prose, is_dated = self._chance(prose), self._chance(0.25)
        for other in self.rng.sample(self.others, self.rng.randint(1, most)):
            if other.headline and (not has_prose or self._chance(0.8)):
                yield Line(other.headline, Label.MENU, Label.HEADLINE)
            if has_prose:
                yield Line(_SENTENCE_BREAK.split(other.paragraphs[0])[0], Label.OUTSIDE, None)
            yield from self._some(is_dated, 1, "date line")

    def _contacts(self) -> Iterator[Line]:
        if self._chance(0.6):
            yield self._draw("contact head")
            for _ in range(self.rng.randint(0, 2)):
                yield Line(self._text("contact name"), Label.CONTACT, None)
        yield from self._some(1, 3, "contact")

    def _picture(self) -> Iterator[Line]:
        if self._chance(0.08):
            yield from self._some(0.5, 1, "credit")
            yield self._draw("remark")
            return
        caption = self._text("retold" if self._chance(0.15) else "caption").replace(",.", ".")
        if self.captions and self._chance(0.35):  # a corpus's own, with this story's names
            caption = NAME.sub(lambda _: self._text("name"), self.rng.choice(self.captions), 2)
        elif self._chance(0.12):  # a second sentence gives the background
            caption += f" {self._text('remark')}."
        if self._chance(0.03):  # buttons that share its line
            caption = f"{self._text('tool')} {caption}"
        if self._chance(0.15):
            caption = caption.removesuffix(".")
        credit = self._draw("credit")
        match self.rng.choices(["none", "within", "below", "above"], [50, 28, 16, 6])[0]:
            case "within":
                if self._chance(0.1):
                    caption = f"{self._text('remark')}."
                form = self.rng.choice(["{} ({})", "{} ({})", "{} {}", "{} | {}", "{} [{}]"])
                yield _line(form.format(caption, credit.text), Label.CAPTION)
            case "below":
                yield from (_line(caption, Label.CAPTION), credit)
            case "above":
                yield from (credit, _line(caption, Label.CAPTION))
            case _:
                yield _line(caption, Label.CAPTION)

    def _headline(self) -> Line:
        headline = self._title(self.story)
        if not self._is_hindi and self._chance(0.02):
            headline = self._text("asked")
        elif not self._is_hindi and headline[-1].isalpha() and self._chance(0.03):
            asks = self.rng.choice(["Will", "Will", "Can", "Should", "Why did", "Is", "What if"])
            headline = f"{asks} {self.rng.choice(['', 'the '])}{headline[0].lower()}{headline[1:]}?"
        if not self._is_hindi and headline[-1].isalpha():
            headline += "." if self._chance(0.06) else ""
            headline = headline.upper() if self._chance(0.02) else headline
        return _line(headline, Label.HEADLINE)

    def _title(self, story: Story) -> str:
        """A story with no headline gets a few words of its lead."""
        words = story.paragraphs[0].partition("।")[0].split()[:-1] or story.paragraphs[0].split()
        length = self.rng.randint(3, 13)
        start = self.rng.randint(0, max(0, len(words) - length))
        return story.headline or " ".join(words[start : start + length]).strip(",") or "-"

    def _standfirst(self) -> Iterator[Line]:
        """A sentence on the same matter: one of the story's own, a little changed."""
        words = _SENTENCE_BREAK.split(self.rng.choice(self.story.paragraphs))[0].split()
        text = " ".join(words[: self.rng.randint(12, 30)]).strip('.,"')
        text += "." if self._chance(0.5) else ""
        yield Line(text or "-", Label.STANDFIRST, None)

    def _some(self, chance: float, most: int, *sections: str) -> Iterator[Line]:
        for _ in range(self.rng.randint(1, most) if self._chance(chance) else 0):
            yield self._draw(*sections)

    def _draw(self, *sections: str) -> Line:
        section = self.rng.choice(sections)
        text = self._text(section)
        is_upper = self._chance(0.05)
        return _line(text.upper() if is_upper else text, _LABELS[section])

    def _text(self, section: str) -> str:
        is_caption = section in ("caption", "remark", "short lead")
        return (self._about_story if is_caption else self._phrases).draw(section, self.rng).strip()

    @cached_property
    def _phrases(self) -> Phrasebook:
        others = self.rng.sample(self.others, 4)
        return self.phrases.with_values(
            name=NAME.findall(" ".join(self.story.paragraphs[:3])) or ["{person}"],
            teaser=[self._title(other) for other in others],
            prose=[other.paragraphs[-1] for other in others],
            PLACE=[self.phrases.draw("place", self.rng).upper()],
        )

    @cached_property
    def _about_story(self) -> Phrasebook:
        """A caption shows the story's own people and places."""
        text = " ".join(self.story.paragraphs[:5])
        people = [name for name in NAME.findall(text) if " " in name]
        return self._phrases.with_values(person=people, place=_PLACE.findall(text))

    @property
    def _is_hindi(self) -> bool:
        return not self.story.headline

    def _chance(self, chance: float) -> bool:
        return self.rng.random() < chance
