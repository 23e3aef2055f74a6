"""A news site on loopback, to fetch from."""

import gzip
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from benchmarks.documents import page_of, pdf_of, typeset

STORY = "Jiri Novák will lead the harbour board from Monday, the council said."
_LATIN = page_of([STORY.replace("Jiri", "Jiří")]).decode().encode("iso8859-2")
_ANSWERS = {
    "/story": (200, {}, page_of([STORY])),
    "/story.pdf": (200, {}, pdf_of(typeset([STORY]))),
    "/latin": (200, {"Content-Type": "text/html; charset=iso-8859-2"}, _LATIN),
    "/moved": (302, {"Location": "/story"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/to-file": (302, {"Location": "file:///no/such/story.txt"}, b""),
    "/stated": (200, {"Content-Length": "900000000"}, b""),
    "/packed": (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(1_000_000)) * 21),
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/silent":
            self.server.closing.wait()
            return
        status, headers, body = _ANSWERS.get(self.path, (404, {}, b""))
        with suppress(ConnectionError):
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """The server has a `url`, and the paths that it was `asked` for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.closing = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
