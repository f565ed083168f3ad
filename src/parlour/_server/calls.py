"""What routes are built from: the table and caller of a request, its body, and the answer."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson
from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from parlour._server import limits
from parlour._server.site import caller, site_of
from parlour._tables import access
from parlour._tables.extension import Viewer
from parlour._tables.messages import encoded
from parlour._tables.refusals import Refused, refused
from parlour._tables.room import Person, hashed
from parlour._tables.table import Table

T = TypeVar("T")

CLIENT = "/api/_client"


class Body(BaseModel):
    """Takes no field that it does not know, and no "1" for 1."""

    model_config = ConfigDict(strict=True, extra="forbid")


@dataclass(frozen=True)
class Call:
    table: Table
    #: The hash of the caller's token.
    key: str | None

    @property
    def viewer(self) -> Viewer:
        return access.viewer_of(self.table.room, [self.key] if self.key else [])

    def person(self) -> Person:
        return access.require_person(self.table.room, self.key)

    def require_host(self) -> None:
        access.require_host(self.table.room, self.key)


def bearer(request: Request) -> str | None:
    """The token; for a header that holds none, a token that fits nothing."""
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def visit(request: Request, code: str) -> Call:
    """A request may come without a token, but not with a wrong one."""
    key = None if (token := bearer(request)) is None else hashed(token)
    table = await site_of(request).gate.table(caller(request).address, code, (key,) if key else ())
    if key:
        access.require_known(table.room, key)
    return Call(table, key)


def retry_key(request: Request) -> str | None:
    key = request.headers.get("idempotency-key")
    if key and len(key) > limits.LONGEST_RETRY_KEY:
        raise refused(422, "bad_field", field="Idempotency-Key")
    return key or None


def too_large(limit: int) -> Refused:
    return refused(413, "too_large", kilobytes=limit // 1000)


async def read_body(request: Request, limit: int = limits.MOST_BODY_BYTES) -> bytes:
    # The guard holds every request to the limit that stands here.
    request.scope["parlour.body_limit"] = limit
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            return await request.body()
    except TimeoutError:
        raise refused(408, "too_slow") from None


async def read_json(
    request: Request, shape: type[T] | TypeAdapter[T], limit: int = limits.MOST_BODY_BYTES
) -> T:
    data = parsed(await read_body(request, limit))
    if not isinstance(data, dict):
        raise refused(422, "not_json")
    try:
        if isinstance(shape, TypeAdapter):
            return shape.validate_python(data)
        assert issubclass(shape, BaseModel)
        return shape.model_validate(data)
    except ValidationError as error:
        raise field_refusal(error.errors()[0]) from None


def parsed(text: bytes) -> Any:
    try:
        # Windows tools put a byte order mark first.
        data = orjson.loads(text.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise _too_deep() if "depth" in error.msg else refused(422, "not_json") from None
    if text.count(b"{") + text.count(b"[") > limits.MOST_NESTING:
        _check_nesting(data)
    return data


def _check_nesting(data: object) -> None:
    level: list[Any] = [data]
    for _ in range(limits.MOST_NESTING):
        inner = (each.values() if isinstance(each, dict) else each for each in _containers(level))
        level = [item for items in inner for item in items]
    if _containers(level):
        raise _too_deep()


def _containers(items: list[Any]) -> list[Any]:
    return [each for each in items if isinstance(each, dict | list)]


def _too_deep() -> Refused:
    return refused(413, "too_deep", most=limits.MOST_NESTING)


def field_refusal(error: Mapping[str, Any]) -> Refused:
    """Names the field that pydantic objects to, and never repeats its value."""
    codes = {"missing": "missing_field", "extra_forbidden": "unknown_field"}
    field = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "do")
    return refused(422, codes.get(error["type"], "bad_field"), field=field[:40])


def answer(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encoded(data), status, headers, "application/json")
