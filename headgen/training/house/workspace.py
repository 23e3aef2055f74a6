"""The folder of a training under way. Each step keeps its work there, so that it can go on."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from tqdm import tqdm

from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.models.house import MANIFEST

Item = TypeVar("Item")

UNFINISHED = "unfinished"
_PLAN = "plan.json"
_BAR = "{desc} {percentage:3.0f}%|{bar:20}| {n:,} of {total:,}{unit}, {remaining} left"


@contextmanager
def workspace(out: Path, plan: dict[str, Any]) -> Iterator[Path]:
    """A folder in `out`, removed once all is done. `plan` is all that decides the result."""
    folder = out / UNFINISHED
    if not folder.is_dir() and out.is_dir() and any(out.iterdir()):
        held = "a finished house model" if (out / MANIFEST).is_file() else "other files"
        raise HeadgenError(f"{out} holds {held}. Give --out a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "lock", blocking=False):
            _keep_to(plan, folder)
            yield folder
    except Timeout as error:
        raise HeadgenError(f"Another training is writing to {out}. Wait for it.") from error
    shutil.rmtree(folder)


def each_once(
    label: str, work: Callable[[Item], Any], items: Sequence[Item], log: Path
) -> list[Any]:
    """The result for each item. Those that the file `log` has, as JSON, are not made again."""
    with log.open("a+b") as file:
        file.seek(0)
        whole = [line for line in file if line.endswith(b"\n")]
        file.truncate(sum(map(len, whole)))
        results = list(map(json.loads, whole))
        for item in remaining(label, items, len(results), "stories"):
            results.append(work(item))
            file.write(json.dumps(results[-1]).encode() + b"\n")
            file.flush()
    return results


def remaining(label: str, items: Sequence[Item], done: int, unit: str) -> Iterable[Item]:
    """The items after those that are `done`, with a bar that shows the time left."""
    options = {"unit": f" {unit}", "bar_format": _BAR, "mininterval": 2, "smoothing": 0.1}
    bar: Iterable[Item] = tqdm(items[done:], label, len(items), initial=done, **options)
    return bar


def _keep_to(plan: dict[str, Any], folder: Path) -> None:
    path, written = folder / _PLAN, json.dumps(plan)
    if not path.is_file():
        with replacing(path) as file:
            file.write(written)
    elif path.read_text(encoding="utf-8") != written:
        raise HeadgenError(
            f"{folder.parent} holds an unfinished training with other rows, options or models. "
            "Give the same command to finish it, or delete that folder to start again."
        )
