"""Static files, and the private routes that need no table."""

import pytest
import zxingcpp
from PIL import Image

from parlour._server.routes.static import _slimmed
from tests.server.kit import ok, refusal


def test_files_are_typed_compressed_and_revalidated(api):
    script = api.get("/web/lib/dom.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert script.headers["Content-Encoding"] == "gzip"
    plain = api.get("/web/lib/dom.js", headers={"Accept-Encoding": "identity"})
    assert (plain.text, plain.headers.get("Content-Encoding")) == (script.text, None)
    again = api.get("/web/lib/dom.js", headers={"If-None-Match": script.headers["ETag"]})
    assert again.status_code == 304
    assert "refusal.stale" in ok(api.get("/words/nl/tables.json"))


@pytest.mark.parametrize(
    "path",
    [
        "/web/%2e%2e/_words/en/common.json",
        "/web/lib/..%2f..%2f_words/en/common.json",
        "/web/lib%5c..%5cindex.html",
        "/web/lib/wire.d.ts",
        "/web/lib",
        "/web/%00.js",
        f"/web/{'x' * 300}.js",
    ],
)
def test_nothing_else_is_served(api, path):
    assert refusal(api.get(path)) == (404, "no_page")


@pytest.mark.parametrize("path", ["/", "/api/health", "/nothing"])
def test_every_answer_has_a_strict_policy(api, path):
    policy = api.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_slimming_a_file_keeps_its_meaning():
    style = b'/* A note. */\na:hover,\nb :is(i) {\n  content: "a: b";\n'
    style += b'  grid-area:\n    "x y"\n    "z z";\n}\n'
    assert (
        _slimmed(style, ".css") == b'\na:hover,b :is(i){content:"a: b";grid-area:\n"x y"\n"z z";}'
    )
    script = b"/** A note. */\nf(/** @type {{a: 1}} */ (x), /** @type {B} */ y);\n"
    assert _slimmed(script, ".js") == b"\nf((x), y);\n"


def test_info_is_compressed_only_for_those_who_ask(api):
    packed = api.get("/api/_client/info")
    plain = api.get("/api/_client/info", headers={"Accept-Encoding": "identity"})
    assert packed.headers["Content-Encoding"] == "gzip"
    assert (plain.json(), plain.headers.get("Content-Encoding")) == (packed.json(), None)


def test_info_lists_the_games_and_where_to_find_the_server(api):
    info = ok(api.get("/api/_client/info"))
    assert [each["name"] for each in info["games"]] == ["heartbeat11", "strive", "heartbeats"]
    assert (info["addresses"], info["local"]) == ([f"{api.url}/"], True)
    tunnel = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https", "Host": "t.example"}
    info = ok(api.get("/api/_client/info", headers=tunnel))
    assert (info["addresses"], info["local"]) == (["https://t.example/"], False)


def test_a_qr_code_reads_back(api):
    text = "WIFI:T:WPA;S:Café ☕;P:secret;;"
    rows = ok(api.post("/api/_client/qr", {"text": text}))["rows"]
    image = Image.new("L", (len(rows) + 8,) * 2, 255)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            image.putpixel((x + 4, y + 4), 0 if dark == "1" else 255)
    assert zxingcpp.read_barcode(image.resize((image.width * 6,) * 2, Image.NEAREST)).text == text


def test_practice_plays_on_the_real_rules(api):
    position = {"game": "heartbeat11", "players": 2, "to_move": 0, "pawns": [[12], []], "owing": []}
    lesson = {"position": position | {"hands": [["9S", "2H"], ["AC"]]}, "seat": 0}

    def practice(**changes):
        return api.post("/api/_client/practice", lesson | changes)

    after = ok(practice(moves=[[0, "9:12"]]))
    assert (after["view"]["pawns"], after["to_move"]) == ([[21], []], [1])
    assert after["events"]
    for wrong in ({"moves": [[0, "5:12"]]}, {"moves": [[0]]}, {"seat": 9}, {"position": {}}):
        assert refusal(practice(**wrong))[0] == 422
