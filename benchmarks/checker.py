"""The checker's rates: python -m benchmarks.checker PAIRS

PAIRS is JSON Lines. A row has an article's `text`, a `faithful` and a `misleading` headline, the
`kind` of fault and, if the article negates something, a true `negated` headline with "not" or "no".
"""

import json
import re
from collections import defaultdict
from pathlib import Path

import click

from benchmarks.meters import WALL
from benchmarks.table import HEADER, Figure, row
from headgen import Article, check
from headgen.checks.rules import rule_findings

_NEGATION = re.compile(r"\b(?:not|no|never) ", re.IGNORECASE)


@click.command()
@click.argument("pairs", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(pairs: Path) -> None:
    outcomes: dict[str, list[bool]] = defaultdict(list)
    seconds = []
    for pair in map(json.loads, pairs.read_text("utf-8").splitlines()):
        article, faithful, misleading = Article(pair["text"]), pair["faithful"], pair["misleading"]
        outcomes["true ones passed"].append(not check(article, faithful))
        start = WALL()
        caught = bool(check(article, misleading))
        seconds.append(WALL() - start)
        outcomes["misleading ones caught"].append(caught)
        outcomes[f"caught: {pair['kind']}"].append(caught)
        outcomes["passed by the rules alone"].append(not rule_findings(article, faithful))
        outcomes["caught by the rules alone"].append(bool(rule_findings(article, misleading)))
        if _NEGATION.search(negated := pair.get("negated", "")):
            deleted = _NEGATION.sub("", negated, 1)
            outcomes["deleted negations caught"].append(bool(check(article, deleted)))
    click.echo(HEADER)
    for what, each in sorted(outcomes.items()):
        click.echo(
            row("checker", Figure(f"{what}, of {len(each)}", [100 * sum(each) / len(each)], "%"))
        )
    times = [1000 * sorted(seconds)[int(share * len(seconds))] for share in (0.5, 0.95)]
    click.echo(row("checker", Figure("one edit: median / 95th percentile", times, "ms", most=150)))


if __name__ == "__main__":
    main()
