"""All trouble with Kafka has one cure: new clients, and a fresh start from what has been committed."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from aiokafka import errors

from turnstate.schemas.errors import TurnstateError

log = logging.getLogger(__name__)
_DENIED = (
    errors.TopicAuthorizationFailedError,
    errors.GroupAuthorizationFailedError,
    errors.TransactionalIdAuthorizationFailed,
    errors.ClusterAuthorizationFailedError,
    errors.InvalidSessionTimeoutError,
    errors.MessageSizeTooLargeError,
)


async def until_done(
    who: str, attempt: Callable[[], Awaitable[None]], on_failure: Callable[[], None] = lambda: None
) -> None:
    """Repeat `attempt` until it returns, or until Kafka refuses in a way that only an operator can mend."""
    quick_failures = 0
    while True:
        started = time.monotonic()
        try:
            return await attempt()
        except (errors.KafkaError, TimeoutError, ConnectionError) as error:
            cause = error.__cause__ if isinstance(error.__cause__, errors.KafkaError) else error
            if isinstance(cause, _DENIED):
                raise TurnstateError(f"Kafka refuses the {who} ({type(cause).__name__}); nothing is lost.") from None
            log.warning("The %s starts again from its last commit after %s.", who, type(cause).__name__)
        on_failure()
        quick_failures = quick_failures + 1 if time.monotonic() - started < 2 else 0
        await asyncio.sleep(min(0.1 * quick_failures, 2))
