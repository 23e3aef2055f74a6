"""Where fetched models are kept, and how a fetch shows its progress."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Progress = Callable[[float, str], None]  # the share done, from 0 to 1, and what is being done


def cache_folder() -> Path:
    from platformdirs import user_cache_dir

    return Path(os.environ.get("HEADGEN_CACHE_DIR") or user_cache_dir("headgen")).expanduser()


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm

    with tqdm(total=1.0, bar_format="{desc} {percentage:3.0f}%|{bar}|") as bar:

        def report(share: float, message: str) -> None:
            bar.set_description_str(message, refresh=message != bar.desc)
            bar.update(share - bar.n)

        yield report
