"""Reading a request's body within the limits, and writing an answer's."""

import asyncio
import gzip
from collections.abc import Iterable, Mapping
from typing import TypeVar

import orjson
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from parlour._core.refusals import Refusal, refusal
from parlour._core.types import Json
from parlour._server import limits
from parlour._tables.devices.wire import encoded

T = TypeVar("T")


class Body(BaseModel):
    """Takes no field that it does not know, and no "1" for 1."""

    model_config = ConfigDict(strict=True, extra="forbid")


async def read_body(request: Request, limit: int = limits.MOST_BODY_BYTES) -> bytes:
    # `RequestChecks` holds every request to the limit that stands here.
    request.scope["parlour.body_limit"] = limit
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            return await request.body()
    except TimeoutError:
        raise refusal("tables", "too_slow") from None


async def read_json(
    request: Request, shape: type[T] | TypeAdapter[T], limit: int = limits.MOST_BODY_BYTES
) -> T:
    data = parse_object(await read_body(request, limit))
    try:
        if isinstance(shape, TypeAdapter):
            return shape.validate_python(data)
        assert issubclass(shape, BaseModel)
        return shape.model_validate(data)
    except ValidationError as error:
        raise _field_refusal(error) from None


def parse_object(text: bytes) -> Json:
    try:
        # Windows tools put a byte order mark first.
        data = orjson.loads(text.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise _too_deep() if "depth" in error.msg else refusal("tables", "not_json") from None
    if text.count(b"{") + text.count(b"[") > limits.MOST_NESTING:
        _check_nesting(data)
    if not isinstance(data, dict):
        raise refusal("tables", "not_json")
    return data


def answer(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encoded(data), status, headers, "application/json")


def packed_answer(request: Request, data: object) -> Response:
    """Compressed, for the few answers that are a good part of a first load."""
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return answer(data, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(gzip.compress(encoded(data)), 200, headers, "application/json")


def too_large(limit: int) -> Refusal:
    return refusal("tables", "too_large", kilobytes=limit // 1000)


def _check_nesting(data: object) -> None:
    level = [data]
    for _ in range(limits.MOST_NESTING):
        level = [item for each in level for item in _items_in(each)]
    if any(isinstance(each, dict | list) for each in level):
        raise _too_deep()


def _items_in(data: object) -> Iterable[object]:
    if isinstance(data, dict):
        return data.values()
    return data if isinstance(data, list) else ()


def _too_deep() -> Refusal:
    return refusal("tables", "too_deep", most=limits.MOST_NESTING)


def _field_refusal(error: ValidationError) -> Refusal:
    """Names the first field that pydantic objects to, and never repeats its value."""
    first = error.errors()[0]
    codes = {"missing": "missing_field", "extra_forbidden": "unknown_field"}
    # An action of an unknown kind has no place: its field "do" is at fault.
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "do")
    return refusal("tables", codes.get(first["type"], "bad_field"), field=field[:40])
