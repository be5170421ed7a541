"""A deployment's topics as Kafka holds them: their creation, and the checks that they still fit together."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kafka import errors as kafka_errors

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.admin import INPUT_SETTINGS, TopicFacts, describe, ensure_topics, topic_settings
from turnstate.worker.kafka.records import DEFAULT_RECORD_BYTES, MAX_RECORD_BYTES
from turnstate.worker.kafka.topics import CHANGELOG_SUFFIX, DEFAULT_PARTITIONS, Topics

_DAY_MS = 24 * 3600 * 1000
_LARGE = {"max.message.bytes": MAX_RECORD_BYTES}
_CHANGELOG_SETTINGS = _LARGE | {
    "cleanup.policy": "compact",
    "segment.bytes": 64 << 20,
    "max.compaction.lag.ms": _DAY_MS,  # bounds how long erased state stays
    "delete.retention.ms": _DAY_MS,
}


@dataclass(frozen=True)
class Layout:
    topics: Topics
    facts: dict[str, TopicFacts]
    limits: dict[str, int]  # the most bytes that each topic takes at once

    @property
    def partitions(self) -> int:
        return self.facts[self.topics.turns].partitions

    @property
    def claim(self) -> str:
        """A note on the group's offsets, which tells other groups where this one publishes."""
        return f"turnstate publishes to {self.topics.updates} {self.facts[self.topics.updates].id}"


def prepare_topics(
    admin: Any, topics: Topics, partitions: int | None, replies: bool, before: Layout | None = None
) -> Layout:
    """Create a worker's topics, and check that those which share partitions can, and are those of `before`."""
    if before:
        _check_unchanged(admin, before)
    turns = ensure_topics(admin, {topics.turns: INPUT_SETTINGS}, partitions or DEFAULT_PARTITIONS)[topics.turns]
    count = turns.partitions
    if partitions and partitions != count and not before:
        raise TurnstateError(f"Topic {topics.turns} has {count} partitions, not the {partitions} of --partitions.")
    wanted: dict[str, Mapping[str, Any]] = {
        topics.turns: INPUT_SETTINGS,
        topics.forwarded: INPUT_SETTINGS,
        topics.changelog: _CHANGELOG_SETTINGS,
        topics.updates: {},
        topics.summaries: {},
        topics.rejected: _LARGE,
    }
    facts = ensure_topics(admin, wanted | ({topics.replies: {}} if replies else {}), count)
    settings = topic_settings(admin, facts)
    if settings[topics.changelog].get("cleanup.policy", "compact") != "compact":
        raise TurnstateError(
            f"Topic {topics.changelog} would lose state as it ages: set its cleanup.policy to compact."
        )
    for name in (topics.changelog, topics.forwarded):
        if facts[name].partitions != count:
            raise partitions_changed(topics, count, name, facts[name].partitions)
    assumed = dict.fromkeys((topics.changelog, topics.rejected), MAX_RECORD_BYTES)
    limits = {
        name: int(own.get("max.message.bytes") or assumed.get(name, DEFAULT_RECORD_BYTES))
        for name, own in settings.items()
    }
    return Layout(topics, facts, limits)


def _check_unchanged(admin: Any, before: Layout) -> None:
    topics = before.topics
    found = describe(admin, names := [topics.turns, topics.forwarded, topics.changelog])
    for name in names:
        if name not in found or found[name].id != before.facts[name].id:
            raise topic_replaced(name)


def check_sole_publisher(admin: Any, layout: Layout) -> None:
    """Refuse where another group turns the same input into the same updates topic."""
    own = layout.topics.group
    groups = {name.removesuffix(CHANGELOG_SUFFIX) for name in admin.list_topics() if name.endswith(CHANGELOG_SUFFIX)}
    publishers = sorted(_publishers(admin, groups, layout))
    # Of two that started together, the first by name goes on.
    if publishers and own != publishers[0]:
        raise TurnstateError(
            f"Group {publishers[0]} already tracks {layout.topics.turns} into {layout.topics.updates}, so group {own} "
            "would publish everything twice: give it output topics of its own, or delete the other group."
        )


def _publishers(admin: Any, groups: Collection[str], layout: Layout) -> set[str]:
    found = set()
    for group in groups:
        with suppress(kafka_errors.GroupAuthorizationFailedError, kafka_errors.GroupIdNotFoundError):
            offsets = admin.list_group_offsets({group: None})[group]
            if any(at.topic == layout.topics.turns and own.metadata == layout.claim for at, own in offsets.items()):
                found.add(group)
    return found


def partitions_changed(topics: Topics, count: int, other: str, other_count: int) -> TurnstateError:
    return TurnstateError(
        f"Topic {topics.turns} has {count} partitions but {other} has {other_count}, which would split "
        "conversations: start afresh under a new --prefix."
    )


def topic_replaced(name: str) -> TurnstateError:
    return TurnstateError(
        f"Topic {name} was deleted or made anew, so the stored state does not fit it: start afresh under a new --group."
    )
