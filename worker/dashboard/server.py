"""The dashboard's HTTP server: the page, each view as JSON or CSV, and labels."""

import asyncio
import csv
import io
import signal
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.encodings import as_text
from turnstate.worker.dashboard.access import SAFETY_HEADERS, guard
from turnstate.worker.dashboard.analytics import View
from turnstate.worker.dashboard.conversation import GoneError, latest_update
from turnstate.worker.dashboard.database import Table
from turnstate.worker.dashboard.filters import parse_filter
from turnstate.worker.dashboard.health import Health
from turnstate.worker.dashboard.labelling import ConflictError, Edit, labelled_dialogues, save_labels
from turnstate.worker.dashboard.selection import Selection, select
from turnstate.worker.dashboard.store import Store
from turnstate.worker.dashboard.views import VIEWS, show

MAX_LABEL_BYTES = 4 << 20
_STATIC = Path(__file__).with_name("static")
_CONCURRENT_QUERIES = 3
_TIDY_SECONDS = 10
_STATUSES: dict[type, int] = {GoneError: 404, ConflictError: 409}

_Result = TypeVar("_Result")


class Source(Protocol):
    """Where the store's records come from."""

    def status(self) -> dict[str, object]: ...

    async def run(self) -> None:
        """Keep the store up to date until cancelled."""


class _Api:
    def __init__(self, store: Store, source: Source, health: Health) -> None:
        self._store, self._source, self._health = store, source, health
        self._queries = asyncio.Semaphore(_CONCURRENT_QUERIES)

    async def status(self, _: web.Request) -> web.Response:
        return _json({"revision": self._store.revision, "workers": self._health.status(), **self._source.status()})

    async def state(self, request: web.Request) -> web.Response:
        def look_up() -> web.Response:
            with self._store.snapshot() as reader:
                update, ended = latest_update(reader, request.match_info["id"])
            return _json(update, {"Turnstate-Ended": ended})

        return await asyncio.to_thread(look_up)  # it is quick, so it does not wait its turn behind the views

    async def view(self, request: web.Request) -> web.Response:
        return _json(await self._view(request))

    async def table(self, request: web.Request) -> web.Response:
        name = request.match_info["table"]
        rows = (await self._view(request, whole=name)).get(name)
        if not isinstance(rows, Table):
            raise web.HTTPNotFound(text="This view has no such table.")
        return _download(await asyncio.to_thread(_csv, rows), f"{request.match_info['view']}-{name}.csv", "text/csv")

    async def labelled(self, request: web.Request) -> web.Response:
        lines = msgspec.json.Encoder().encode_lines(await self._select(request, labelled_dialogues))
        return _download(lines, "labelled.jsonl", "application/jsonl")

    async def label(self, request: web.Request) -> web.Response:
        try:
            edits = msgspec.json.decode(await request.read(), type=list[Edit])
        except msgspec.DecodeError:
            raise TurnstateError("Each label needs a slot and a value, of at most 500 characters each.") from None
        return _json(await self._select(request, partial(save_labels, edits=edits)))

    async def _view(self, request: web.Request, whole: str | None = None) -> View:
        name = request.match_info["view"]
        if name == "health":
            return self._health.view()
        if name not in VIEWS:
            raise web.HTTPNotFound(text="There is no such view.")
        return await self._select(request, partial(show, name), whole)

    async def _select(
        self, request: web.Request, use: Callable[[Selection], _Result], whole: str | None = None
    ) -> _Result:
        filter = parse_filter(request.rel_url.raw_query_string, datetime.now(UTC))

        def run() -> _Result:
            with select(self._store, filter, whole) as selection:
                return use(selection)

        async with self._queries:
            return await asyncio.to_thread(run)


def make_app(store: Store, source: Source, health: Health, password: str | None) -> web.Application:
    async def page(_: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(SAFETY_HEADERS)

    api = _Api(store, source, health)
    app = web.Application(middlewares=[guard(password), _plain_errors], client_max_size=MAX_LABEL_BYTES)
    app.on_response_prepare.append(add_headers)
    app.add_routes([
        web.get("/", page),
        web.get("/healthz", alive),
        web.static("/static", _STATIC),
        web.get("/api/status", api.status),
        web.get("/api/state/{id:(?s:.+)}", api.state),
        web.get("/api/labelled.jsonl", api.labelled),
        web.put("/api/labels", api.label),
        web.get("/api/{view:[a-z]+}", api.view),
        web.get("/api/{view:[a-z]+}/{table:[a-z]+}.csv", api.table),
    ])  # fmt: skip
    return app


async def serve(store: Store, source: Source, health: Health, host: str, port: int, password: str | None) -> None:
    """Serve until SIGINT or SIGTERM, or until the source fails."""
    runner = web.AppRunner(make_app(store, source, health, password), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError:
        raise TurnstateError(f"The dashboard cannot listen on {host}, port {port}: give another --port.") from None
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    name = f"[{host}]" if ":" in host else host
    print(f"The dashboard is at http://{name}:{runner.addresses[0][1]}/", file=sys.stderr, flush=True)
    tasks = [asyncio.ensure_future(job) for job in (stopped.wait(), source.run(), health.watch(), _tidy(store))]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    await runner.cleanup()
    done.pop().result()


async def _tidy(store: Store) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        await asyncio.to_thread(store.tidy)


@web.middleware
async def _plain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except TurnstateError as error:
        return web.Response(text=str(error), status=_STATUSES.get(type(error), 400))


def _json(content: object, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(body=msgspec.json.encode(content), content_type="application/json", headers=headers)


def _download(body: bytes, name: str, content_type: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def _csv(rows: Table) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(rows.columns)
    writer.writerows([_cell(row[column]) for column in rows.columns] for row in rows)
    return output.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles all but ASCII


def _cell(value: object) -> object:
    if isinstance(value, str):
        return as_text(value)
    if isinstance(value, datetime):
        return value.isoformat()
    return msgspec.json.encode(value).decode() if isinstance(value, dict | list) else value
