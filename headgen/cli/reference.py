"""docs/parameters.md, from the methods' declarations: `python -m headgen.cli.reference FILE`."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from headgen.cli.options import flag_of
from headgen.core.limit import MAX_CHARS, MAX_WORDS
from headgen.core.method import Method
from headgen.core.params import Spec, specs
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS

_INTRODUCTION = f"""# Parameters

<!-- Written by `make docs` from the declarations in the code. Edit those, not this page. -->

Each parameter is a keyword of `headgen.generate`, an option of `headgen generate` and
`headgen batch`, and a control in the dashboard. The default selector is `{DEFAULT_SELECTOR}` and
the default realizer is `{DEFAULT_REALIZER}`.

## Length

`max_chars` is {MAX_CHARS.accepts} and `max_words` is {MAX_WORDS.accepts}.
A headline keeps to each that is given, or to {MAX_CHARS.default} characters if neither is.
"""


def reference_page() -> str:
    lines = [_INTRODUCTION]
    for title, table in (("Selectors", SELECTORS), ("Realizers", REALIZERS)):
        lines.append(f"## {title}\n")
        for name, method in table.items():
            lines += _section(name, method)
    return "\n".join(lines)


def _section(name: str, method: Method[Any]) -> Iterator[str]:
    yield f"### `{name}`: {method.label}\n\n{method.summary}\n"
    declared = specs(method.params)
    yield _table(declared) if declared else "It has no parameters.\n"
    for preset, values in method.params.PRESETS.items():
        listed = ", ".join(f"`{key}={value!r}`" for key, value in values.items())
        yield f"Preset `{preset}`: {listed or 'the defaults'}.\n"


def _table(declared: Iterable[Spec]) -> str:
    rows = [["Keyword", "Option", "Default", "Values", "Meaning"], ["---"] * 5]
    rows += [
        [f"`{s.name}`", f"`{flag_of(s)}`", f"`{s.default!r}`", s.accepts, s.help] for s in declared
    ]
    return "".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |\n" for row in rows)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference_page(), encoding="utf-8")
