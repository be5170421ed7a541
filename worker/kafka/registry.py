"""Fetches schemas over the REST API of Confluent's schema registry, which several others also serve."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import httpx
import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.framing import Schema, SchemaId
from turnstate.worker.kafka.connection import RegistrySettings, read_secret
from turnstate.worker.kafka.http import http_url, why_unreachable

log = logging.getLogger(__name__)
_NOT_FOUND = (40401, 40402, 40403)  # the API's codes for a subject, a version and a schema
_TIMEOUT_SECONDS = 10
_LONGEST_PAUSE_SECONDS = 2


class RegistryAwayError(TurnstateError):
    """The registry gave no answer that says anything about a schema."""


class _RefusedError(RegistryAwayError):
    """Our settings are wrong, unless the registry's are."""


class _Reference(msgspec.Struct):
    name: str
    subject: str
    version: int


class _Answer(msgspec.Struct, rename="camel"):
    schema: str
    schema_type: str | None = None
    references: list[_Reference] | None = None


class Registry:
    """`on_trouble` is told why the registry is away, and None once it is back."""

    def __init__(self, settings: RegistrySettings, on_trouble: Callable[[str | None], None] = lambda _: None) -> None:
        self._urls = [http_url(url.strip(), "--schema-registry") for url in settings.urls.split(",")]
        self._on_trouble = on_trouble
        password = read_secret(settings.password_file, "TURNSTATE_SCHEMA_REGISTRY_PASSWORD")
        if bool(settings.username) != bool(password):
            raise TurnstateError(
                "--schema-registry-username goes with TURNSTATE_SCHEMA_REGISTRY_PASSWORD or "
                "--schema-registry-password-file."
            )
        if (settings.ca or settings.cert) and all(url.scheme == "http" for url in self._urls):
            raise TurnstateError("The schema registry's certificates have no effect unless its URL starts with https.")
        self._options: dict[str, Any] = {
            "auth": (settings.username, password) if settings.username else None,
            "verify": _tls(settings),
            "timeout": _TIMEOUT_SECONDS,
            "follow_redirects": True,
        }

    async def check(self) -> None:
        """Raise if the registry refuses our settings. One that is merely away is waited for when it is needed."""
        try:
            await self.schema(1)
        except _RefusedError:
            raise
        except RegistryAwayError:
            return

    async def wait_for_schema(self, id: SchemaId) -> Schema | None:
        """Ask for as long as it takes."""
        pause, trouble = 0.1, None
        try:
            while True:
                try:
                    return await self.schema(id)
                except RegistryAwayError as error:
                    if trouble != str(error):
                        log.warning("%s Input waits for schema %s; nothing is lost.", error, id)
                    self._on_trouble(trouble := str(error))
                await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE_SECONDS))
        finally:
            self._on_trouble(None)

    async def schema(self, id: SchemaId) -> Schema | None:
        """None only if the registry itself says that there is no such schema."""
        async with httpx.AsyncClient(**self._options) as client:
            for url in self._urls[:-1]:
                try:
                    return await _schema(client, url, id)
                except RegistryAwayError:
                    continue
            return await _schema(client, self._urls[-1], id)


async def _schema(client: httpx.AsyncClient, url: httpx.URL, id: SchemaId) -> Schema | None:
    seen: set[str] = set()
    texts: dict[str, str] = {}

    async def follow(answer: _Answer) -> None:
        for reference in answer.references or ():
            if reference.name not in seen:
                seen.add(reference.name)
                # A deleted version still serves the records that were written with it.
                path = f"subjects/{quote(reference.subject, safe='')}/versions/{reference.version}"
                if not (found := await _get(client, url, path, deleted="true")):
                    raise RegistryAwayError(f"The schema registry lacks {path}, to which schema {id} refers.")
                await follow(found)
                texts[reference.name] = found.schema

    if isinstance(id, int) and not 0 < id < 2**31:
        return None
    if not (answer := await _get(client, url, f"schemas/{'ids' if isinstance(id, int) else 'guids'}/{id}")):
        return None
    if answer.schema_type != "JSON":
        await follow(answer)
    return Schema(answer.schema_type or "AVRO", answer.schema, texts)


async def _get(client: httpx.AsyncClient, url: httpx.URL, path: str, **query: str) -> _Answer | None:
    who, address = f"The schema registry at {url.netloc.decode()}", f"{str(url).rstrip('/')}/{path}"
    try:
        response = await client.get(address, params=query | {"format": "serialized"})
        if response.status_code in (400, 422, 500, 501):  # from those that cannot serialise this schema
            response = await client.get(address, params=query)
    except (httpx.HTTPError, OSError) as error:
        cause, is_certificate = why_unreachable(error)
        if is_certificate:
            raise _RefusedError(f"{who} {cause}: check --schema-registry-ca.") from None
        raise RegistryAwayError(f"{who} {cause}.") from None
    try:
        if response.status_code == 200:
            return msgspec.json.decode(response.content, type=_Answer)
        # A proxy's 404, or that of a wrong address, must not make a good record bad.
        if response.status_code == 404 and response.json()["error_code"] in _NOT_FOUND:
            return None
    except (ValueError, LookupError, TypeError):
        raise RegistryAwayError(f"{who} does not answer as a registry does: check --schema-registry.") from None
    if response.status_code == 401:
        raise _RefusedError(f"{who} refuses us: check --schema-registry-username and its password.")
    raise RegistryAwayError(f"{who} answers with status {response.status_code}.")


def _tls(settings: RegistrySettings) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=settings.ca)
        if settings.cert:
            password = read_secret(None, "TURNSTATE_SCHEMA_REGISTRY_KEY_PASSWORD")
            context.load_cert_chain(settings.cert, settings.key, password)
    except OSError as error:
        raise TurnstateError(f"Cannot load the schema registry's certificates or key: {error.strerror}.") from None
    return context
