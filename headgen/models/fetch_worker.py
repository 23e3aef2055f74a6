"""The dashboard's download, as a process. Each line that it prints is a share done and a message.

Once the dashboard has gone, the next line cannot be printed, and so it stops too.
"""

import signal
import sys

from headgen.core.errors import HeadgenError
from headgen.models.store import prepare

FAILED = "failed"  # in place of the share


def _report(share: object, message: str) -> None:
    sys.stdout.buffer.write(f"{share} {' '.join(message.split())}\n".encode(errors="replace"))
    sys.stdout.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that unfinished files are removed
    try:
        prepare(progress=_report)
    except HeadgenError as error:
        _report(FAILED, str(error))
        sys.exit(1)
