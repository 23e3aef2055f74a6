"""Speak Streamlit's WebSocket protocol as a browser does, at far less cost to the machine."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Delta_pb2 import Delta
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from headgen.ui.launch import LOOPBACK


class PageFault(Exception):
    """The page showed an exception, or not what was asked for."""


def connect_to(port: int, headers: dict[str, str] | None = None) -> connect:
    url = f"ws://{LOOPBACK}:{port}/_stcore/stream"
    return connect(url, additional_headers=headers, proxy=None, max_size=None)


async def ask(line: ClientConnection, rerun: ClientState, times: int = 1) -> list[Delta]:
    """Have the script run, and give the elements of the run that finishes."""
    for _ in range(times):
        await line.send(BackMsg(rerun_script=rerun).SerializeToString())
    shown: list[Delta] = []
    while True:
        reply = ForwardMsg.FromString(await line.recv(decode=False))
        if reply.HasField("new_session"):
            shown = []
        elif reply.delta.new_element.HasField("exception"):
            raise PageFault(reply.delta.new_element.exception.message)
        elif reply.delta.HasField("new_element"):
            shown.append(reply.delta)
        elif (
            reply.HasField("script_finished")
            and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        ):
            return shown
