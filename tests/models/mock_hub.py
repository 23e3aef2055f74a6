"""A hub on this computer that serves given files, and can fail in given ways."""

import hashlib
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@contextmanager
def mock_hub(content, faults=()):
    """Every file is `content`. Each download takes the next fault: busy, damaged, cut or stall."""
    waiting, downloads = list(faults), []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self, status=200):
            self.send_response(status)
            self.send_header("X-Repo-Commit", self.path.split("/")[-2])
            self.send_header("ETag", hashlib.sha256(content + self.path.encode()).hexdigest())
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()

        def do_GET(self):
            if "/resolve/" not in self.path:
                return self.send_error(404)
            downloads.append(fault := waiting.pop(0) if waiting else "")
            self.do_HEAD(503 if fault == "busy" else 200)
            if fault == "stall":
                time.sleep(120)
            body = {"damaged": content[::-1], "cut": content[:3]}.get(fault, content)
            with suppress(OSError):
                self.wfile.write(body)
            return None

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", downloads
        finally:
            server.shutdown()
