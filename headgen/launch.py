"""Start the dashboard, from a checkout or from an installed package."""

from pathlib import Path

LOOPBACK = "127.0.0.1"


def app_script() -> Path:
    """A wheel carries the app in headgen/app; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent
    shipped = package / "app" / "streamlit_app.py"
    return shipped if shipped.is_file() else package.parent / "streamlit_app.py"


def streamlit_arguments(host: str = LOOPBACK, port: int | None = None) -> list[str]:
    """Flags outrank the user's own Streamlit settings and environment."""
    return [
        "run",
        str(app_script()),
        f"--server.address={host}",
        "--browser.gatherUsageStats=false",
        "--server.showEmailPrompt=false",
        "--server.fileWatcherType=none",
        *([] if port is None else [f"--server.port={port}"]),
    ]


def launch(host: str = LOOPBACK, port: int | None = None) -> None:
    """Serve until interrupted. With no port, take the first free one from 8501."""
    from streamlit import net_util
    from streamlit.web.cli import main

    # Streamlit asks an outside host for this machine's address when it listens on every
    # interface or meets an unknown origin, and no option turns that off.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    main(streamlit_arguments(host, port), prog_name="streamlit")
