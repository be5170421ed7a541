"""Who may use the dashboard: this machine's own pages, or whoever has the password."""

import hmac
import ipaddress
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import BasicAuth, web
from aiohttp.typedefs import Handler, Middleware

from turnstate.schemas.errors import TurnstateError

MIN_PASSWORD_LENGTH = 12
WRONG_PASSWORDS_A_MINUTE = 30
SAFETY_HEADERS: Mapping[str, str] = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REMEMBERED_CLIENTS = 10_000


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host or "").is_loopback
    return host == "localhost"


def check_binding(host: str, password: str | None) -> None:
    if password is None and not is_loopback(host):
        raise TurnstateError(f"Other machines could read the conversations at {host}: set TURNSTATE_PASSWORD first.")
    if password is not None and len(password) < MIN_PASSWORD_LENGTH:
        raise TurnstateError(f"The password must have at least {MIN_PASSWORD_LENGTH} characters.")


def guard(password: str | None) -> Middleware:
    mistakes: dict[str | None, deque[float]] = {}

    def check_password(request: web.Request, expected: str) -> None:
        recent = mistakes.get(request.remote) or deque(maxlen=WRONG_PASSWORDS_A_MINUTE)
        if len(recent) == recent.maxlen and time.monotonic() - recent[0] < 60:
            raise web.HTTPTooManyRequests(text="Too many wrong passwords: wait a minute.")
        if "Authorization" in request.headers:
            with suppress(ValueError):
                given = BasicAuth.decode(request.headers["Authorization"], "utf-8").password
                if hmac.compare_digest(given.encode(), expected.encode()):
                    return
            recent.append(time.monotonic())
            mistakes[request.remote] = recent
            if len(mistakes) > _REMEMBERED_CLIENTS:
                del mistakes[next(iter(mistakes))]
        challenge = {"WWW-Authenticate": 'Basic realm="Turnstate", charset="UTF-8"'}
        raise web.HTTPUnauthorized(text="Give any user name and the dashboard's password.", headers=challenge)

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == "/healthz":
            return await handler(request)
        # Another site may link to the page, but not fetch from it or post to it.
        if request.path != "/" and _is_from_another_site(request):
            raise web.HTTPForbidden(text="Other web sites cannot use the dashboard.")
        if password is not None:
            check_password(request, password)
        elif not is_loopback(_host_name(request)):  # a site can point its own name at 127.0.0.1
            raise web.HTTPForbidden(text="Open the dashboard as localhost, or set TURNSTATE_PASSWORD.")
        return await handler(request)

    return middleware


def _host_name(request: web.Request) -> str | None:
    with suppress(ValueError):
        return request.url.host
    return None


def _is_from_another_site(request: web.Request) -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")  # browsers leave the first header out on plain HTTP to another machine
    return origin is not None and origin.partition("://")[2] != request.host
