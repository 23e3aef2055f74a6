"""Which sentence headline words come from (Dorr et al., Figure 1)."""

from collections.abc import Iterator

from headgen.evaluation.published import paper
from headgen.evaluation.style import SENTENCES, Style
from headgen.figures import svg
from headgen.figures.bars import UNSELECTED, note
from headgen.figures.figure import Figure
from headgen.figures.theme import BLUE, VERMILION

_BASE, _STEP = 340, 46


def origins_figure(style: Style) -> Figure:
    *found, absent = style["origins"]
    shares = [100 * count / (sum(found) or 1) for count in found]
    published: float = paper("dorr")["first_sentence"]
    scale = 300 / max(published, *shares)

    def parts() -> Iterator[str]:
        for place, share in enumerate(shares):
            x, later = 6 + _STEP * place, place == SENTENCES
            top = _BASE - share * scale
            yield svg.box(x, top, _STEP - 8, _BASE - top, UNSELECTED if later else BLUE)
            yield svg.text(x + 19, top - 12, f"{share:.0f}%", "middle")
            yield svg.text(x + 19, _BASE + 14, "later" if later else str(place + 1), "middle")
        level = _BASE - published * scale
        yield svg.line(0, level, 70, level, VERMILION, stroke_width=3, stroke_dasharray="6 3")
        yield svg.text(78, level, f"published: {published}% from the first sentence")
        yield note(78, level + 20, "Its writers took every word from the story, in order.")
        yield note(256, _BASE + 36, "The first sentence that has the word", "middle")

    caption = (
        "Dorr et al.'s Figure 1, recomputed: where the references' content words first occur, "
        f"leaving out the {absent / (sum(found) + absent or 1):.0%} that are not in the article."
    )
    return Figure("Word origins", caption, lambda: svg.drawing(parts(), _BASE + 48, 512))
