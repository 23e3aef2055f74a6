"""Converted models in the user's cache."""

import hashlib
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.core.extras import install_hint
from headgen.models.cache import cache_folder
from headgen.models.folders import make_once
from headgen.models.seq2seq_convert import NOT_INSTALLED

FORMAT = 1
_SCRIPT = Path(__file__).with_name("seq2seq_convert.py")


def converted(name: str) -> Path:
    """The folder of the converted model. Only the first call for a name needs the network."""
    source = Path(name).expanduser()
    if (source / "special_tokens.json").is_file() and (source / "model.bin").is_file():
        return source
    try:
        name = str(source.resolve()) if source.is_dir() else name
        folder = cache_folder() / f"seq2seq-{FORMAT}" / _key(name)
        if not folder.is_dir():
            make_once(folder, partial(_run_converter, name))
    except OSError as error:
        raise HeadgenError(
            f"Cannot store {name} in {cache_folder()}: {error.strerror}. "
            "Set HEADGEN_CACHE_DIR to a folder that you can write to."
        ) from error
    return folder


def not_installed() -> HeadgenError:
    return HeadgenError(f"Neural models need an extra. Run: {install_hint('neural')}")


def _key(name: str) -> str:
    """A folder whose files have changed gets a new key."""
    files = sorted(file for file in Path(name).glob("*") if file.is_file())
    state = [name, *((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files)]
    readable = re.sub(r"[^\w-]", "-", Path(name).name)[:60]
    return f"{readable}-{hashlib.sha256(repr(state).encode()).hexdigest()[:12]}"


def _run_converter(name: str, out: Path) -> None:
    print(f"Preparing {name}, once. This can take a few minutes.", file=sys.stderr)
    command = [sys.executable, "-P", str(_SCRIPT), name, str(out)]
    child = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if child.returncode == NOT_INSTALLED:
        raise not_installed()
    if child.returncode:
        explained = child.returncode > 0 and child.stderr.strip()
        cause = explained.splitlines()[-1] if explained else "the conversion was stopped"
        raise HeadgenError(
            f"Could not prepare {name} ({cause}). Give the name or folder of a "
            "sequence-to-sequence model. A name needs the internet once."
        )
