"""The report's sections about the article: headlines, checks, figures and settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from headgen.article import Article
from headgen.checks import review
from headgen.core.params import Params, specs
from headgen.evaluation.fiction import is_model_written
from headgen.figures.findings import doubted, verdict_box
from headgen.figures.grid_table import badge
from headgen.figures.line_up import Entry, LineUp, line_up_table, room
from headgen.figures.marked_article import legend, marked_article
from headgen.figures.pairing import selected_words
from headgen.figures.scores import label_of
from headgen.figures.svg import element
from headgen.figures.theme import METHOD_COLOURS
from headgen.hindi.routes import route_of
from headgen.report.blocks import figure_block, note, section
from headgen.settings import TRANSLATOR, Settings


@dataclass(frozen=True)
class Story:
    article: Article
    reference: str = ""
    edit: str = ""  # the visitor's own version of the headline
    is_sample: bool = False  # or of the demo corpus


def headline_section(story: Story, entry: Entry) -> str:
    text, settings = entry.headline.text, entry.settings
    is_hindi = story.article.language == "hi"
    facts = [f"{len(text)} characters", f"{len(text.split())} words"]
    if is_hindi:
        facts.append(f"From Hindi: {route_of(settings)}")
    facts += [badge(settings.selector), badge(settings.realizer)]
    parts = [
        element("h1", doubted(text, entry.findings)),
        element("p", " · ".join(facts), class_="note"),
        note("The article is a fictional, model-written sample.") * story.is_sample,
        *(element("p", escape(w), class_="warning") for w in entry.headline.warnings),
        verdict_box(entry.review, story.article),
    ]
    if story.edit:
        reviewed = review(story.article, story.edit)
        edit = element("p", doubted(story.edit, reviewed.findings), class_="headline")
        parts += ["<h3>Edited headline</h3>", edit, verdict_box(reviewed, story.article)]
    if story.reference:
        label = (
            "Model-written reference" if is_model_written(story.reference) else "Reference headline"
        )
        parts += [element("h3", label), element("p", escape(story.reference), class_="headline")]
    if alternatives := [element("li", escape(other)) for other in entry.headline.alternatives]:
        parts += ["<h3>Runners-up, unchecked</h3>", element("ol", "".join(alternatives))]
    return element("section", "".join(parts), id="headline")


def line_up_section(entries: LineUp) -> str:
    about = "The same selector and limit. Under a headline is what the meaning checks doubt."
    return section("realizers", "Each realizer's headline", note(about), line_up_table(entries))


def article_section(entry: Entry) -> str:
    article, colour = entry.article, METHOD_COLOURS[entry.settings.realizer]
    shading = selected_words(article, entry.selection)
    marked = marked_article(article, entry.headline, shading, colour, entry.evidence)
    return section(
        "article",
        "The article",
        element("p", legend(shading, colour, bool(entry.evidence)).markup, class_="note"),
        element("article", marked.markup, lang=article.language),
        *(note(f"Set aside ({aside.kind}): {aside.text}") for aside in article.set_aside),
    )


def figures_section(entry: Entry) -> str:
    methods = entry.settings.selector, entry.settings.realizer
    named = entry.article.language == "en"  # a Hindi figure belongs to its route
    blocks = (
        figure_block(figure, f"{label_of(method)}: {figure.title.lower()}" if named else "")
        for method, figures in zip(methods, entry.figures, strict=True)
        for figure in figures
    )
    return section("figures", "How the headline was made", *blocks)


def settings_section(grid: Sequence[Settings], language: str) -> str:
    first = grid[0]
    rows = {"Limit": room(first.limit)}
    if language == "hi":
        rows[TRANSLATOR.label] = first.translator
    rows[label_of(first.selector)] = _parameters(first.selector_params)
    rows |= {label_of(each.realizer): _parameters(each.realizer_params) for each in grid}
    cells = (element("th", escape(name)) + element("td", value) for name, value in rows.items())
    table = element("table", "".join(element("tr", row) for row in cells))
    about = "Of this article's headlines. Values in bold differ from the default."
    return section("settings", "Settings", note(about), table)


def _parameters(params: Params) -> str:
    written = []
    for spec in specs(type(params)):
        value = getattr(params, spec.name)
        text = escape(spec.described("none" if value == "" else value))
        written.append(text if value == spec.default else element("b", text))
    return " · ".join(written) or "No parameters"
