import random
from types import SimpleNamespace

import pytest

from turnstate.worker.stream import relay_order
from turnstate.worker.stream.relay_order import Checkpoint, Held, Reorderer, Run


class Order:
    """A reorderer of partitions 0, 1 and so on, whose records' events are their texts."""

    def __init__(self, partitions=2, starts=None):
        starts = starts or dict.fromkeys(range(partitions), Checkpoint(0))
        self.inner, self.positions = Reorderer(starts, 2), {number: start.offset for number, start in starts.items()}

    def add(self, partition, now, *records, appended=0, keyed=False):
        """Each record is a text and its time. Its first letter is its conversation."""
        start = self.positions[partition]
        self.positions[partition] += len(records)
        numbered = [SimpleNamespace(offset=start + n, text=text, at=at) for n, (text, at) in enumerate(records)]
        if unsent := self.inner.unsent(partition, numbered):
            held = [Held(one.offset, one.text[0], (one.at,), [one.text]) for one in unsent]
            self.inner.add(partition, Run(unsent[0].offset, appended, held=held, is_keyed=keyed), now)

    def release(self, now, ends=None):
        self.inner.advance(self.positions, self.positions | (ends or {}), now)
        return self.inner.release().events


def test_timestamps_decide_between_partitions_and_kafka_within_one():
    order = Order()
    order.add(0, 0, ("a2", 3), ("a3", 2))
    assert order.release(1.9) == []
    order.add(1, 1.9, ("a1", 1))
    assert order.release(2) == ["a1", "a2", "a3"]
    assert order.release(4) == []
    assert order.inner.checkpoints() == {0: Checkpoint(2), 1: Checkpoint(1)}


def test_a_backlog_is_in_order_even_if_its_topics_were_loaded_one_after_the_other():
    order = Order()
    order.add(0, 0, ("a2", 2), appended=100)
    order.add(1, 0, ("b1", 0), appended=900)
    assert order.release(60, {1: 2}) == ["b1"]
    order.add(1, 60, ("a1", 1), appended=901)
    assert order.release(60) == ["a1", "a2"]


def test_a_partition_that_is_behind_holds_the_others_up_without_filling_memory(monkeypatch):
    monkeypatch.setattr(relay_order, "MAX_HELD", 8)
    order = Order()
    order.add(0, 0, ("a2", 2), appended=100)
    order.add(0, 0, ("a3", 3), appended=110)
    assert (order.release(60, {0: 9, 1: 9}), order.inner.wanted()) == ([], [1])
    order.add(1, 60, ("a1", 1), appended=99)
    order.add(1, 60, ("a4", 4), appended=111)
    assert order.release(60, {0: 9, 1: 9}) == ["a1", "a2"]


@pytest.mark.parametrize(("partitions", "keyed"), [(1, False), (2, True)])
def test_records_that_kafka_keeps_in_order_do_not_wait(partitions, keyed):
    order = Order(partitions)
    order.add(0, 0, ("a1", 1), keyed=keyed)
    assert order.release(0) == ["a1"]


def test_the_note_fits_kafkas_limit_however_many_records_leave_early():
    chance, order = random.Random(0), Order()
    order.add(0, 0, ("a", 9))
    for _ in range(20):
        order.add(1, 1, *((chance.choice("ab"), 1) for _ in range(5000)))
    order.release(2)
    assert 2000 < len(order.inner.checkpoints()[1].note) < 4096


@pytest.mark.parametrize("seed", range(10))
def test_restarts_lose_repeat_and_reorder_nothing(seed):
    chance, logs = random.Random(seed), [[], [], []]
    said = [(f"{chance.choice('abcd')}{number}", number / 10) for number in range(300)]
    for record in said:
        chance.choice(logs).append(record)
    delays, order, output, notes = [chance.uniform(0, 1.5) for _ in logs], Order(3), [], 0
    for tick in range(400):
        now, ends = tick / 10, {}
        for partition, log in enumerate(logs):
            arrived = [one for one in log[order.positions[partition] :] if one[1] + delays[partition] <= now]
            ends[partition] = order.positions[partition] + len(arrived)
            order.add(partition, now, *arrived[:10])
        output += order.release(now, ends)
        checkpoints = order.inner.checkpoints()
        if any(point.note for point in checkpoints.values()) and tick < 300 and chance.random() < 0.2:
            order, notes = Order(starts=checkpoints), notes + 1
    assert notes
    assert sorted(output, key=lambda text: text[0]) == sorted((text for text, _ in said), key=lambda text: text[0])
