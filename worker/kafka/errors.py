"""Trouble with Kafka, by what cures it."""

from aiokafka.errors import KafkaError
from kafka import errors

from turnstate.schemas.errors import TurnstateError

_CODEC_REFUSALS = (errors.UnsupportedCompressionTypeError, errors.UnsupportedForMessageFormatError)
_REFUSALS = (
    *_CODEC_REFUSALS,
    errors.TopicAuthorizationFailedError,
    errors.MessageSizeTooLargeError,
    errors.RecordListTooLargeError,
    errors.InvalidRecordError,
    errors.InvalidTimestampError,
    errors.InvalidTopicError,
    errors.InvalidRequiredAcksError,
    errors.PolicyViolationError,
)


class KafkaAwayError(TurnstateError):
    """Brokers do not answer, or are changing leaders. Waiting cures it."""


class HangingTransactionError(TurnstateError):
    """Kafka finished a transaction without its markers, and it takes `turnstate mend` to write them."""


class WriteRefusedError(TurnstateError):
    """A topic does not take our records, and only an operator can change that."""

    def __init__(self, topic: str, reason: str) -> None:
        super().__init__(topic, reason)
        self.refusal = f"Kafka refuses to write to topic {topic} ({reason})"

    def __str__(self) -> str:
        return f"{self.refusal}; nothing is lost."


class CodecRefusedError(WriteRefusedError):
    """It may take them without compression."""


def write_refusal(topic: str, code: int, reason: str | None) -> Exception | None:
    """The error for a broker's answer to a write; None where the producer is to try again."""
    kind = errors.for_code(code)
    if issubclass(kind, _REFUSALS):
        refusal = CodecRefusedError if issubclass(kind, _CODEC_REFUSALS) else WriteRefusedError
        return refusal(topic, explain(kind, reason))
    if kind.retriable or kind is errors.DuplicateSequenceNumberError:
        return None
    return KafkaError(f"{explain(kind, reason)}, on topic {topic}")


def explain(kind: type[errors.BrokerResponseError], reason: str | None) -> str:
    """An error's name with the broker's own words, on one line."""
    return f"{kind.__name__}: {' '.join((reason or kind.description or '').split()).rstrip('.')}"
