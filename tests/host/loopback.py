"""A web server on the loopback address, so that no test needs the network."""

import contextlib
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock


@contextlib.contextmanager
def serving(pages):
    """Serves {path: bytes}. Gives its URL and the list of the paths asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            path = self.path.partition("?")[0]
            if path not in pages:
                self.send_error(404)
                return
            self.send_response(200)
            if path.endswith(".js"):
                self.send_header("Content-Type", "text/javascript")
            elif path.endswith(("/", ".html")):
                self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(pages[path])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            with mock.patch.dict(os.environ, no_proxy="127.0.0.1"):
                yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
