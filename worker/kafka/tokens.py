"""Bearer tokens for SASL: from an OAuth 2 issuer by client credentials, or signed with AWS's credentials for MSK."""

import asyncio
import logging
import re
import ssl
import threading
import time
from collections.abc import Callable, Sequence
from urllib.parse import quote

import httpx
from aiokafka import abc as aiokafka_abc
from kafka.net.sasl import oauth as kafka_oauth

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.errors import KafkaAwayError
from turnstate.worker.kafka.http import http_url, why_unreachable

log = logging.getLogger(__name__)
Issue = Callable[[], tuple[str, float]]  # gives a token, and the seconds that it lasts
_TIMEOUT_SECONDS = 5
_RETRY_SECONDS = 2.0
_ASSUMED_SECONDS = 60  # for a token that comes without its lifetime
_MSK_SECONDS = 120  # the signature lasts longer, but the credentials behind it may not


class Tokens:
    """One token serves all of a process's connections, until half of its life has passed."""

    def __init__(self, issue: Issue, extensions: Sequence[str] = ()) -> None:
        if not all(re.fullmatch(r"(?!auth=)[A-Za-z]+=[ -~]+", entry) for entry in extensions):
            raise TurnstateError("--oauth-extension takes NAME=VALUE, as in logicalCluster=lkc-abc123.")
        self.extensions = dict(entry.split("=", 1) for entry in extensions)
        self._issue, self._lock = issue, threading.Lock()
        self._token, self._renew_at, self._expires_at = "", 0.0, 0.0
        self._failure: TurnstateError | None = None

    def current(self) -> str:
        with self._lock:
            if (now := time.time()) >= self._renew_at:
                try:
                    self._token, seconds = self._issue()
                    self._renew_at, self._expires_at, self._failure = now + seconds / 2, now + seconds, None
                except TurnstateError as error:
                    if self._token and str(error) != str(self._failure):
                        log.warning("%s", error)
                    self._renew_at, self._failure = time.time() + _RETRY_SECONDS, error
            if self._failure and time.time() >= self._expires_at:
                raise self._failure.with_traceback(None)
            return self._token


class BlockingProvider(kafka_oauth.AbstractTokenProvider):
    """For kafka-python, which would swallow the reason if the token were first asked for during its login."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        tokens.current()

    def token(self) -> str:
        try:
            return self._tokens.current()
        except TurnstateError as error:
            raise ConnectionError(str(error)) from None

    def extensions(self) -> dict[str, str]:
        return self._tokens.extensions


class AsyncProvider(aiokafka_abc.AbstractTokenProvider):
    """For aiokafka, which tries again after a `ConnectionError`."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    async def token(self) -> str:
        try:
            return await asyncio.to_thread(self._tokens.current)
        except TurnstateError as error:
            raise ConnectionError(str(error)) from None

    def extensions(self) -> dict[str, str]:
        return self._tokens.extensions


def client_credentials(
    token_url: str, client_id: str, secret: Callable[[], str], scope: str | None, trust: ssl.SSLContext
) -> Issue:
    """RFC 6749, section 4.4."""
    url = http_url(token_url, "--oauth-token-url")
    who = f"The token issuer at {url.netloc.decode()}"
    form = {"grant_type": "client_credentials"} | ({"scope": scope} if scope else {})

    def issue() -> tuple[str, float]:
        login = quote(client_id, safe=""), quote(secret(), safe="")
        try:
            response = httpx.post(url, data=form, auth=login, verify=trust, timeout=_TIMEOUT_SECONDS)
        except (httpx.HTTPError, OSError) as error:
            cause, is_certificate = why_unreachable(error)
            if is_certificate:
                raise TurnstateError(f"{who} {cause}: add its authority to --tls-ca.") from None
            raise KafkaAwayError(f"{who} {cause}.") from None
        if response.is_server_error or response.status_code in (408, 429):
            raise KafkaAwayError(f"{who} answers with status {response.status_code}.")
        try:
            answer = response.json()
            if response.is_success:
                return str(answer["access_token"]), float(answer.get("expires_in") or _ASSUMED_SECONDS)
            refusal = f"refuses us ({answer['error']!r:.60})"
        except (ValueError, LookupError, TypeError):
            refusal = f"gives no token (status {response.status_code})"
        raise TurnstateError(f"{who} {refusal}: check its URL, --oauth-client-id, the secret and --oauth-scope.")

    return issue


def msk_signature(region: str) -> Issue:
    try:
        from aws_msk_iam_sasl_signer.MSKAuthTokenProvider import generate_auth_token
        from botocore.exceptions import BotoCoreError, ClientError, ProfileNotFound
        from botocore.session import Session
    except ImportError:
        raise TurnstateError("AWS_MSK_IAM needs the `msk` extra, with AWS's signer: install turnstate[msk].") from None

    def issue() -> tuple[str, float]:
        try:
            if not Session().get_credentials():  # the signer would fail with an AttributeError
                raise TurnstateError("AWS_MSK_IAM finds no credentials in the environment, a profile or a role.")
            return generate_auth_token(region)[0], _MSK_SECONDS
        except (BotoCoreError, ClientError) as error:
            kind = TurnstateError if isinstance(error, ProfileNotFound | ClientError) else KafkaAwayError
            raise kind(f"AWS gives no credentials for MSK: {' '.join(str(error).split()).rstrip('.')}.") from None

    return issue
