"""Where each realizer goes wrong: a headline that the meaning checks doubt, with the evidence."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from threading import Lock

from headgen.article import Article
from headgen.checks import has_judge
from headgen.core.counting import counted
from headgen.evaluation.reliability import checker_rates, rules_alone, writer_caveat
from headgen.figures.figure import Shading
from headgen.figures.findings import doubted
from headgen.figures.line_up import Entry, LineUp, line_up, line_up_table
from headgen.figures.marked_article import marked_article
from headgen.figures.theme import METHOD_COLOURS
from headgen.samples import load_samples
from headgen.settings import Settings
from headgen.ui.tour.scores import Standings
from headgen.ui.tour.slide import Chapter, Slide, block, words

_WEAKNESS = {
    "prefix": "Copying stops wherever the room ends",
    "trimmer": "Pruning knows grammar, not meaning",
    "hmm": "Sounding like a headline is not being true",
    "hana": "Filling blanks can leave out a vital part",
    "hybrid": "Guarding the meaning is no guarantee",
}
_SEARCHING = Lock()
_LIMITS = (75, 60, 45)  # tighter room brings out more faults
_BLIND_SPOTS = "The checks miss some faults, most of all two statements spliced into one."


def side_by_side(entries: LineUp) -> Slide:
    written = [entry for entry in entries.values() if isinstance(entry, Entry)]
    doubts = sum(bool(entry.findings) for entry in written)
    return Slide(
        Chapter.FAULTS,
        "Which of these would you print?",
        f"Automatic checks of meaning doubt {doubts or 'none'} of the "
        f"{counted(len(written), 'headline')}. A doubt is about truth, not style.",
        [block("rows", line_up_table(entries))],
        note=f"{checker_rates()} {writer_caveat() if has_judge() else rules_alone()}",
    )


def faults(entries: LineUp, standings: Standings) -> Iterator[Slide]:
    """From this article where it has one, and else from a sample."""
    for realizer, title in _WEAKNESS.items():
        own = entries.get(realizer)
        entry = own if isinstance(own, Entry) and own.findings else from_samples().get(realizer)
        if entry is None:
            lead = "The checks find no fault here or on the samples. That does not prove it true."
        elif entry is own:
            lead = "The checks doubt its headline for this very story."
        else:
            lead = (
                "The checks find no fault on this story. Here is one from a fictional sample, "
                f"at {entry.settings.limit.chars} characters."
            )
        if entry:
            frame = _shown(entry) + words("rate", standings.doubted(realizer))
        else:
            frame = standings.doubt_bars(realizer) or words("story", _BLIND_SPOTS)
        yield Slide(Chapter.FAULTS, title, lead, [frame], realizer, checker_rates())


def _shown(entry: Entry) -> str:
    """Its first finding, under the sentence that the evidence or the headline comes from."""
    article, finding = entry.article, entry.findings[0]
    spans = [*finding.evidence, *(piece.span for piece in entry.headline.pieces if piece.span)]
    at = spans[0][0] if spans else 0
    sentence = next(sentence for sentence in article.sentences if at < sentence.end)
    source = marked_article(
        article,
        entry.headline,
        Shading("", {}),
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


def from_samples() -> dict[str, Entry]:
    """A doubted headline for each realizer that writes one, with a fault of its own if possible."""
    with _SEARCHING:  # a visitor who comes during the search waits for it, and starts no second
        return _search_samples()


@cache
def _search_samples() -> dict[str, Entry]:
    articles = [Article(sample.text) for sample in load_samples().values()]
    found: dict[str, Entry] = {}
    for realizer in _WEAKNESS:
        told = {entry.findings[0].message for entry in found.values()}
        for chars, article in product(_LIMITS, articles):
            entry = line_up(article, [Settings.of(realizer=realizer, max_chars=chars)])[realizer]
            if isinstance(entry, Entry) and entry.findings:
                found.setdefault(realizer, entry)
                if entry.findings[0].message not in told:
                    found[realizer] = entry
                    break
    return found
