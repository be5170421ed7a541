"""Who may use the dashboard: this machine's own pages, or whoever has the password."""

import hmac
import ipaddress
import os
import secrets
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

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
_COOKIE = "turnstate-signed-in"


def keep_private(folder: Path) -> None:
    """DuckDB makes its log and spill files, which hold messages, with whatever permissions the process allows."""
    os.umask(0o077)
    folder.mkdir(parents=True, exist_ok=True)
    for path in (folder, *folder.iterdir()):
        with suppress(PermissionError, FileNotFoundError):  # a mounted folder may be someone else's
            path.chmod(0o700 if path.is_dir() else 0o600)


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host or "").is_loopback
    return host == "localhost"


def check_binding(host: str, password: str | None) -> None:
    if password is None and not is_loopback(host):
        raise TurnstateError(f"Other machines could read the conversations at {host}: set TURNSTATE_PASSWORD first.")
    if password is not None and len(password) < MIN_PASSWORD_LENGTH:
        raise TurnstateError(f"The password must have at least {MIN_PASSWORD_LENGTH} characters.")


class _Password:
    """Limits guesses by address. Those who have signed in are counted apart, as a proxy gives everyone one address."""

    def __init__(self, password: str) -> None:
        self._password = password.encode()
        self._pass = secrets.token_urlsafe()  # a cookie that opens nothing by itself
        self._signed_in: dict[tuple[str | None, str], None] = {}  # addresses and user names, for clients with no cookie
        self._mistakes: dict[object, deque[float]] = {}

    def check(self, request: web.Request) -> None:
        try:
            given = BasicAuth.decode(request.headers.get("Authorization", ""), "utf-8")
        except ValueError:
            raise _challenge() from None
        user = (request.remote, given.login)
        client = _COOKIE if self._has_pass(request) else user if user in self._signed_in else request.remote
        recent = self._mistakes.get(client) or deque(maxlen=WRONG_PASSWORDS_A_MINUTE)
        if len(recent) == recent.maxlen and time.monotonic() - recent[0] < 60:
            raise web.HTTPTooManyRequests(text="Too many wrong passwords: wait a minute.")
        if not hmac.compare_digest(given.password.encode(), self._password):
            recent.append(time.monotonic())
            _remember(self._mistakes, client, recent)
            raise _challenge()
        _remember(self._signed_in, user, None)

    def give_pass(self, request: web.Request, response: web.StreamResponse) -> None:
        if not self._has_pass(request):
            response.set_cookie(_COOKIE, self._pass, httponly=True, samesite="Lax")

    def _has_pass(self, request: web.Request) -> bool:
        return hmac.compare_digest(request.cookies.get(_COOKIE, "").encode(errors="replace"), self._pass.encode())


def _challenge() -> web.HTTPException:
    headers = {"WWW-Authenticate": 'Basic realm="Turnstate", charset="UTF-8"'}
    return web.HTTPUnauthorized(text="Give any user name and the dashboard's password.", headers=headers)


def _remember(clients: dict[Any, Any], client: object, what: object) -> None:
    clients[client] = what
    if len(clients) > _REMEMBERED_CLIENTS:
        del clients[next(iter(clients))]


def guard(password: str | None) -> Middleware:
    gate = None if password is None else _Password(password)

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == "/healthz":
            return await handler(request)
        # Another site may link to the page, but not fetch from it or post to it.
        if request.path != "/" and _is_from_another_site(request):
            raise web.HTTPForbidden(text="Other web sites cannot use the dashboard.")
        if gate is not None:
            gate.check(request)
            response = await handler(request)
            gate.give_pass(request, response)
            return response
        if not is_loopback(_host_name(request)):  # a site can point its own name at 127.0.0.1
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
