"""Ten visitors at once. Each pastes an article, tries settings, opens another page, and returns."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import numpy as np
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Delta_pb2 import Delta
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.inputs import Inputs
from benchmarks.meters import WALL, megabytes
from benchmarks.protocol import PageFault, ask, connect_to
from benchmarks.server import Server, dashboard, no_studies
from benchmarks.table import Figure
from headgen.figures.line_up import realizers_beside
from headgen.realizers import DEFAULT_REALIZER
from headgen.selectors import SELECTORS
from headgen.ui.choices import METHODS
from headgen.ui.page import PAGES

VISITORS = 10
PAUSE = 1, 3  # seconds between an answer and the next click
OTHER_PAGES = [name.lower() for name in PAGES][1:]


@dataclass
class Visit:
    line: ClientConnection
    random: Random
    waits: list[float]
    shown: list[Delta] = field(default_factory=list)

    async def run(self, text: str) -> None:
        choice = self.random.choice
        await self._ask(ClientState())
        await self._use({"Paste an article": {"trigger_value": True}})
        submit = {"Write the headline": {"trigger_value": True}}
        await self._use({"Article text": {"string_value": text}, **submit}, "Your article")
        offered = {"Realizer": realizers_beside(DEFAULT_REALIZER), "Selector": list(SELECTORS)}
        for kind, names in offered.items():
            method = METHODS[choice(names)]
            await self._use({kind: _chosen(method.label)}, method.summary)
            for limit in self.random.sample(range(40, 110), 3):
                await self._use({"Characters": _chosen(limit)}, f"of {limit} characters")
        await self._ask(ClientState(page_name=(name := choice(OTHER_PAGES))), name.capitalize())

    async def _use(self, values: dict[str, dict[str, Any]], expected: str = "") -> None:
        """Give widgets new values, by their labels."""
        rerun = ClientState()
        for delta in self.shown:
            widget = getattr(delta.new_element, delta.new_element.WhichOneof("type") or "")
            if value := values.get(getattr(widget, "label", "")):
                rerun.widget_states.widgets.add(id=widget.id, **value)
                rerun.fragment_id = delta.fragment_id
        await self._ask(rerun, expected)

    async def _ask(self, rerun: ClientState, expected: str = "") -> None:
        await asyncio.sleep(self.random.uniform(*PAUSE))
        start = WALL()
        self.shown = await ask(self.line, rerun)
        self.waits.append(WALL() - start)
        if not any(expected.encode() in delta.SerializeToString() for delta in self.shown):
            raise PageFault(f"The answer lacks {expected!r}.")


def _chosen(label: object) -> dict[str, Any]:
    return {"string_array_value": {"data": [str(label)]}}


def measure(inputs: Inputs) -> Iterator[Figure]:
    with no_studies(), dashboard() as server:
        waits, faults, memory = asyncio.run(_crowd(server, inputs))
    yield Figure(f"{VISITORS} visitors for {inputs.seconds} s: answers", [len(waits)])
    yield Figure(" ".join(["errors", *sorted(set(faults))]), [len(faults)], most=0)
    yield Figure("answer: median / slowest", (float(np.median(waits)), max(waits)), "s")
    yield Figure("95% of answers within", [float(np.percentile(waits, 95))], "s", most=2)
    yield Figure("the server's memory by tenths", memory, "MB", most=2000)


async def _crowd(server: Server, inputs: Inputs) -> tuple[list[float], list[str], list[float]]:
    texts = [row.text for row in inputs.rows()]
    waits: list[float] = []
    faults, memory = [], []

    async def visitor(random: Random) -> None:
        while True:
            try:
                async with connect_to(server.port) as line:
                    await Visit(line, random, waits).run(random.choice(texts))
            except (PageFault, ConnectionClosed) as fault:
                faults.append(str(fault))

    async with connect_to(server.port) as line:
        await ask(line, ClientState())  # the start has a target of its own
    crowd = asyncio.gather(*(visitor(Random(seed)) for seed in range(VISITORS)))
    for _ in range(10):
        await asyncio.sleep(inputs.seconds / 10)
        memory.append(megabytes(server.pid))
    crowd.cancel()
    with suppress(asyncio.CancelledError):
        await crowd
    return waits, faults, memory
