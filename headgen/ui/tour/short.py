"""The short tour: six steps that a room can take in within two minutes."""

from collections.abc import Iterator
from dataclasses import replace

from headgen.article import Article
from headgen.core.counting import counted
from headgen.evaluation.blind.entrants import best_known
from headgen.evaluation.blind.findings import percent
from headgen.evaluation.blind.reading import Reading, shipped_reading
from headgen.figures.line_up import Entry, line_up, room, write_entry
from headgen.figures.svg import element
from headgen.realizers.writer import WriterTrace
from headgen.realizers.writer.ranking import Ranked
from headgen.settings import Settings
from headgen.ui.tour import evidence, methods
from headgen.ui.tour.slide import Chapter, Slide, table, words

_OPENING = 330  # characters, which leave room for the headline
_OLDER = {"trimmer": "2003", "hmm": "2003", "hana": "2020"}  # the year of each one's paper


def short_slides(article: Article, settings: Settings, is_sample: bool) -> Iterator[Slide]:
    """`settings` are the default pairing's. Without a headline, this raises `HeadgenError`."""
    entry, reading = write_entry(article, settings), shipped_reading()
    yield _story(entry, is_sample)
    yield _making(entry)
    yield _then_and_now(entry, reading)
    yield evidence.trust(entry, reading)
    yield evidence.cost(reading)
    yield evidence.conclusion(reading)


def _story(entry: Entry, is_sample: bool) -> Slide:
    size, limit = counted(len(entry.article.text.split()), "word"), room(entry.settings.limit)
    story, note = methods.opening(entry.article, _OPENING, is_sample)
    return Slide(
        Chapter.HEADLINE,
        entry.headline.text,
        f"headgen wrote this just now, for a story of {size}, with room for {limit}.",
        [story],
        note=note,
    )


def _making(entry: Entry) -> Slide:
    if not isinstance(trace := entry.headline.trace, WriterTrace):
        if entry.article.language == "hi":
            return replace(methods.from_hindi(entry), chapter=Chapter.MAKING)
        return replace(methods.realizing(entry.settings.realizer, entry), chapter=Chapter.MAKING)
    last = len(trace.ranked) - 1
    rows = [_draft(place, trace.ranked[place]) for place in sorted({0, last // 2, last})]
    return Slide(
        Chapter.MAKING,
        "One small network writes, and another judges",
        "The first drafts headlines from the story’s own words. The second reads each against "
        "the story, and says how sure it is of three things.",
        [table(["", "", "Grammatical", "True", "Main point"], rows, stressed=0)],
        note=f"From the best to the worst of {counted(len(trace.ranked), 'draft')}.",
    )


def _draft(place: int, ranked: Ranked) -> list[str]:
    judged = ranked.judgement
    chances = (f"{chance:.0%}" for chance in (judged.grammatical, judged.true, judged.main))
    return [f"No. {place + 1}" if place else "Chosen", words("draft", ranked.draft.text), *chances]


def _then_and_now(entry: Entry, reading: Reading) -> Slide:
    older = line_up(entry.article, [best_known(name, entry.settings.limit) for name in _OLDER])
    is_english = entry.article.language == "en"

    def row(realizer: str, year: str, written: Entry | str) -> list[str]:
        system = reading.by(realizer)
        text = written if isinstance(written, str) else written.headline.text
        method = system.name if realizer in _OLDER else "headgen"
        cells = [element("b", year) + words("small", method), words("draft", text)]
        if not is_english:
            return cells
        is_unread = written is entry and entry.settings.uses_house_model
        return [*cells, "not read" if is_unread else f"{percent(system)} printable"]

    rows = [row(name, _OLDER[name], written) for name, written in older.items()]
    rows.append(row(entry.settings.realizer, "Today", entry))
    headings = ["", "", f"On {len(reading.ids)} stories"] if is_english else []
    share = f"Printable is grammatical, true and on the main point. {evidence.source(reading)}"
    return Slide(
        Chapter.HISTORY,
        "The same story, by the methods of 2003 and 2020",
        "Two cut words out of a sentence. The third builds one around a verb.",
        [table(headings, rows, stressed=len(rows) - 1)],
        note=f"Our own versions of the papers’ methods. {share * is_english}",
    )
