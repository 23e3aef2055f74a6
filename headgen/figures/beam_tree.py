"""The writer's search as a tree: a row for each beam that was finished or given up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp

from headgen.figures import svg
from headgen.figures.bars import UNSELECTED, note, nothing_to_draw
from headgen.figures.figure import Svg
from headgen.figures.theme import INK
from headgen.realizers.writer import WriterTrace
from headgen.realizers.writer.search import Beam
from headgen.realizers.writer.vocabulary import OWN_WORD

_ROW, _LEFT, _ENDING = 27, 14, 62  # the last is the room for "chosen"
_LETTER = 7.7  # the width that each character gets
_MOST_ROWS = 12  # finished beams are always drawn, and then those that got furthest


def draw_beams(trace: WriterTrace, colour: str) -> Svg:
    chosen = trace.ranked[0].draft.beam
    leaves, hidden = _leaves(trace.beams, chosen)
    if not leaves:
        return nothing_to_draw("No word fitted the limit, so Hybrid wrote the headline.")
    winning = chosen.path if chosen else []
    parts: list[str] = []
    rows: dict[Beam, float] = {}  # where each word is drawn
    y, group = 0.0, None
    for leaf in leaves:
        if leaf.group is not group:
            group = leaf.group
            view = "" if group.sentence is None else ", looking at one sentence"
            parts.append(note(0, y + 12, f"Asked to fill {group.room} characters{view}"))
            y += 20
        y += _ROW
        new = [beam for beam in leaf.path if beam not in rows]
        if new and new[0].parent in rows:
            x, top = _left_of(new[0]) - _LETTER / 2, rows[new[0].parent] + 12
            elbow = f"M{x - 6:.0f} {top:.0f}V{y - 12:.0f}H{x + 2:.0f}"
            parts.append(svg.element("path", d=elbow, fill="none", stroke=INK, opacity=0.35))
        for beam in new:
            rows[beam] = y - 12
            parts += _word(beam, y - 12, colour if beam in winning else "", leaf.end is not None)
        outcome = "chosen" if leaf is chosen else "given up" if leaf.end is None else "judged"
        outcome = outcome if new else f"ending here: {outcome}"
        parts.append(note(_LEFT + _LETTER * (len(leaf.text) + 1), y - 12, outcome))
    notes = ["The judge chose Hybrid’s headline."] * (chosen is None)
    notes += [f"Beams that were given up sooner: {hidden}."] * bool(hidden)
    parts.append(note(0, y + 14, " ".join(notes)))
    width = _LEFT + _LETTER * max(len(leaf.text) for leaf in leaves) + _ENDING
    return svg.drawing(parts, y + 26, max(width, svg.WIDTH))


def _leaves(beams: Sequence[Beam], chosen: Beam | None) -> tuple[list[Beam], int]:
    """Those to draw, in the tree's order with the chosen one first, and how many are left out."""
    children: dict[Beam | None, list[Beam]] = defaultdict(list)
    for beam in beams:
        children[beam.parent].append(beam)
    winning = {step for beam in (chosen.path if chosen else []) for step in (beam, beam.parent)}

    def below(parent: Beam | None) -> Iterator[Beam]:
        for beam in sorted(children[parent], key=lambda b: (b not in winning, -b.score)):
            if beam is chosen:
                yield beam
            yield from below(beam)
            is_given_up = not (children[beam] or beam.longer)  # "2.4" goes on as "2.4B"
            if beam is not chosen and beam.parent and (beam.end is not None or is_given_up):
                yield beam

    every = list(below(None))
    finished = sum(beam.end is not None for beam in every)
    by_merit = sorted(every, key=lambda beam: (beam.end is None, -len(beam.path)))
    shown = set(by_merit[: max(_MOST_ROWS, finished)])
    return [beam for beam in every if beam in shown], len(every) - len(shown)


def _left_of(beam: Beam) -> float:
    assert beam.choice
    return _LEFT + _LETTER * (len(beam.text) - len(beam.choice.written.strip()))


def _word(beam: Beam, y: float, colour: str, is_finished: bool) -> Iterator[str]:
    """`colour` is "" for a word that is not in the chosen headline."""
    assert beam.choice
    word, x, chance = beam.choice.written.strip(), _left_of(beam), exp(beam.log_probability)
    width = _LETTER * len(word)
    rivals = ", ".join(f"{rival} {p:.0%}" for rival, p in beam.rivals)
    tip = svg.span(f"{word} {chance:.0%}. Rivals: {rivals}", "title")
    label = svg.text(
        x + width / 2,
        y,
        word,
        "middle",
        font_size=14,
        font_weight=700 if colour else 400,
        font_style="italic" if beam.choice.rewrite == OWN_WORD else "normal",
        opacity=1 if is_finished else 0.65,
    )
    yield svg.element("g", tip + label + svg.box(x, y + 9, width * chance, 4, colour or UNSELECTED))
