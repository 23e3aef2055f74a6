"""Model-written wording to draw from.

A file has sections, each opened by `[name]`, with one template a line. In a template, `<a|b>` is
one of its choices, and `{name}` is a draw from a section or from the values given.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

_CHOICE = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{([\w -]+)\}")
_FEW = 4  # templates in a section that is never halved


@dataclass(frozen=True)
class Phrasebook:
    sections: Mapping[str, Sequence[str]]

    @classmethod
    def read(cls, *paths: Path) -> "Phrasebook":
        sections: dict[str, list[str]] = {}
        for path in paths:
            for line in path.read_text(encoding="utf-8").splitlines():
                if name := re.fullmatch(r"\[([\w -]+)\]", line):
                    templates = sections[name[1]] = []
                elif line and not line.startswith("# "):
                    templates.append(line)
        return cls(sections)

    def half(self, parity: int) -> "Phrasebook":
        """Every other template."""
        return Phrasebook(
            {k: v[parity::2] if len(v) > _FEW else v for k, v in self.sections.items()}
        )

    def with_values(self, **values: Sequence[str]) -> "Phrasebook":
        return Phrasebook({**self.sections, **{k: v for k, v in values.items() if v}})

    def draw(self, section: str, rng: Random) -> str:
        template = rng.choice(self.sections[section])
        template = _CHOICE.sub(lambda found: rng.choice(found[1].split("|")), template)
        return _SLOT.sub(lambda found: self.draw(found[1], rng), template)
