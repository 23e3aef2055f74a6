"""Download and unpack one conda package: `python conda_download.py CHANNEL SPEC FOLDER SECONDS`.

It prints "BYTES TOTAL" lines as it goes, and the cause on stderr if it fails or nothing arrives
for SECONDS. It is a process of its own because py-rattler can crash the interpreter that it ran in
as that exits.
"""

import asyncio
import hashlib
import os
import sys
from pathlib import Path
from threading import Event, Thread
from typing import BinaryIO, NoReturn

from rattler import Client, Gateway, package_streaming

_arrived, _complete = Event(), Event()


class _ReportingWriter:
    def __init__(self, file: BinaryIO, total: int) -> None:
        self.file, self.total, self.digest = file, total, hashlib.sha256()

    def write(self, chunk: bytes) -> None:
        self.file.write(chunk)
        self.digest.update(chunk)
        _arrived.set()
        print(self.file.tell(), self.total, flush=True)


async def download(channel: str, spec: str, folder: Path) -> None:
    gateway = Gateway(cache_dir=folder / "index")
    found = await gateway.query([channel], ["noarch"], [spec], recursive=False)
    records = [record for records in found for record in records]
    if not records:
        raise LookupError(f"the channel has no {spec}")
    record = max(records, key=lambda record: (record.version, record.build_number))

    archive = folder / Path(record.file_name).name
    with archive.open("wb") as file:
        writer = _ReportingWriter(file, record.size or 1)
        await package_streaming.download_to_writer(Client(), record.url, writer)
    _complete.set()
    if writer.digest.digest() != record.sha256:
        raise ValueError("the download does not match its checksum")
    if archive.suffix == ".conda":
        package_streaming.extract(archive, folder)
    else:  # this one takes an open file and a string, whatever its signature says
        package_streaming.extract_tar_bz2(archive.open("rb"), str(folder))  # type: ignore[arg-type]


def _give_up_after(seconds: float) -> None:
    """py-rattler's own time-out is for a whole request, which a slow line would exceed."""
    while _arrived.wait(seconds):
        _arrived.clear()
    if not _complete.is_set():
        _fail(f"nothing arrived for {seconds:g} seconds")


def _fail(cause: str) -> NoReturn:
    try:
        print(*cause.split(), file=sys.stderr, flush=True)
    finally:
        os._exit(1)


if __name__ == "__main__":
    Thread(target=_give_up_after, args=[float(sys.argv[4])], daemon=True).start()
    try:
        asyncio.run(download(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
    except Exception as error:
        _fail(str(error))
    os._exit(0)
