"""One self-contained HTML file about an article and a corpus's results. No Streamlit here."""

from collections.abc import Sequence

from headgen.figures.font import devanagari_font
from headgen.figures.line_up import line_up, write_entry
from headgen.report import story
from headgen.report.blocks import page
from headgen.report.results import ChosenResults, results_section
from headgen.report.story import Story
from headgen.settings import Settings

__all__ = ["ChosenResults", "Story", "report_html"]


def report_html(
    subject: Story, settings: Settings, others: Sequence[Settings], results: ChosenResults
) -> str:
    """The report of the headline that `settings` give, with those of `others` beside it."""
    entry = write_entry(subject.article, settings)
    entries = {settings.realizer: entry} | line_up(subject.article, others)
    sections = (
        story.headline_section(subject, entry),
        story.line_up_section(entries),
        story.article_section(entry),
        story.figures_section(entry),
        results_section(results),
        story.settings_section([settings, *others], subject.article.language),
    )
    font = devanagari_font() if subject.article.language == "hi" else ""
    return page(entry.headline.text, sections, font)
