"""Twenty raters use a real server, which is killed under them.

They send every Save twice. After each SIGKILL, all that the page had counted as done must be in
the database, with its values.
"""

import asyncio
import re
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import median
from time import monotonic

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Element_pb2 import Element
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.inputs import Inputs
from benchmarks.protocol import ask, connect_to
from benchmarks.server import dashboard, no_studies
from benchmarks.table import Figure
from headgen.studies import raters, store
from headgen.studies.database import transaction
from headgen.studies.study import Item, Story, Study

RATERS, ARTICLES, SYSTEMS, KILLS = 20, 10, "abc", 3
SCREENS = ARTICLES * len(SYSTEMS)


class Visitor:
    def __init__(self, name: str, code: str) -> None:
        self.name, self.code, self.token = name, code, store.new_token()
        self.confirmed: dict[str, list[int]] = {}  # by headline
        self.waits: list[float] = []

    def values(self, headline: str) -> list[int]:
        return Random(self.name + headline).choices(range(1, 6), k=4)

    async def rate(self, port: int) -> None:
        cookie = {"Cookie": f"headgen-rater-{self.code}={self.token}"}
        with suppress(ConnectionClosed):
            async with connect_to(port, cookie) as line:
                page = await self._submit(line, [], [])
                if any(element.HasField("text_input") for element in page):
                    page = await self._submit(line, page, [])
                while headline := _find(page, r'class="hg-judged">([^<]+)'):
                    assert headline not in self.confirmed, "a confirmed screen was asked again"
                    done, began = int(_find(page, r"(\d+) of \d+ done")), monotonic()
                    page = await self._submit(line, page, self.values(headline))
                    if int(_find(page, r"(\d+) of \d+ done")) > done:
                        self.confirmed[headline] = self.values(headline)
                        self.waits.append(monotonic() - began)

    async def _submit(
        self, line: ClientConnection, page: list[Element], values: list[int]
    ) -> list[Element]:
        """Fill in the page's form and double-click its button. Returns the next page."""
        rerun, left = (
            ClientState(page_name="studies", query_string=f"rate={self.code}"),
            iter(values),
        )
        add = rerun.widget_states.widgets.add
        for element in page:
            if element.HasField("text_input"):
                add(id=element.text_input.id, string_value=self.name)
            elif element.HasField("button_group"):
                add(id=element.button_group.id).string_array_value.data.append(str(next(left)))
            elif element.button.is_form_submitter:
                add(id=element.button.id, trigger_value=True)
        return [delta.new_element for delta in await ask(line, rerun, times=2)]


def _find(page: list[Element], pattern: str) -> str:
    found = re.search(pattern, "".join(element.html.body for element in page))
    return found[1] if found else ""


async def serve(visitors: list[Visitor], until: float) -> None:
    """Kill the server once this many screens are confirmed, or all raters have finished."""
    with dashboard() as server:
        rating = asyncio.gather(*(visitor.rate(server.port) for visitor in visitors))
        while not rating.done() and sum(len(v.confirmed) for v in visitors) < until:
            await asyncio.sleep(0.05)
    await rating


def audit(keys: store.Keys, study: Study, visitors: list[Visitor]) -> tuple[int, int, int]:
    """Count the ratings that are stored, those confirmed but lost, and those stored twice."""
    ratings = raters.collected(keys)[1]
    kept = {(r.rater.name, study.items[r.item][1].headline, r.question): r.value for r in ratings}
    confirmed = {
        (visitor.name, headline, question.key): value
        for visitor in visitors
        for headline, values in visitor.confirmed.items()
        for question, value in zip(study.design.questions, values, strict=True)
    }
    lost = sum(kept.get(cell) != value for cell, value in confirmed.items())
    twice = len(ratings) - len(kept)
    with transaction() as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert len(ratings) % len(study.design.questions) == 0
    return len(ratings), lost, twice


@no_studies()
def _rated() -> tuple[list[tuple[int, int, int]], list[float]]:
    def story(n: int) -> Story:
        items = [Item(f"h{n}{s}", f"Headline {n}{s}", [s], {}) for s in SYSTEMS]
        return Story(str(n), "An article. " * 300, [], items)

    stories = list(map(story, range(ARTICLES)))
    study = Study("Load", "accuracy", "None", ARTICLES, 0, {s: {} for s in SYSTEMS}, stories)
    keys = store.create(study)
    visitors = [Visitor(f"Rater {n}", keys.code) for n in range(RATERS)]
    audits = []
    for part in range(1, KILLS + 2):
        asyncio.run(serve(visitors, RATERS * SCREENS * part / (KILLS + 1) + (part > KILLS)))
        audits.append(audit(keys, study, visitors))
    assert audits[-1][0] == RATERS * SCREENS * len(study.design.questions)
    return audits, [wait for visitor in visitors for wait in visitor.waits]


def measure(inputs: Inputs) -> Iterator[Figure]:
    audits, waits = _rated()
    stored, lost, twice = map(max, zip(*audits, strict=True))
    what = f"{stored:,} ratings by {RATERS} raters over {KILLS} kills: lost / stored twice"
    yield Figure(what, (lost, twice), most=0)
    yield Figure("Save to the next screen: median / most", (median(waits), max(waits)), "s")
