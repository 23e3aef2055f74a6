"""Start the dashboard, from a checkout or from an installed package."""

import os
from pathlib import Path

LOOPBACK = "127.0.0.1"
LOCAL = (LOOPBACK, "localhost", "::1")  # the allowed hosts of .streamlit/config.toml
_EVERY_INTERFACE = ("0.0.0.0", "::")


def app_script() -> Path:
    """A wheel carries the app in headgen/app; a checkout has it beside the package."""
    package = Path(__file__).resolve().parents[1]
    shipped = package / "app" / "streamlit_app.py"
    return shipped if shipped.is_file() else package.parent / "streamlit_app.py"


def streamlit_arguments(host: str = LOOPBACK, port: int | None = None) -> list[str]:
    """Flags outrank the user's own Streamlit settings and environment."""
    from streamlit import net_util

    # The address that is printed and opened. Finding this computer's own sends nothing.
    shown = net_util.get_internal_ip() if host in _EVERY_INTERFACE else host
    return [
        "run",
        str(app_script()),
        f"--server.address={host}",
        f"--browser.serverAddress={shown}",
        "--browser.gatherUsageStats=false",
        "--server.showEmailPrompt=false",
        "--server.fileWatcherType=none",
        *([] if port is None else [f"--server.port={port}"]),
    ]


def launch(host: str = LOOPBACK, port: int | None = None) -> None:
    """Serve until interrupted. With no port, take the first free one from 8501."""
    from streamlit.web.cli import main

    ask_no_outside_host()
    if host not in LOCAL:  # a network reaches it by names that cannot be known here
        os.environ.setdefault("STREAMLIT_SERVER_ALLOWED_HOSTS", "*")
    main(streamlit_arguments(host, port), prog_name="streamlit")


def ask_no_outside_host() -> None:
    """Streamlit asks one for this computer's address on meeting an unknown origin.

    No option turns that off. Every page calls this too, for a start by `streamlit run`.
    """
    from streamlit import net_util

    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
