"""Runs shards: a single one in this process, or several in processes of their own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import Any

import msgspec
from xxhash import xxh3_64_intdigest

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.backfill.shard import Shard

Call = Callable[..., Future[Any]]  # takes a method of `Shard` and its arguments; calls run in order
_shard: Shard  # in a child process


class _Owner(msgspec.Struct, gc=False):
    conversation_id: str


_decode_owner = msgspec.json.Decoder(_Owner).decode


def owner(record: bytes) -> str:
    return _decode_owner(record).conversation_id


def divide(records: Sequence[bytes], shards: int) -> list[Sequence[int]]:
    """For each shard, the indices of the events of its conversations."""
    if shards == 1:
        return [range(len(records))]
    shares: list[list[int]] = [[] for _ in range(shards)]
    for index, record in enumerate(records):
        try:
            shares[xxh3_64_intdigest(owner(record).encode()) % shards].append(index)
        except (ValueError, RecursionError):
            shares[0].append(index)  # to be rejected there
    return list(shares)


@contextmanager
def shards(count: int, make_shard: Callable[[], Shard]) -> Iterator[list[Call]]:
    if count == 1:
        with closing(make_shard()) as shard:
            yield [partial(_call_here, shard)]
        return
    with ExitStack() as stack:
        # Results come through a pipe in small reads, and each one waits its turn for this process's interpreter.
        stack.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(0.0002)
        context = multiprocessing.get_context("spawn")  # CUDA does not survive a fork
        pools = [ProcessPoolExecutor(1, context) for _ in range(count)]
        for pool in pools:
            stack.callback(pool.shutdown, cancel_futures=True)
        try:
            for started in [pool.submit(_start, make_shard) for pool in pools]:
                started.result()
            calls: list[Call] = [partial(_submit, pool) for pool in pools]
            yield calls
            for closed in [call(Shard.close) for call in calls]:
                closed.result()
        except BrokenProcessPool:
            raise TurnstateError(
                "A tracking process died, perhaps for want of memory: try fewer --processes."
            ) from None


def _call_here(shard: Shard, method: Callable[..., Any], *arguments: Any) -> Future[Any]:
    done: Future[Any] = Future()
    done.set_result(method(shard, *arguments))
    return done


def _submit(pool: ProcessPoolExecutor, method: Callable[..., Any], *arguments: Any) -> Future[Any]:
    return pool.submit(_call_there, method, *arguments)


def _call_there(method: Callable[..., Any], *arguments: Any) -> Any:
    return method(_shard, *arguments)


def _start(make_shard: Callable[[], Shard]) -> None:
    global _shard
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    threading.Thread(target=_die_with_parent, daemon=True).start()
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # the cores are taken
    _shard = make_shard()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
