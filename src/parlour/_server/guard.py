"""What every request passes through: sub-path, limits, origin, and the headers of its answer."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour._server import limits
from parlour._server.callers import caller_of, is_our_origin
from parlour._server.calls import CLIENT, too_large
from parlour._server.errors import error_answer
from parlour._server.site import Site
from parlour._tables.refusals import refused


def _security_headers(site: Site) -> list[tuple[bytes, bytes]]:
    media = " ".join(["'self' data: blob:", *site.media_sources])
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
        f" img-src {media}; media-src {media}; manifest-src 'self';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
    ]


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._prefix = site.options.prefix
        self._headers = _security_headers(site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                self._site.answered[message["status"]] += 1
                headers = message["headers"] = [*message["headers"], *self._headers]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        try:
            app, length = self._admit(scope)
            await app(scope, _limited(scope, receive, length), send_with_headers)
        except Exception as error:
            response = error_answer(error)
            if not started:
                await response(scope, receive, send_with_headers)

    def _admit(self, scope: Scope) -> tuple[ASGIApp, int]:
        """Who answers the request, and the length that its body claims."""
        site, headers = self._site, dict[str, str]()
        for raw_name, raw_value in scope["headers"]:
            name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
            headers[name] = f"{headers[name]},{value}" if name in headers else value
        peer, own = ((scope.get(end) or ("",))[0] for end in ("client", "server"))
        caller = scope["parlour.caller"] = caller_of(site.options, peer, own, headers)
        site.gate.charge(caller.address, "requests")
        if scope["method"] not in ("GET", "HEAD") and not is_our_origin(site.options, headers):
            raise refused(403, "foreign_page")
        # A proxy may pass the sub-path on, or take it off.
        if self._prefix and scope["path"] == self._prefix:
            return RedirectResponse(f"{self._prefix}/", 308), 0
        if self._prefix and scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        claimed = headers.get("content-length", "").strip()
        length = int(claimed) if claimed.isdecimal() else 0
        if length > limits.MOST_BODY_BYTES and not scope["path"].startswith(CLIENT):
            raise too_large(limits.MOST_BODY_BYTES)
        return self._app, length


def _limited(scope: Scope, receive: Receive, claimed: int) -> Receive:
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        limit = scope.get("parlour.body_limit", limits.MOST_BODY_BYTES)
        if claimed <= limit:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
        raise too_large(limit)

    return receive_within_limit
