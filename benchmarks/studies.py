"""Twenty raters use a real server, which is killed under them: `python benchmarks/studies.py`.

They speak Streamlit's WebSocket protocol, as browsers do, and send every Save twice. After each
SIGKILL, all that the page had counted as done must be in the database, with its values.
"""

import asyncio
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from headgen.launch import streamlit_arguments
from headgen.studies import raters, store
from headgen.studies.database import DATA_VARIABLE, transaction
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
        url = f"ws://127.0.0.1:{port}/_stcore/stream"
        with suppress(ConnectionClosed):
            async with connect(url, additional_headers=cookie, proxy=None) as line:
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
        message, left = BackMsg(), iter(values)
        rerun = message.rerun_script
        rerun.page_name, rerun.query_string = "studies", f"rate={self.code}"
        add = rerun.widget_states.widgets.add
        for element in page:
            if element.HasField("text_input"):
                add(id=element.text_input.id, string_value=self.name)
            elif element.HasField("button_group"):
                add(id=element.button_group.id).string_array_value.data.append(str(next(left)))
            elif element.button.is_form_submitter:
                add(id=element.button.id, trigger_value=True)
        for _ in range(2):
            await line.send(message.SerializeToString())
        shown: list[Element] = []
        while True:
            reply = ForwardMsg.FromString(await line.recv(decode=False))
            if reply.HasField("new_session"):
                shown = []
            elif reply.delta.HasField("new_element"):
                assert not reply.delta.new_element.HasField("exception"), reply
                shown.append(reply.delta.new_element)
            elif reply.HasField("script_finished") and not reply.script_finished:
                return shown


def _find(page: list[Element], pattern: str) -> str:
    found = re.search(pattern, "".join(element.html.body for element in page))
    return found[1] if found else ""


async def serve(visitors: list[Visitor], until: float) -> None:
    """Kill the server once this many screens are confirmed, or all raters have finished."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "streamlit", *streamlit_arguments(port=port)]
    server = subprocess.Popen([*command, "--server.headless=true"], stdout=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            await asyncio.sleep(0.2)
        rating = asyncio.gather(*(visitor.rate(port) for visitor in visitors))
        while not rating.done() and sum(len(v.confirmed) for v in visitors) < until:
            await asyncio.sleep(0.05)
    finally:
        server.kill()
        server.wait()
    await rating


def audit(keys: store.Keys, study: Study, visitors: list[Visitor]) -> int:
    """Check the database against what the raters saw, and count its ratings."""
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
    print(f"confirmed {len(confirmed)}, stored {len(ratings)}, lost {lost}, twice {twice}")
    with transaction() as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert not lost and not twice and len(ratings) % len(study.design.questions) == 0
    return len(ratings)


def main() -> None:
    def story(n: int) -> Story:
        items = [Item(f"h{n}{s}", f"Headline {n}{s}", [s], {}) for s in SYSTEMS]
        return Story(str(n), "An article. " * 300, [], items)

    stories = list(map(story, range(ARTICLES)))
    study = Study("Load", "accuracy", "None", ARTICLES, 0, {s: {} for s in SYSTEMS}, stories)
    keys = store.create(study)
    visitors = [Visitor(f"Rater {n}", keys.code) for n in range(RATERS)]
    for part in range(1, KILLS + 2):
        asyncio.run(serve(visitors, RATERS * SCREENS * part / (KILLS + 1) + (part > KILLS)))
        total = audit(keys, study, visitors)
    assert total == RATERS * SCREENS * len(study.design.questions)
    waits = [wait for visitor in visitors for wait in visitor.waits]
    print(f"From Save to the next screen: median {median(waits):.2f} s, most {max(waits):.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ[DATA_VARIABLE] = folder
        main()
