"""What kafka-python's admin client lacks."""

import ssl
from contextlib import suppress
from typing import Any

from kafka import KafkaAdminClient, TopicPartition, errors
from kafka.admin import AbortTransactionSpec
from kafka.net.transport import KafkaSSLTransport, KafkaTCPTransport
from kafka.protocol.producer.transaction import InitProducerIdRequest

_LOGIN_ERRORS = (
    errors.SaslAuthenticationFailedError,
    errors.UnsupportedSaslMechanismError,
    errors.IllegalSaslStateError,
)


def _answer_first(plain: Any) -> Any:
    """kafka-python drops what it reads along with a connection's end, such as the refusal of a login."""

    def receive(transport: Any) -> Any:
        data, error = plain(transport)
        return data, None if data else error  # the next read meets the end again

    return receive


for _transport in (KafkaTCPTransport, KafkaSSLTransport):
    _transport._sock_recv = _answer_first(_transport._sock_recv)


class LoginRefusedError(Exception):
    """A broker is there, and TLS or SASL failed."""


class Admin(KafkaAdminClient):
    def __init__(self, **options: Any) -> None:
        try:
            super().__init__(**options)
        except (errors.KafkaError, OSError):
            if not hasattr(self, "_net"):
                raise
            try:
                self._manager.run(self._raise_refusal)
            finally:  # a client that failed to start would keep its thread for ever
                self._closed = False
                self.close()
            raise

    async def _raise_refusal(self) -> None:
        """Why a bootstrap failed is only logged, so connect once more."""
        for broker in self._manager.cluster.bootstrap_brokers():
            self._manager.reset_backoff(broker.node_id)
            try:
                await self._manager.get_connection(broker.node_id, timeout_ms=2000, refresh_metadata_on_err=False)
            except (errors.KafkaError, OSError) as error:
                for cause in (error, error.__context__, *error.args):  # a failed handshake is wrapped
                    if isinstance(cause, _LOGIN_ERRORS):
                        raise LoginRefusedError(type(cause).__name__) from None
                    if isinstance(cause, ssl.SSLError) and cause.errno == ssl.SSL_ERROR_SSL and "EOF" not in str(cause):
                        raise LoginRefusedError(cause.reason) from None

    def write_marker(self, place: TopicPartition, producer: int, epoch: int, coordinator: int, *, commit: bool) -> None:
        """End a producer's open records on one partition. The client itself offers only to abort."""
        spec = AbortTransactionSpec(place, producer, epoch, coordinator)
        request = self._abort_transaction_request(spec)
        request.markers[0].transaction_result = commit

        async def write() -> None:
            (leader,) = await self._async_get_leader_for_partitions([place])
            self._abort_transaction_process_response(await self._manager.send(request, node_id=leader), spec)

        self._manager.run(write)

    def fence(self, transactional_id: str, transaction: Any) -> None:
        """Have an ongoing transaction aborted. A producer's start would ask again, and so wipe the outcome."""
        request = InitProducerIdRequest(
            transactional_id=transactional_id,
            transaction_timeout_ms=transaction.transaction_timeout_ms,
            producer_id=-1,
            producer_epoch=-1,
            max_version=4,
        )

        async def ask() -> None:
            with suppress(errors.NodeNotReadyError):
                await self._manager.send(request, node_id=transaction.coordinator_id)

        self._manager.run(ask)
