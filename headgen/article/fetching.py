"""Fetch the article at a link. Only a caller who asks for this by name reaches the network."""

import io
import threading
import time
from concurrent.futures import Future

from headgen.article.reading import MAX_FILE_BYTES, read_article
from headgen.core.errors import HeadgenError

TIMEOUT = 15.0  # seconds, for the whole of a download
_MOST_REDIRECTS = 5
_PASTE = "Open it in a browser and paste its text."
_ONLY_HTTP = "only http and https links are fetched"


def fetch_article(link: str) -> str:
    """The text for `Article` of the page or document at an http or https link."""
    url = link if "://" in link else f"https://{link}"
    if not url.lower().startswith(("http://", "https://")):
        raise _failure(link, _ONLY_HTTP)
    result: Future[tuple[bytes, str]] = Future()

    def download() -> None:
        try:
            result.set_result(_download(url))
        except Exception as error:
            result.set_exception(error)

    # A socket's time-out covers neither a name's look-up nor an answer that trickles.
    threading.Thread(target=download, daemon=True).start()
    try:
        data, content_type = result.result(TIMEOUT)
    except TimeoutError:
        raise _failure(link, f"it took more than {TIMEOUT:g} seconds") from None
    return read_article(io.BytesIO(data), link, content_type)


def _download(url: str) -> tuple[bytes, str]:
    import requests

    from headgen import __version__

    def skip_body(response: requests.Response, **_: object) -> None:
        if response.is_redirect:  # or requests reads it, however long it is
            response.close()

    deadline, data = time.monotonic() + TIMEOUT, bytearray()
    too_large = _failure(url, f"it is larger than {MAX_FILE_BYTES // 10**6} MB")
    try:
        with requests.Session() as session:
            session.max_redirects = _MOST_REDIRECTS
            session.headers["User-Agent"] = f"headgen/{__version__}"
            session.hooks["response"].append(skip_body)
            with session.get(url, stream=True, timeout=TIMEOUT) as response:
                if not response.ok:
                    raise _failure(url, f"the server answered {response.status_code}")
                stated = response.headers.get("Content-Length", "")
                if stated.isdecimal() and int(stated) > MAX_FILE_BYTES:
                    raise too_large
                for chunk in response.iter_content(1 << 16):
                    data += chunk
                    if len(data) > MAX_FILE_BYTES:
                        raise too_large
                    if time.monotonic() > deadline:
                        raise TimeoutError
                return bytes(data), response.headers.get("Content-Type", "")
    except requests.Timeout:
        raise TimeoutError from None
    except (requests.RequestException, ValueError) as error:
        causes = {
            requests.exceptions.InvalidSchema: _ONLY_HTTP,
            requests.TooManyRedirects: f"it redirects more than {_MOST_REDIRECTS} times",
            requests.exceptions.SSLError: "no secure connection could be made",
            requests.ConnectionError: "its server cannot be reached",
            ValueError: "it is not a valid link",
        }
        known = (cause for kind, cause in causes.items() if isinstance(error, kind))
        raise _failure(url, next(known, "the answer broke off")) from error


def _failure(link: str, cause: str) -> HeadgenError:
    return HeadgenError(f"Cannot fetch {link}: {cause}. {_PASTE}")
