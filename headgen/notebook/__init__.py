"""Results as HTML for a notebook, drawn with the dashboard's figures. No script, and no request."""

from importlib.resources import files

from headgen.evaluation.evaluating import Evaluation
from headgen.evaluation.scorecard import Scorecard
from headgen.figures.svg import element
from headgen.headline import Headline
from headgen.notebook import corpus, story
from headgen.selectors.selection import Selection

# Without these, Jupyter sets the text between two dollar amounts as a formula.
_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


def html_of(result: object) -> str | None:
    """None for a result that the pipeline did not make, which is then shown by its `repr`."""
    match result:
        case Headline(_origin=origin) if origin:
            parts = story.headline_parts(result, origin)
        case Selection(_origin=origin) if origin:
            parts = story.selection_parts(result, origin)
        case Scorecard():
            parts = corpus.scorecard_parts(result)
        case Evaluation():
            parts = corpus.evaluation_parts(result)
        case _:
            return None
    style = element("style", (files(__name__) / "notebook.css").read_text(encoding="utf-8"))
    return element("div", style + "".join(parts), class_=f"hg-notebook {_NO_FORMULAS}")
