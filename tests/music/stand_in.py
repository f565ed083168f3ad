"""Answers on loopback as Deezer's search does."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

QUOTA = {"error": {"type": "Exception", "message": "Quota limit exceeded", "code": 4}}


def track(title, artist, number=1, **more):
    return {
        "id": number,
        "readable": True,
        "title": title,
        "link": f"https://www.deezer.com/track/{number}",
        "explicit_lyrics": False,
        "preview": audio_of(number),
        "artist": {"id": 7, "name": artist},
        "type": "track",
    } | more


def audio_of(number):
    return f"https://cdnt-preview.dzcdn.net/api/1/1/{number}.mp3?hdnea=exp=1~acl=*~hmac=0"


def found(*tracks):
    return {"data": list(tracks), "total": len(tracks)}


class _Search(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = parse_qs(address.query)["q"][0]
        self.server.queries.append(query)
        reply = self.server.reply(query)
        body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        with suppress(ConnectionError):
            self.send_response(self.server.status if address.path == "/search" else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def deezer_stand_in():
    """Set its `reply` (a function of the query) and `status`; read its `url` and `queries`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Search) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.queries, server.status, server.reply = [], 200, lambda _: found()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
