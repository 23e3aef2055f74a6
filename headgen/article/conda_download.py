"""Download and unpack one conda package: `python conda_download.py CHANNEL SPEC FOLDER`.

It prints "BYTES TOTAL" lines as it goes, and the cause on stderr if it fails. It is a process of
its own because py-rattler can crash the interpreter that it ran in as that exits.
"""

import asyncio
import hashlib
import os
import sys
from pathlib import Path
from typing import BinaryIO

from rattler import Client, Gateway, package_streaming


class _ReportingWriter:
    def __init__(self, file: BinaryIO, total: int) -> None:
        self.file, self.total, self.digest = file, total, hashlib.sha256()

    def write(self, chunk: bytes) -> None:
        self.file.write(chunk)
        self.digest.update(chunk)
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
    if writer.digest.digest() != record.sha256:
        raise ValueError("the download does not match its checksum")
    if archive.suffix == ".conda":
        package_streaming.extract(archive, folder)
    else:  # this one takes an open file and a string, whatever its signature says
        package_streaming.extract_tar_bz2(archive.open("rb"), str(folder))  # type: ignore[arg-type]


if __name__ == "__main__":
    try:
        asyncio.run(download(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
    except Exception as error:
        print(*str(error).split(), file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
