"""Where each realizer goes wrong: a headline that the meaning checks doubt, with the evidence."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from headgen.article import Article
from headgen.samples import load_samples
from headgen.settings import Settings
from headgen.ui.figures.figure import Shading
from headgen.ui.figures.findings import doubted
from headgen.ui.figures.marked_article import marked_article
from headgen.ui.figures.scores import label_of
from headgen.ui.figures.theme import GREY, METHOD_COLOURS
from headgen.ui.line_up import Entry, LineUp, line_up, line_up_table
from headgen.ui.tour.scores import Standings
from headgen.ui.tour.slide import Chapter, Slide, block, words
from headgen.ui.tour.wording import counted

_WEAKNESS = {
    "prefix": "Copying stops wherever the room ends",
    "trimmer": "Pruning knows grammar, not meaning",
    "hmm": "Sounding like a headline is not being true",
    "hana": "Filling blanks can leave out a vital part",
    "hybrid": "Guarding the meaning is no guarantee",
}
_LIMITS = (75, 60, 45)  # tighter room brings out more faults
_SHARED = "Hybrid obeys the rules that the checks apply, so they miss what it misses."


def side_by_side(entries: LineUp) -> Slide:
    written = [entry for entry in entries.values() if isinstance(entry, Entry)]
    doubts = sum(bool(entry.findings) for entry in written)
    return Slide(
        Chapter.FAULTS,
        "Which of these would you print?",
        f"Automatic checks of meaning doubt {doubts or 'none'} of the "
        f"{counted(len(written), 'headline')}. They cannot judge grammar or style.",
        [block("rows", line_up_table(entries))],
    )


def faults(entries: LineUp, standings: Standings) -> Iterator[Slide]:
    """From this article where it has one, and else from a sample."""
    for realizer, title in _WEAKNESS.items():
        own = entries.get(realizer)
        entry = own if isinstance(own, Entry) and own.findings else _from_samples(realizer)
        if entry is None:
            lead = "The checks find no fault on this story or on the samples."
        elif entry is own:
            lead = f"{label_of(realizer)} slips on this very story."
        else:
            lead = (
                "The checks find no fault on this story. Here is one from a fictional sample, "
                f"at {entry.settings.limit.chars} characters."
            )
        rate = standings.doubted(realizer)
        if entry:
            frame = _shown(entry) + words("rate", rate)
        else:
            frame = words("story", f"That does not make its headlines true. {rate}")
        yield Slide(
            Chapter.FAULTS, title, lead, [frame], realizer, _SHARED * (realizer == "hybrid")
        )


def _shown(entry: Entry) -> str:
    """Its first finding, under the sentence that the evidence or the headline comes from."""
    article, finding = entry.article, entry.findings[0]
    spans = [*finding.evidence, *(piece.span for piece in entry.headline.pieces if piece.span)]
    at = spans[0][0] if spans else 0
    sentence = next(sentence for sentence in article.sentences if at < sentence.end)
    source = marked_article(
        article,
        entry.headline,
        Shading("", GREY, {}),
        METHOD_COLOURS[entry.settings.realizer],
        finding.evidence,
        within=(sentence.start, sentence.end),
    )
    return block(
        "fault",
        words("small", "The story"),
        block("sentence", source.markup),
        words("small", "The headline"),
        block("written", doubted(entry.headline.text, [finding])),
        words("small", "The check"),
        words("verdict", finding.message),
    )


@cache
def _from_samples(realizer: str) -> Entry | None:
    """Realizers begin at different samples, so that their examples differ."""
    articles, start = _samples(), list(_WEAKNESS).index(realizer)
    for chars, article in product(_LIMITS, articles[start:] + articles[:start]):
        entry = line_up(article, [Settings.of(realizer=realizer, max_chars=chars)])[realizer]
        if isinstance(entry, Entry) and entry.findings:
            return entry
    return None


@cache
def _samples() -> list[Article]:
    return [Article(sample.text) for sample in load_samples().values()]
