"""The client's files and its catalogues, compressed once and revalidated by ETag."""

import gzip
import re
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import orjson
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from parlour._core import words
from parlour._core.refusals import refusal

WEB = Path(__file__).parents[2] / "_web"

# No part starts with a dot, so that no path leads out of its folder on any system.
_PLAIN_PATH = re.compile(r"([\w-][\w.-]*/)*[\w-][\w.-]*", re.ASCII)
# Indents, and comments that open a line. With them, a first load would pass 150 KB. Lines keep
# their numbers, and ESLint lets no string span lines, so none is touched.
_COMMENTS_AND_INDENTS = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)|^ +", re.MULTILINE | re.DOTALL)
_TYPE_CASTS = re.compile(rb"/\*\* @type [^\n]*?\*/ ?")
# Line ends after a sign, and the spaces before a brace and after a property's name.
_SPACES_IN_STYLES = re.compile(rb"(?<=[;{},])\n+| (?=\{$)|^([\w-]+:) ", re.MULTILINE)
# Our own list: Windows may call a script text/plain, which blocks modules.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".mp3": "audio/mpeg",
    ".wav": "audio/wav",
}


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str


def _slimmed(source: bytes, suffix: str) -> bytes:
    if suffix == ".json":
        return orjson.dumps(orjson.loads(source))
    if suffix not in (".js", ".css"):
        return source
    source = _COMMENTS_AND_INDENTS.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
    if suffix == ".js":
        return _TYPE_CASTS.sub(b"", source)
    return _SPACES_IN_STYLES.sub(rb"\1", source)


@lru_cache(maxsize=512)
def _read(path: Path, changed_at: int) -> _File:
    plain = _slimmed(path.read_bytes(), path.suffix)
    etag = f'W/"{blake2b(plain, digest_size=8).hexdigest()}"'
    return _File(plain, gzip.compress(plain, mtime=0), etag)


def _serve(request: Request, folder: Path, name: str) -> Response:
    if not _PLAIN_PATH.fullmatch(name) or (path := folder / name).suffix not in _TYPES:
        raise refusal("tables", "no_page")
    try:
        file = _read(path, path.stat().st_mtime_ns)
    except OSError:
        raise refusal("tables", "no_page") from None
    headers = {"ETag": file.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body, kind = file.plain, _TYPES[path.suffix]
    if kind.startswith(("video/", "audio/")):
        # Safari plays media only in ranges.
        return FileResponse(path, headers=headers, media_type=kind)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.packed) < len(body):
        body, headers["Content-Encoding"] = file.packed, "gzip"
    return Response(body, headers=headers, media_type=kind)


async def page(request: Request) -> Response:
    return _serve(request, WEB, "index.html")


async def web_file(request: Request) -> Response:
    return _serve(request, WEB, request.path_params["name"])


async def catalogue(request: Request) -> Response:
    return _serve(request, words.FOLDER, request.path_params["name"])
