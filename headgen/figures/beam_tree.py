"""The writer's search as a tree: a row for each beam that was finished or given up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp

from headgen.figures import lettering, svg
from headgen.figures.bars import UNSELECTED, note, nothing_to_draw
from headgen.figures.figure import Svg
from headgen.figures.theme import INK
from headgen.realizers.writer import WriterTrace
from headgen.realizers.writer.search import Beam
from headgen.realizers.writer.vocabulary import OWN_WORD

_ROW, _HEADING, _LEFT = 26, 21, 14
_GAP = 2  # between words, beside the space


def draw_beams(trace: WriterTrace, colour: str) -> Svg:
    chosen = trace.ranked[0].draft.beam
    every = _leaves(trace.beams, chosen)
    if not every:
        return nothing_to_draw("No word fitted the limit, so Hybrid wrote the headline.")
    leaves = _that_fit(every, chosen)
    winning = chosen.path if chosen else []
    parts: list[str] = []
    rows: dict[Beam, float] = {}  # where each word is drawn
    top, right, group = 0.0, float(svg.WIDTH), None
    for leaf in leaves:
        if leaf.group is not group:
            group = leaf.group
            view = "" if group.sentence is None else ", looking at one sentence"
            parts.append(note(0, top + 10, f"Asked to fill {group.room} characters{view}"))
            top += _HEADING
        y, top = top + 10, top + _ROW
        new = [beam for beam in leaf.path if beam not in rows]
        if new and new[0].parent in rows:
            x = _left_of(new[0])
            elbow = f"M{x - 10:.0f} {rows[new[0].parent] + 14:.0f}V{y:.0f}H{x - 3:.0f}"
            parts.append(svg.element("path", d=elbow, fill="none", stroke=INK, opacity=0.4))
        for beam in new:
            rows[beam] = y
            parts += _word(beam, y, colour if beam in winning else "", leaf.end is not None)
        if leaf is chosen:
            outcome = "chosen"
        elif leaf.end is None:
            outcome = "given up"
        else:
            outcome = "judged"
        outcome = outcome if new else f"ending here: {outcome}"
        parts.append(note(_right_of(leaf) + 10, y, outcome))
        right = max(right, _right_of(leaf) + 12 + lettering.width(outcome))
    notes = ["The judge chose Hybrid’s headline."] if chosen is None else []
    if len(leaves) < len(every):
        notes.append(f"Beams not shown: {len(every) - len(leaves)}.")
    parts.append(note(0, top + 12, " ".join(notes)))
    return svg.drawing(parts, top + 24 * bool(notes), right)


def _leaves(beams: Sequence[Beam], chosen: Beam | None) -> list[Beam]:
    """In the tree's order, with the chosen one first."""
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

    return list(below(None))


def _that_fit(leaves: Sequence[Beam], chosen: Beam | None) -> list[Beam]:
    """The chosen one, then those that were finished, then those that got furthest."""
    shown: set[Beam] = set()
    for leaf in sorted(leaves, key=lambda b: (b is not chosen, b.end is None, -len(b.path))):
        groups = {beam.group for beam in (*shown, leaf)}
        if _ROW * (len(shown) + 1) + _HEADING * len(groups) <= svg.HEIGHT - 24:
            shown.add(leaf)
    return [leaf for leaf in leaves if leaf in shown]


def _right_of(beam: Beam) -> float:
    return _LEFT + lettering.width(beam.text.lstrip(), bold=True) + _GAP * (len(beam.path) - 1)


def _left_of(beam: Beam) -> float:
    assert beam.choice
    return _right_of(beam) - lettering.width(beam.choice.written.strip(), bold=True)


def _word(beam: Beam, y: float, colour: str, is_finished: bool) -> Iterator[str]:
    """`colour` is "" for a word that is not in the chosen headline."""
    assert beam.choice
    word, x, chance = beam.choice.written.strip(), _left_of(beam), exp(beam.log_probability)
    width = _right_of(beam) - x
    rivals = ", ".join(f"{rival} {p:.0%}" for rival, p in beam.rivals)
    tip = svg.span(f"{word} {chance:.0%}. Rivals: {rivals}", "title")
    label = svg.text(
        x + width / 2,
        y,
        word,
        "middle",
        font_weight=700 if colour else 400,
        font_style="italic" if beam.choice.rewrite == OWN_WORD else "normal",
        opacity=1 if is_finished else svg.QUIET,
    )
    bar = svg.box(x, y + 10, width * chance, 4, colour or UNSELECTED)
    yield svg.element("g", tip + label + bar)
