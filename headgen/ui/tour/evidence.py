"""The steps that rest on the blind reading. Every number and verdict is read from its labels."""

from html import escape

from headgen.evaluation.blind import findings
from headgen.evaluation.blind.findings import best_of_the_papers, percent
from headgen.evaluation.blind.reading import HUMAN, LARGE_MODEL, SMALL_MODEL, Labelled, Reading
from headgen.evaluation.export import rounded
from headgen.figures.blind_reading import colour_of
from headgen.figures.line_up import Entry
from headgen.models.house import house_note
from headgen.realizers import DEFAULT_REALIZER
from headgen.ui.tour.slide import Bar, Chapter, Slide, bars, lessons, table, words


def source(reading: Reading) -> str:
    return (
        f"Model-labelled: a language model read unnamed headlines for {len(reading.ids)} English "
        f"news stories (the {reading.corpus} test set). {house_note()}"
    )


def trust(entry: Entry, reading: Reading) -> Slide:
    ours, older = reading.by(DEFAULT_REALIZER), best_of_the_papers(reading)
    names = {
        ours.name: f"headgen’s {ours.name}",
        LARGE_MODEL: LARGE_MODEL,
        HUMAN: "People’s short summaries",
        SMALL_MODEL: "A small general model",
        older.name: "The papers’ best method",
    }
    shown = [system for system in reading.ranked if system.name in names]
    verdict = entry.review.verdict
    why = "; ".join(verdict.reasons) or "likely true, and to the point"
    own = words(
        "fits" if verdict.ready else "over",
        f"This story’s headline is marked {verdict.label}: {why}.",
    )
    is_english = entry.article.language == "en"
    scope = "" if is_english else " for English stories"
    has_stand_in = is_english and entry.settings.realizer != DEFAULT_REALIZER
    aside = " Hybrid wrote this story’s headline, in the Writer’s place." if has_stand_in else ""
    return Slide(
        Chapter.TRUST,
        f"{percent(ours)} of its headlines{scope} are fit to print",
        f"That takes three things: {percent(ours, 'Grammatical')} are grammatical, "
        f"{percent(ours, 'True')} are true, and {percent(ours, 'Main point')} tell the main point.",
        [bars(_bar(system, names[system.name]) for system in shown) + own],
        note=f"{source(reading)} {findings.READERS_BIAS}{aside}",
    )


def cost(reading: Reading) -> Slide:
    ours, large = reading.by(DEFAULT_REALIZER), reading.named(LARGE_MODEL)
    small = reading.named(SMALL_MODEL)
    assert ours.seconds and small.seconds
    rows = [
        ("Printable", percent(ours), percent(large)),
        ("Runs on", "An ordinary computer, offline", "A provider’s data centre"),
        (
            "A headline costs",
            f"{ours.seconds:.1f} seconds of one processor core",
            "The provider’s fee",
        ),
        ("The story", "Stays with you", "Is sent to the provider"),
        (
            "Use it for",
            "Many stories, private ones, or when you must show why",
            "A few stories, when the best wording matters most",
        ),
    ]
    cells = ([words("heading", name), *map(escape, rest)] for name, *rest in rows)
    return Slide(
        Chapter.COST,
        "What it costs beside a large model",
        "",
        [table(["", f"headgen’s {ours.name}", LARGE_MODEL], cells, kind="sides")],
        note=f"{source(reading)} The large model was not timed. A small general model, "
        f"{SMALL_MODEL}, takes {small.seconds:.1f} seconds, and "
        f"{percent(small)} of its headlines are printable.",
    )


def conclusion(reading: Reading) -> Slide:
    ours, older = reading.by(DEFAULT_REALIZER), best_of_the_papers(reading)
    large = reading.named(LARGE_MODEL)
    over_older, over_large = ours.against(older), ours.against(large)
    leads = over_older.significant and over_older.difference > 0
    trails = over_large.significant and over_large.difference < 0
    untrue = 100 - int(rounded(ours.share("True").mean, 0))
    points = [
        (
            f"headgen {'beats' if leads else 'does not clearly beat'} the papers’ methods.",
            f"{percent(ours)} of its headlines are printable, against {percent(older)} at best.",
        ),
        (
            f"A large model writes {'better' if trails else 'no better, as far as we can tell'}.",
            f"It scored {percent(large)}. headgen runs on your computer, and shows its work.",
        ),
        (
            "Read before you print.",
            f"{untrue} headlines in 100 said something that their story did not.",
        ),
    ]
    return Slide(
        Chapter.CONCLUSION, "What to take home", "", [lessons(points)], note=source(reading)
    )


def every_system(reading: Reading) -> Slide:
    """For the long tour."""
    return Slide(
        Chapter.SCORES,
        "How many could be printed as they are?",
        findings.ALL_THREE,
        [bars(_bar(system, system.name) for system in reading.ranked)],
        note=f"{source(reading)} {SMALL_MODEL} is a small general model. {findings.READERS_BIAS}",
    )


def _bar(system: Labelled, label: str) -> Bar:
    return Bar(label, system.share().mean, percent(system), colour_of(system))
