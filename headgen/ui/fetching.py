"""Get the writer's models in the background, while `hybrid` stands in and the page says so."""

import subprocess
import sys
from dataclasses import dataclass
from threading import Lock, Thread

import streamlit as st

from headgen.core.workers import child_environment
from headgen.models import fetch_worker
from headgen.models.availability import is_declined, set_declined
from headgen.models.catalogue import BASES, download_size
from headgen.models.store import is_prepared
from headgen.ui import browser

_SIZE = f"{download_size(BASES) / 1e9:.1f} GB"
_STANDING_IN = "Hybrid stands in for the writer, and only the rules check headlines."


@dataclass
class _Fetch:
    """One for all visitors. It is a process, so that declining stops it at once."""

    process: "subprocess.Popen[str] | None" = None
    share: float = 0.0
    doing: str = "Starting the download"
    error: str = ""


_fetch, _changing = _Fetch(), Lock()


def models_banner() -> None:
    with st.container(key="hg-models"):  # always there, so that what follows keeps its place
        if not is_prepared():
            _start()
            st.fragment(_status, run_every=1 if _is_wanted() else None)()


def _is_wanted() -> bool:
    return not (is_declined() or _fetch.error)


def _status() -> None:
    """It never reruns the page by itself, which would close a dialog that someone is typing in."""
    with st.container(horizontal=True, vertical_alignment="center"):
        if is_prepared():
            st.html("The writer is ready, and takes over at your next click.", width="content")
            if st.button("Use it now", type="primary"):
                st.rerun()
        elif _is_wanted():
            st.progress(_fetch.share, f"{_fetch.doing}. Meanwhile, {_STANDING_IN}")
            if st.button("Decline", help="Stop, and fetch nothing until it is asked for."):
                _decline()
                st.rerun()
        else:
            browser.message(f"{_STANDING_IN} {_fetch.error or 'The download was declined.'}")
            if st.button(f"Fetch the models ({_SIZE})"):
                set_declined(False)
                _fetch.error = ""
                st.rerun()


def _start() -> None:
    with _changing:
        if _fetch.process is None and _is_wanted():
            _fetch.share, _fetch.doing = _Fetch.share, _Fetch.doing
            _fetch.process = subprocess.Popen(
                [sys.executable, "-P", "-m", fetch_worker.__name__],
                stdout=subprocess.PIPE,
                env=child_environment(),
                encoding="utf-8",
            )
            Thread(target=_follow, args=[_fetch.process], daemon=True).start()


def _follow(process: "subprocess.Popen[str]") -> None:
    error = "The download was interrupted."
    with process:
        for line in process.stdout or ():
            share, _, text = line.strip().partition(" ")
            if share == fetch_worker.FAILED:
                error = text
            else:
                _fetch.share, _fetch.doing = float(share), text
    with _changing:
        if _fetch.process is process:
            _fetch.process, _fetch.error = None, error if process.returncode else ""


def _decline() -> None:
    with _changing:
        if _fetch.process:
            _fetch.process.terminate()
        _fetch.process = None
    set_declined(True)
