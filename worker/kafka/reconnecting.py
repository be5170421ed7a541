"""Most trouble with Kafka has one cure: new clients, and a fresh start from what has been committed."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from aiokafka import errors

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.errors import HangingTransactionError, KafkaAwayError

log = logging.getLogger(__name__)
_REMINDER_SECONDS = 60
_DENIED = (
    errors.TopicAuthorizationFailedError,
    errors.GroupAuthorizationFailedError,
    errors.TransactionalIdAuthorizationFailed,
    errors.ClusterAuthorizationFailedError,
    errors.InvalidSessionTimeoutError,
    errors.InvalidTransactionTimeout,
    errors.IncompatibleBrokerVersion,
)


async def until_done(
    who: str, attempt: Callable[[], Awaitable[None]], on_failure: Callable[[Exception], None] = lambda _: None
) -> None:
    """Repeat `attempt` until it returns, or until Kafka refuses in a way that only an operator can mend."""
    quick_failures, waited_for, said_at = 0, "", 0.0
    while True:
        started = time.monotonic()
        try:
            return await attempt()
        except (KafkaAwayError, HangingTransactionError) as error:
            if str(error) != waited_for or started - said_at > _REMINDER_SECONDS:
                log.warning("The %s waits. %s", who, error)
                waited_for, said_at = str(error), started
            on_failure(error)
        except (errors.KafkaError, TimeoutError, ConnectionError) as error:
            cause = error.__cause__ if isinstance(error.__cause__, errors.KafkaError) else error
            if isinstance(cause, _DENIED):
                raise TurnstateError(f"Kafka refuses the {who} ({_named(cause)}); nothing is lost.") from None
            log.warning("The %s starts again from its last commit after %s.", who, _named(cause))
            on_failure(error)
        quick_failures = quick_failures + 1 if time.monotonic() - started < 2 else 0
        await asyncio.sleep(min(0.1 * quick_failures, 2))


async def first_of(*work: Coroutine[Any, Any, Any]) -> None:
    """Run until one ends, cancel the rest, and raise what it raised."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


def _named(error: BaseException) -> str:
    """With what it is about: a topic, a group or a transactional id."""
    about = [", ".join(sorted(map(str, each))) if isinstance(each, set) else str(each) for each in error.args]
    return ": ".join([type(error).__name__, *filter(None, about)])
