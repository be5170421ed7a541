"""What the clients of Kafka's companions share: the schema registry and the issuer of tokens."""

import ssl
from contextlib import suppress

import httpx

from turnstate.schemas.errors import TurnstateError


def http_url(text: str, option: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        if (url := httpx.URL(text)).scheme in ("http", "https") and url.host and (url.port or 0) < 65536:
            return url
    raise TurnstateError(f"{option} must be a URL that starts with https:// or http://.")  # it may hold a password


def why_unreachable(error: BaseException) -> tuple[str, bool]:
    """The rest of a sentence about a server, and whether its certificate is at fault."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return f"has a certificate that we do not trust ({cause.verify_message.rstrip('.')})", True
        cause = cause.__cause__ or cause.__context__
    return f"cannot be reached ({type(error).__name__})", False
