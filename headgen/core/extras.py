"""How to install an optional extra, wherever headgen runs from."""

import re
import sys
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

from headgen.core.errors import HeadgenError

_CHECKOUT = Path(__file__).resolve().parents[2]


def install_hint(extra: str) -> str:
    """The command for this Python. It never asks for headgen by name, which no index has."""
    if (_CHECKOUT / "streamlit_app.py").is_file():
        wanted = ["--editable", f"{_CHECKOUT}[{extra}]"]
    else:
        declared = (line.partition(";") for line in requires("headgen") or ())
        wanted = [
            name.strip() for name, _, marker in declared if extra in re.split("['\"]", marker)
        ]
    pip = [sys.executable, "-m", "pip", "install"]
    uv = ["uv", "pip", "install", "--python", sys.executable]  # its environments have no pip
    words = (pip if find_spec("pip") else uv) + wanted
    return " ".join(word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in words)


def require_torch() -> None:
    if not find_spec("torch"):
        raise HeadgenError(f"Training needs PyTorch. Run: {install_hint('train')}")
