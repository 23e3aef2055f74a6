"""One self-contained HTML file about an article and a corpus's results. No Streamlit here."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from headgen import __version__
from headgen.figures.font import devanagari_font
from headgen.figures.line_up import line_up, write_entry
from headgen.report import story
from headgen.report.results import ChosenResults, results_section
from headgen.report.story import Story
from headgen.settings import Settings

__all__ = ["ChosenResults", "Story", "report_html"]

# The browser itself then refuses any script and any request.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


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
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="headgen {__version__}">
<title>{escape(entry.headline.text)} · headgen report</title>
<style>{font}{(files(__name__) / "report.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header><b>headgen</b> report <span>version {__version__}</span></header>
{"".join(sections)}
</body>
</html>
"""
